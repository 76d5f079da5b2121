#pragma once

#include "rules/tick.hpp"

// The parts of a tick, for rules/ alone. tick.cpp runs them in order.
namespace tumblewick {

/// Something that the wiring has yet to do in this tick.
struct Job {
    enum class Kind : std::uint8_t { Run, RunDelayed, TestGate, ResetCounter };

    Kind kind = Kind::Run;
    std::int32_t element = none;
    const Script* script = nullptr;
    std::span<const Action> actions; ///< Those that are left.
    Cause cause;
};

/// What a tick's phases leave for the wiring, and what that keeps count of.
struct WiringWork {
    std::vector<Job> raised;              ///< In order.
    std::vector<std::int32_t> stirred;    ///< Movers whose Tread may have changed.
    std::vector<std::int32_t> placed;     ///< Those of them that were put down and did not step.
    std::vector<std::int32_t> doors;      ///< Whose doorways may have filled or emptied.
    std::vector<std::int32_t> hasBitsSet; ///< Simultaneous event sequences.
    std::vector<std::size_t> lateInputs;  ///< Among those taken.
    std::int32_t actionsRun = 0;
    std::int32_t gatesTested = 0;
    std::size_t bytesSaid = 0;
    std::set<const Script*> stopped; ///< The loop that has run into a limit.
    bool isCutOff = false;           ///< Nothing more runs in this tick.
    bool isQuiet = false;            ///< Things are being put back, so goals raise nothing.
    bool wins = false;
    bool loses = false;
};

/// One tick in the making: the world, and what its earlier phases leave for the later ones.
struct Tick {
    World& world;
    TickReport& report;
    std::vector<std::int32_t> halfway; ///< Movers that have just crossed into the cell ahead.
    std::vector<std::int32_t> arrived; ///< Movers whose steps have just ended.
    std::vector<Cell> buttonsArrivedAt;
    std::vector<Cell> buttonsLeft;
    std::vector<Cell> blasts; ///< Set off, and not yet worked out.
    bool boxSettled = false;
    WiringWork wiring;

    Mover& mover(std::int32_t number) { return world.state.movers[number]; }
    const MoverRule& ruleOf(std::int32_t mover) const { return world.stage->movers[mover]; }

    /// For an event of the mover's making, with the way that it faces.
    Cause causeBy(std::int32_t number) const {
        return {number, static_cast<std::int32_t>(world.state.movers[number].facing)};
    }

    void announce(EventKind kind, const Piece* piece, Cell cell = {},
                  Direction direction = Direction::South) {
        Event& event = report.events.emplace_back(); // In place, since it is large and most of it is unused.
        event.kind = kind;
        event.piece = piece;
        event.cell = cell;
        event.direction = direction;
    }

