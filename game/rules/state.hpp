#pragma once

#include "base/fields.hpp"
#include "base/random.hpp"
#include "rules/stage.hpp"
#include "rules/timing.hpp"

#include <atomic>

// Everything that changes in play. Only integers, so that it hashes the same on every machine.
namespace tumblewick {

enum class Outcome : std::uint8_t { Playing, Won, Lost };
inline constexpr auto outcomeNames = namesOf<Outcome>("playing", "won", "lost");

enum class Presence : std::uint8_t {
    InPlay,
    Waiting, ///< Not yet brought into play, or removed by an action.
    Collected,
    Left,    ///< By an exit.
    Crushed, ///< By a gate.
    Smashed, ///< By a box in motion.
    Jammed,  ///< Carried or thrown into something solid.
    Struck,  ///< By a timed hazard.
    Blasted,
    Caught, ///< By a monster.
    Burnt,
    Dissolved,
    Fell,  ///< Into the void.
    Stuck, ///< A box that has set hard, and is now a wall.
    Sunk,
    Bridge, ///< A box that has filled a liquid, and is now its floor.
};

/// How the present step came about.
enum class Gait : std::uint8_t {
    Resting,
    Walking,
    Pushing,
    Pushed,
    Sailing,
    Sliding,
    Riding,
    Rolling,
    Flying
};

/// What a mover that is between steps will be made to do on the next tick.
enum class Urge : std::uint8_t {
    None,
    Drift, ///< On a belt that it did not step on to. It goes when there is room, and rests until then.
    Slide,
    Ride,
    Roll,
    Sail,
    Fly,
    Warp,
};

/// A hero, a box or a monster.
struct Mover {
    Cell cell;   ///< Where it last arrived.
    Cell target; ///< Where it is going; `cell` while it rests.
    std::int32_t progress = 0;
    std::int32_t duration = 0; ///< Ticks that the present step takes.
    Direction facing = Direction::South;
    Gait gait = Gait::Resting;
    Urge urge = Urge::None;
    Presence presence = Presence::InPlay;
    bool hasYielded = false;       ///< Whatever follows it has taken over `cell`.
    std::int32_t flightLength = 0; ///< In cells, of this flight or the one that has just ended.
    std::int32_t flightLeft = 0;
    std::int32_t memory = 0; ///< A monster's mind may keep what it likes here.
    std::int32_t reload = 0; ///< Ticks until a monster can shoot again.

    bool isInPlay() const { return presence == Presence::InPlay; }
    bool isStepping() const { return gait != Gait::Resting; }
    bool isResting() const { return !isStepping() && urge <= Urge::Drift; }
    bool isUnderWay() const { return isInPlay() && (isStepping() || urge != Urge::None); }

    /// In the air, it blocks no cell and nothing touches it.
    bool isAloft() const { return flightLeft > 0; }

    /// Where it is for touching and picking up: the cell ahead from halfway.
    Cell nearestCell() const { return progress * 2 >= duration ? target : cell; }

    bool operator==(const Mover&) const = default;
};

/// An object that never moves.
struct Fixture {
    Presence presence = Presence::InPlay;
    bool covered = false;

    bool operator==(const Fixture&) const = default;
};

struct Button {
    bool down = false;
    std::int32_t ticksLeft = 0; ///< Of a timer.

    bool operator==(const Button&) const = default;
};

struct Tile {
    std::int32_t rule = 0; ///< Index into Stage::tiles.
    std::int32_t uses = 0; ///< Boxes sunk in a liquid, crossings of a bridge, or 1 for a reversed conveyor.

    bool operator==(const Tile&) const = default;
};

struct Fireball {
    Cell cell; ///< Whose centre it last passed.
    Direction heading = Direction::South;
    std::int32_t height = 0;
    std::int32_t progress = 0;

    Cell nearestCell() const {
        return progress * 2 >= timing::fireballStep ? neighbour(cell, heading) : cell;
    }

    bool operator==(const Fireball&) const = default;
};

/// A value that copies share until one of them changes it, for large things that seldom change.
template <class Value>
class Shared {
public:
    Shared() : Shared(Value()) {}
    explicit Shared(Value value) : m_value(std::make_shared<Value>(std::move(value))) {}

    const Value& operator*() const { return *m_value; }
    const Value* operator->() const { return m_value.get(); }

    /// The value to change, copied first if anything else shares it.
    Value& edit() {
        if (m_value.use_count() > 1) {
            m_value = std::make_shared<Value>(*m_value);
        }
        // Another thread may only just have let go of it; its reads must come before our writes.
        std::atomic_thread_fence(std::memory_order_acquire);
        return *m_value;
    }

    bool operator==(const Shared& other) const {
        return m_value == other.m_value || *m_value == *other.m_value;
    }

private:
    std::shared_ptr<Value> m_value;
};

/// What an element knows. Each behaviour uses the fields that it needs, as wired/parts.hpp says.
struct Element {
    bool present = true; ///< Unless it is a mover or a fixture, which have a Presence.
    bool enabled = true;
    bool on = false;    ///< What a logic gate sees of it.
    bool fired = false; ///< At any time so far.
    bool latched = false;
    bool busy = false;
    std::int32_t count = 0;
    std::int64_t due = 0; ///< The tick of its alarm; 0 for none.

