#pragma once

#include "boards/cards/game.hpp"
#include "level/moves.hpp"
#include "rules/world.hpp"

#include <span>

namespace tumblewick {

struct Input {
    Command command = Command::North;
    std::optional<Hero> hero;    ///< Empty: whoever is controlled.
    std::int32_t element = none; ///< The panel of a Press, or the board of an Order.
    std::int32_t button = 0;
    BoardOrder order;
};

/// Something that happened, for drawing, sound and captions. Nothing reads it back into the world.
struct Event {
    EventKind kind = EventKind::Step;
    const Piece* piece = nullptr; ///< What it happened to, in the world's stage. Null for the level itself.
    Cell cell;
    Direction direction = Direction::South;

    /// Of Say, Refuse and Trouble; for Sound, the file. On a board, what each of `cells` holds.
    std::string text;

    std::int32_t amount = 0;              ///< On a board: the chain, the rows cleared or the rows dropped.
    std::vector<Cell> cells;              ///< Of the board.
    cards::Note note;                     ///< At a card table. It never names a hidden card.
    const lua::Program* script = nullptr; ///< Of its Print or Trouble; `amount` is then the line.
    std::int32_t onlyFor = none; ///< A hero's mover: in a network game, the other players do not get it.
};

enum class Effect : std::uint8_t {
    NoMove, ///< At most a change of facing or of control.
    Move,
    Push, ///< A move that pushed.
};

struct TakenInput {
    Command command = Command::North;
    Hero hero = Hero::Pip;
    Effect effect = Effect::NoMove;
    std::int32_t element = none;
    std::int32_t button = 0;
    BoardOrder order;

    Input asInput() const { return {command, hero, element, button, order}; }
};

/// An action that was carried out.
struct Deed {
    const Script* script = nullptr;
    const Action* action = nullptr;
    std::int64_t tick = 0;
};

/// A change of world that did not come from a tick.
enum class Jump : std::uint8_t { None, Undo, Redo, Restart, Rewind };

struct TickReport {
    std::vector<Event> events;
    std::vector<TakenInput> taken; ///< The inputs that were not dropped.
    std::vector<Deed> deeds;
    Jump jump = Jump::None; ///< That a script asks for. Only a History can make it, so a world alone is lost.
    bool isRecorded = false;          ///< A script has counted this tick as a move.
    std::int64_t luaInstructions = 0; ///< Of all scripts together.
    std::int64_t alarmsRung = 0;
};

/// Whether it is something that a level says, plays or prints, and not what pieces do.
bool isFromScript(const Event& event);

/// What a script has printed, or how it has gone wrong, with the file and the line.
Problem problemOf(const Event& event, const Blueprint& level);

/// Everything where its author put it, with every gate shut. It is for showing, and need not be playable.
World arrangedWorld(std::shared_ptr<const Stage> stage);

/// The world before its first tick, with buttons pressed, gates set and goals covered by what starts on
/// them, and with `on_start` run. Only what signs and actions say or play is added to `report`.
World startWorld(std::shared_ptr<const Stage> stage, std::uint64_t playSeed, TickReport& report,
                 const Arrival& arrival = {});

/// A world that was left by a travelpoint, in play again with its hero at the arrival.
World resumedWorld(World left, const Arrival& arrival, TickReport& report);

/// What a move_history's hook shows and sounds. `kind` is Undo or Restart.
std::vector<Event> eventsOfHook(const World& world, std::int32_t element, EventKind kind, std::int64_t moves);

/// Runs one tick, and replaces `report` with what happened. An input whose hero cannot act is dropped.
/// A world that is won or lost stays as it is.
void advance(World& world, std::span<const Input> inputs, TickReport& report);

/// Whether the input would be taken now, and not dropped.
bool canTake(const World& world, const Input& input);

/// The room that takes an undo or a restart from the hero, in place of the whole level; or none.
std::int32_t roomTaking(const World& world, Hero hero, Command command);

/// Whether Use would do something for the hero now.
bool canUse(const World& world, Hero hero);

/// Whether the panel is open and has that button.
bool canPress(const World& world, std::int32_t panel, std::int32_t button);

/// Whether a step that way would move the hero, who must be able to act.
bool canStep(const World& world, Hero hero, Direction direction);

/// Whether the hero, standing at `from`, could take that step without meeting another hero or a box.
bool isWayClear(const World& world, Hero hero, Cell from, Direction direction);

} // namespace tumblewick