    void announceOf(std::int32_t number, EventKind kind) {
        announce(kind, ruleOf(number).piece, mover(number).nearestCell(), mover(number).facing);
    }
};

/// Adds to a list that is kept in order, unless it is there already.
inline void insertInOrder(std::vector<std::int32_t>& numbers, std::int32_t number) {
    const auto place = std::ranges::lower_bound(numbers, number);
    if (place == numbers.end() || *place != number) {
        numbers.insert(place, number);
    }
}

/// Calls `visit` with the number and the piece of each such fixture that is still in the cell, and enabled.
template <class Visit>
void forEachFixture(const World& world, Cell cell, Behaviour behaviour, Visit visit) {
    for (const std::int32_t number : world.fixturesAt(cell)) {
        const Piece& piece = *world.stage->fixtures[number];
        if (piece.behaviour() == behaviour && world.state.fixtures[number].presence == Presence::InPlay &&
            world.isEnabled(piece)) {
            visit(number, piece);
        }
    }
}

// passage.cpp: where a mover may go

/// A step that a mover might take.
struct Step {
    std::int32_t mover = none;
    Cell from;
    Direction direction = Direction::South;
    bool isForced = false; ///< Then even a hero goes into a liquid.
};

bool hasFixtureWith(const World& world, Cell cell, Trait trait);

/// Whether the tile and the fixtures of a cell let this mover in. Other movers are not considered.
/// With `from`, it may move about inside a gate that has shut round it.
bool admits(const World& world, Cell cell, const MoverRule& mover, bool isForced,
            std::optional<Cell> from = {});

/// How far up the step would go, not counting what stairs climb. It must end on the map.
std::int32_t riseOf(const World& world, const Step& step);

/// Whether no hero, box or monster holds the cell.
bool isVacant(const World& world, Cell cell);

/// What admits() says of the cell ahead, with the sides and heights of both cells.
bool passes(const World& world, const Step& step);

/// A monster, a phantom too, that is in the cell or stepping into or out of it; or none.
std::int32_t monsterAt(const World& world, Cell cell);

/// Whether a monster can take the step. Heroes do not stop it.
bool isOpenToMonster(const World& world, const Step& step);

/// Whether the mover is a box that gives way, if there is room beyond it.
bool canBePushed(const World& world, std::int32_t number);

/// The boxes that the step would push, nearest first, or nothing if it is blocked.
std::optional<std::vector<std::int32_t>> boxesPushedBy(const World& world, const Step& step);

/// The same for a monster, and empty unless it is one that pushes.
std::vector<std::int32_t> boxesPushedByMonster(const World& world, const Step& step);

// movement.cpp: the steps that all movers take

/// Turns the mover that way, and starts it and whatever it pushes off if there is room.
Effect tryStep(Tick& tick, std::int32_t number, Direction direction);

/// Starts a step that has room, and the boxes that it pushes.
void beginStep(Tick& tick, std::int32_t number, Direction direction, Gait gait, std::int32_t duration,
               const std::vector<std::int32_t>& boxes = {});

/// Likewise for a step at the mover's own pace, which is a push if there are boxes.
void beginOwnStep(Tick& tick, std::int32_t number, Direction direction,
                  const std::vector<std::int32_t>& boxes);

void advanceMovers(Tick& tick);

/// Gives up the mover's hold on its cells.
void vacate(Tick& tick, std::int32_t number);

/// Puts a mover that is out of play on a vacant cell, where it arrives on this tick.
void bringIntoPlay(Tick& tick, std::int32_t number, Cell cell, Direction facing);

constexpr int pointsForMonster = 250;

void removeFromPlay(Tick& tick, std::int32_t number, Presence how);
void passControl(World& world, Hero from);

// carrying.cpp: ice, conveyors, trampolines, teleporters, rafts and rolling

void urge(Tick& tick, std::int32_t number, Urge urge);

/// Gives a mover that has just arrived the urge of its tile, or its own to roll.
void takeUrgeOfCell(Tick& tick, std::int32_t number);

/// For a mover that finds itself on a running conveyor without having stepped there.
void driftIfOnBelt(Tick& tick, std::int32_t number);

/// Whether the mover is drifting on a belt, and has the room to go on the next tick.
bool isAboutToDrift(const World& world, std::int32_t number);

/// Starts the steps of all heroes, or of all boxes, that have an urge.
void followUrges(Tick& tick, Behaviour behaviour);

// collisions.cpp

enum class Carried : std::uint8_t {
    Started,
    Blocked,
    HandedOn, ///< It has stopped, and another rolls on in its place.
    Destroyed,
};

/// Whether the occupant will be out of the cell in time for a step of this duration to follow it in.
bool isLeaving(const Mover& occupant, const Step& step, std::int32_t duration);

/// Whether the cell ahead is open, and is empty or will be by the time a step of this duration gets there.
bool hasRoom(const World& world, const Step& step, std::int32_t duration);

/// Starts a forced step if it can, and works out what the mover does to whatever is in its way.
Carried carry(Tick& tick, std::int32_t number, Direction direction, Gait gait, std::int32_t duration);

// arrivals.cpp

/// What a cell does to a mover that is on it from the start, without having stepped there.
void meetStartingCell(Tick& tick, std::int32_t number);
void meetLiquid(Tick& tick, std::int32_t number);

/// For a mover whose floor has gone, or changed, beneath it.
void meetGround(Tick& tick, std::int32_t number);

void collectPickups(Tick& tick, std::int32_t number);
void comeToRest(Tick& tick, std::int32_t number);
void wearBridge(Tick& tick, Cell cell);
void handleArrivals(Tick& tick);
void handleTouches(Tick& tick);

// hazards.cpp

/// Removes the mover, with the event that shows it breaking. What is explosive sets off a blast.
void destroy(Tick& tick, std::int32_t number, Presence how);
void strikeIfDeadly(Tick& tick, std::int32_t number);
void runTimedHazards(Tick& tick);
void runBlasts(Tick& tick);

// fire.cpp

void meetTorches(Tick& tick, std::int32_t number);
void runFireballs(Tick& tick);
void fireCannons(Tick& tick);
void shoot(Tick& tick, const Piece& shooter, Cell cell, Direction heading);

// minds.cpp

/// Whether the monster could step that way, pushing if need be.
bool monsterCanGo(const World& world, std::int32_t number, Direction direction);

/// Where the resting monster goes next, if anywhere. It may draw from the level's generator.
std::optional<Direction> chooseStep(World& world, std::int32_t number);

// monsters.cpp

void startMonsters(Tick& tick);

/// What happens when monsters come to be in or next to the cells of heroes and kegs.
void meetMonsters(Tick& tick);

// makers.cpp

void runMakers(Tick& tick);

// goals.cpp

void coverGoals(Tick& tick, std::int32_t box);
void uncoverGoals(Tick& tick, Cell cell);

/// Counts a goal in or out, once it has come to work or before it ceases to.
void countGoal(Tick& tick, std::int32_t fixture, bool counts);

// gates.cpp

void noteButtonArrival(Tick& tick, std::int32_t number);
void noteButtonLeft(Tick& tick, Cell cell);
void countDownButtons(Tick& tick);
void runButtonsAndGates(Tick& tick);

// wired/: what the phases above tell and ask of the wiring

/// Queues what the object does on this event. With `entry`, what that watch or button does.
void raise(Tick& tick, std::int32_t object, std::string_view event, const Cause& cause,
           std::int32_t entry = none);

void raiseForTileScript(Tick& tick, std::int32_t mover, std::string_view event);

/// Tells the script of the mover's tile, if that has one.
inline void raiseOnTile(Tick& tick, std::int32_t mover, std::string_view event) {
    if (tick.world.stage->hasTileScripts) {
        raiseForTileScript(tick, mover, event);
    }
}

/// What a monster's choose_step answers; nothing to stay where it is.
std::optional<Direction> stepOfScript(Tick& tick, std::int32_t monster);

/// So that one which a maker sends out again starts afresh.
void forgetLuaState(World& world, std::int32_t object);

/// Keeps what the object has said or sounded, from this event on, for the hero who set it off, unless it is
/// `server_bound` or has no such property.
void keepToItsHero(Tick& tick, const Piece& object, const Cause& cause, std::size_t firstEvent);

/// Sets what logic gates see of an element, which may be none.
void setOn(Tick& tick, std::int32_t element, bool on, const Cause& cause);

inline void noteStirred(Tick& tick, std::int32_t mover) {
    if (!tick.world.index.treads.empty()) {
        tick.wiring.stirred.push_back(mover);
    }
}

/// For a cell that a mover has begun to enter, or no longer will.
void noteDoorway(Tick& tick, Cell cell);

/// To both of these, a board is a door that never opens.
bool doorsAdmit(const World& world, Cell cell, const MoverRule& mover, std::optional<Cell> from);
bool hasShutDoor(const World& world, Cell cell);

/// Picks up the items that a hero need only walk over.
void touchItems(Tick& tick, std::int32_t hero);

} // namespace tumblewick