    bool works() const { return present && enabled; }
    bool operator==(const Element&) const = default;
};

/// The card that an event is about.
struct CardCause {
    std::int32_t table = none; ///< Among Stage::cardTables.
    cards::Play play;

    bool operator==(const CardCause&) const = default;
};

/// An event's data. The events that its actions set off inherit it.
struct Cause {
    std::int32_t who = none;       ///< A mover.
    std::int32_t direction = none; ///< A Direction.
    std::string value;
    std::string cells; ///< Of a board, as "0,1 1,1 2,1".
    std::string card;  ///< Its title.
    CardCause atTable;
    std::string message; ///< That was sent.

    /// For a definition's script: the object, or the cell counted in reading order.
    std::int32_t subject = none;

    bool operator==(const Cause&) const = default;
};

struct DelayedAction {
    std::int32_t number = 0; ///< Index into Wiring::delayed.
    Cause cause;

    bool operator==(const DelayedAction&) const = default;
};

/// A mover at rest.
struct Stance {
    std::int32_t mover = none;
    Cell cell;
    Direction facing = Direction::South;

    bool operator==(const Stance&) const = default;
};

struct ChangedTile {
    Cell cell;
    Tile tile;

    bool operator==(const ChangedTile&) const = default;
};

/// A puzzle room as it was before a move.
struct RoomMoment {
    std::vector<Stance> movers;
    std::vector<ChangedTile> tiles; ///< Those that differed from the level's.

    bool operator==(const RoomMoment&) const = default;
};

struct Room {
    std::vector<Shared<RoomMoment>> moments;
    std::vector<Stance> entrances; ///< Where each hero who started outside last came in.

    bool operator==(const Room&) const = default;
};

struct State {
    std::int64_t tick = 0;
    std::int64_t clock = 0; ///< Ticks left, if the level has a clock.
    std::int64_t score = 0;
    std::int64_t moves = 0;
    std::int64_t pushes = 0;
    Outcome outcome = Outcome::Playing;
    Hero controlled = Hero::Pip;
    Random levelRandom;                          ///< From the level's seed: the same in every play.
    Random playRandom;                           ///< From the play's seed.
    std::array<bool, circuitCount> circuitsOn{}; ///< On, gates are open and conveyors stand still.
    Shared<Grid<Tile>> tiles;
    std::vector<Mover> movers;        ///< As Stage::movers.
    std::vector<Fixture> fixtures;    ///< As Stage::fixtures.
    std::vector<Button> buttons;      ///< As Stage::buttons.
    std::vector<Cell> rafts;          ///< As Stage::rafts. One that is under way is already at its next cell.
    std::vector<std::int32_t> makers; ///< As Stage::makers: the ticks left of a rest, or of rising.
    std::vector<Fireball> fireballs;
    std::vector<Element> elements;                      ///< As Layout::elements.
    std::multimap<std::int64_t, DelayedAction> delayed; ///< By the tick when each is due, then as they came.
    Inventory inventory;
    std::vector<Room> rooms;                       ///< As Layout::roomElements.
    std::int32_t leftBy = none;                    ///< The travelpoint that has led to another level.
    std::vector<MatchState> matchBoards;           ///< As Stage::matchBoards.
    std::vector<FallingState> fallingBoards;       ///< Likewise.
    std::vector<cards::TableState> cardTables;     ///< Likewise.
    std::map<std::int64_t, std::string> luaStates; ///< Those that have changed, by attachment and subject.
    std::vector<std::int32_t> stoppedLua;          ///< Attachments, in order.

    bool operator==(const State&) const = default;
};

TUMBLEWICK_FIELDS(Mover, cell, target, progress, duration, facing, gait, urge, presence, hasYielded,
                  flightLength, flightLeft, memory, reload)
TUMBLEWICK_FIELDS(Fixture, presence, covered)
TUMBLEWICK_FIELDS(Button, down, ticksLeft)
TUMBLEWICK_FIELDS(Tile, rule, uses)
TUMBLEWICK_FIELDS(Fireball, cell, heading, height, progress)
TUMBLEWICK_FIELDS(Element, present, enabled, on, fired, latched, busy, count, due)
TUMBLEWICK_FIELDS(CardCause, table, play)
TUMBLEWICK_FIELDS(Cause, who, direction, value, cells, card, atTable, message, subject)
TUMBLEWICK_FIELDS(DelayedAction, number, cause)
TUMBLEWICK_FIELDS(Stance, mover, cell, facing)
TUMBLEWICK_FIELDS(ChangedTile, cell, tile)
TUMBLEWICK_FIELDS(RoomMoment, movers, tiles)
TUMBLEWICK_FIELDS(Room, moments, entrances)
TUMBLEWICK_FIELDS(State, tick, clock, score, moves, pushes, outcome, controlled, levelRandom, playRandom,
                  circuitsOn, tiles, movers, fixtures, buttons, rafts, makers, fireballs, elements, delayed,
                  inventory, rooms, leftBy, matchBoards, fallingBoards, cardTables, luaStates, stoppedLua)

} // namespace tumblewick
