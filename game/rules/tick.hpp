#pragma once

#include "level/moves.hpp"
#include "rules/world.hpp"

#include <span>

namespace tumblewick {

struct Input {
    Command command = Command::North;
    std::optional<Hero> hero; ///< Empty: whoever is controlled.
};

/// Something that happened, for drawing, sound and captions. Nothing reads it back into the world.
struct Event {
    EventKind kind = EventKind::Step;
    const Piece* piece = nullptr; ///< What it happened to, in the world's stage. Null for the level itself.
    Cell cell;
    Direction direction = Direction::South;
    std::string text; ///< Of Say.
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
};

struct TickReport {
    std::vector<Event> events;
    std::vector<TakenInput> taken; ///< The inputs that were not dropped.
};

/// Everything where its author put it, with every gate shut. It is for showing, and need not be playable.
World arrangedWorld(std::shared_ptr<const Stage> stage);

/// The world before its first tick, with buttons pressed, gates set and goals covered by what starts on
/// them. That makes no noise: the only events added to `report` are texts of signs under heroes.
World startWorld(std::shared_ptr<const Stage> stage, std::uint64_t playSeed, TickReport& report);

/// Runs one tick, and replaces `report` with what happened. An input whose hero cannot act is dropped.
/// A world that is won or lost stays as it is.
void advance(World& world, std::span<const Input> inputs, TickReport& report);

/// Whether a step that way would move the hero, who must be able to act.
bool canStep(const World& world, Hero hero, Direction direction);

} // namespace tumblewick
