#include "rules/wired/parts.hpp"

#include <fmt/core.h>

// What references, phrases and conditions come to in a world. Nothing here changes it.
namespace tumblewick {
namespace {

/// References stop being filled in past this many bytes, so that no text can grow without end.
constexpr std::size_t longestFilling = 10'000;

bool isOnGoal(const World& world, const Mover& crate) {
    return crate.isInPlay() && world.index.occupants[crate.cell] != none &&
           std::ranges::any_of(world.fixturesAt(crate.cell),
                               [&](std::int32_t goal) { return world.state.fixtures[goal].covered; });
}

Value readingOfPiece(const World& world, std::int32_t object, Reading reading) {
    const Piece& piece = world.stage->level.objects[object];
    const Role& role = world.stage->roles[object];
    const Cell cell = cellOf(world, object);
    switch (reading) {
    case Reading::X:
        return std::int64_t{cell.x};
    case Reading::Y:
        return std::int64_t{cell.y};
    case Reading::Z:
        return std::int64_t{world.heightAt(cell)};
    case Reading::Facing:
        return std::string(nameOf(world.state.movers[role.mover].facing));
    case Reading::MinX:
        return std::int64_t{piece.area().first.x};
    case Reading::MaxX:
        return std::int64_t{piece.area().end.x - 1};
    case Reading::MinY:
        return std::int64_t{piece.area().first.y};
    case Reading::MaxY:
        return std::int64_t{piece.area().end.y - 1};
    case Reading::Enabled:
    case Reading::Disabled:
        return world.isEnabled(piece) == (reading == Reading::Enabled);
    case Reading::Controlled:
        return world.stage->moverOf(world.state.controlled) == role.mover;
    case Reading::Covered:
        return world.state.fixtures[role.fixture].covered;
    case Reading::OnGoal:
        return isOnGoal(world, world.state.movers[role.mover]);
    default:
        return world.isPresent(object);
    }
}

Value readingOfElement(const World& world, std::int32_t object, Reading reading) {
    const std::int32_t number = world.stage->layout.elementOf[object];
    const Element& element = world.state.elements[number];
    switch (reading) {
    case Reading::On:
    case Reading::Off:
        return element.on == (reading == Reading::On);
    case Reading::Fired:
        return element.fired;
    case Reading::Locked:
    case Reading::Unlocked:
        return element.latched == (reading == Reading::Locked);
    case Reading::Open:
        return isOpen(element);
    case Reading::Moving:
        return element.due != 0;
    case Reading::Waiting:
        return element.busy;
    case Reading::Heading:
        return std::string(element.latched ? "down" : "up");
    case Reading::HeroOn:
        return !world.index.crowds.empty() && world.index.crowds[number].heroes > 0;
    default:
        return std::int64_t{element.count};
    }
}

Value readingOfLevel(const World& world, Reading reading) {
    switch (reading) {
    case Reading::Moves:
        return world.state.moves;
    case Reading::Pushes:
        return world.state.pushes;
    case Reading::Ticks:
        return world.state.tick;
    case Reading::Score:
        return world.state.score;
    case Reading::TimeLeft:
        return world.secondsLeft();
    case Reading::CoinsLeft:
        return std::int64_t{world.index.coinsLeft};
    case Reading::Goals:
        return std::int64_t{world.index.goals};
    default:
        return std::int64_t{world.index.goalsCovered};
    }
}

std::string nameOf(const MoverRule& mover) {
    if (mover.hero) {
        return std::string(heroNames[*mover.hero]);
    }
    return mover.piece->id.empty() ? mover.piece->type->type : mover.piece->id;
}

std::string readingOfEvent(const World& world, Reading reading, const Cause& cause) {
    if (reading == Reading::EventWho && cause.who != none) {
        return nameOf(world.stage->movers[cause.who]);
    }
    if (reading == Reading::EventDirection && cause.direction != none) {
        return std::string(nameOf(static_cast<Direction>(cause.direction)));
    }
    if (reading == Reading::EventCells || reading == Reading::EventCard) {
        return reading == Reading::EventCard ? cause.card : cause.cells;
    }
    if (reading == Reading::EventCount) {
        return std::to_string(std::ranges::count(cause.cells, ','));
    }
    return reading == Reading::EventValue ? cause.value : "";
}

std::string filledIn(const World& world, const Phrase& phrase, const Cause& cause, bool fillsTexts);

std::string shownText(const World& world, std::int32_t object, bool fillsTexts) {
    const Phrase& text = world.stage->level.wiring->of(object).text;
    if (text.empty() && world.stage->level.objects[object].behaviour() == Behaviour::Display) {
        return toText(readingOfElement(world, object, Reading::Count));
    }
    return filledIn(world, text, {}, fillsTexts);
}

/// Without `fillsTexts`, a reference to a display's text stays as it is, which keeps two from going round.
std::string filledIn(const World& world, const Phrase& phrase, const Cause& cause, bool fillsTexts) {
    std::string text;
    std::size_t filled = 0;
    for (const Fragment& fragment : phrase) {
        const auto reading = static_cast<Reading>(fragment.property.meaning);
        if (!fragment.isReference()) {
            text += fragment.plain;
        } else if (fragment.id.meaning == unbound || filled > longestFilling ||
                   (reading == Reading::Text && !fillsTexts)) {
            text += fmt::format("[{}.{}]", fragment.id.text, fragment.property.text);
        } else {
            const std::string value =
                reading == Reading::Text
                    ? shownText(world, fragment.id.meaning, false)
                    : toText(readingOf(world, fragment.id.meaning, reading, fragment.property.text, cause));
            filled += value.size();
            text += value;
        }
    }
    return text;
}

bool compare(const std::string& left, Comparison comparison, const std::string& right) {
    const std::optional<std::int64_t> first = parseThousandths(left);
    const std::optional<std::int64_t> second = parseThousandths(right);
    const bool areNumbers = first && second;
    switch (comparison) {
    case Comparison::AtMost:
        return areNumbers && *first <= *second;
    case Comparison::AtLeast:
        return areNumbers && *first >= *second;
    case Comparison::Below:
        return areNumbers && *first < *second;
    case Comparison::Above:
        return areNumbers && *first > *second;
    default:
        break;
    }
    const bool areAlike = lowerCase(left) == lowerCase(right) ||
                          (parseBoolean(left) && parseBoolean(left) == parseBoolean(right));
    return (areNumbers ? first == second : areAlike) == (comparison == Comparison::Equal);
}

bool holds(const World& world, const Condition& condition, const Cause& cause) {
    const auto partHolds = [&](const Condition& part) {
        return holds(world, part, cause);
    };
    switch (condition.kind) {
    case Condition::Kind::Truth:
        return parseBoolean(textOf(world, condition.left, cause)).value_or(false);
    case Condition::Kind::Compare:
        return compare(textOf(world, condition.left, cause), condition.comparison,
                       textOf(world, condition.right, cause));
    case Condition::Kind::Not:
        return !partHolds(condition.parts.front());
    case Condition::Kind::And:
        return std::ranges::all_of(condition.parts, partHolds);
    case Condition::Kind::Or:
        break;
    }
    return std::ranges::any_of(condition.parts, partHolds);
}

} // namespace

Cell cellOf(const World& world, std::int32_t object) {
    const Role& role = world.stage->roles[object];
    if (role.mover != none) {
        return world.state.movers[role.mover].nearestCell();
    }
    if (role.raft == none) {
        return world.stage->level.objects[object].cell;
    }
    // One that is under way is already at its next cell, so it goes by its rider.
    const Cell cell = world.state.rafts[role.raft];
    const std::int32_t rider = world.index.occupants[cell];
    const bool sails = rider != none && world.state.movers[rider].gait == Gait::Sailing;
    return sails ? world.state.movers[rider].nearestCell() : cell;
}

Value readingOf(const World& world, std::int32_t object, Reading reading, std::string_view name,
                const Cause& cause) {
    if (reading == Reading::Setting) {
        return *world.stage->level.objects[object].values.find(lowerCase(name));
    }
    if (reading == Reading::Text) {
        return shownText(world, object, true);
    }
    if (reading == Reading::OfBoard) {
        return readingOfBoard(world, object, lowerCase(name));
    }
    if (reading == Reading::Held) {
        return heldOf(world, std::string(name));
    }
    // The readings are declared in groups: of a piece, of an element, of the level, of the event.
    if (reading >= Reading::EventValue) {
        return readingOfEvent(world, reading, cause);
    }
    if (reading >= Reading::Moves) {
        return readingOfLevel(world, reading);
    }
    return reading >= Reading::On ? readingOfElement(world, object, reading)
                                  : readingOfPiece(world, object, reading);
}

std::string textOf(const World& world, const Phrase& phrase, const Cause& cause) {
    return filledIn(world, phrase, cause, true);
}

std::optional<std::int64_t> numberOf(const World& world, const Phrase& phrase, const Cause& cause) {
    const std::string text = textOf(world, phrase, cause);
    if (const std::optional<std::int64_t> number = parseInteger(text)) {
        return std::clamp(*number, -largestCount, largestCount);
    }
    return std::optional<std::int64_t>(parseBoolean(text));
}

Cell cellGiven(const World& world, const Action& action, std::size_t place, const Cause& cause) {
    const auto coordinate = [&](const Phrase& value) {
        return static_cast<std::int32_t>(numberOf(world, value, cause).value_or(none));
    };
    return {coordinate(action.values[place]), coordinate(action.values[place + 1])};
}

const Branch* branchTaken(const World& world, const Action& action, const Cause& cause) {
    const auto taken = std::ranges::find_if(action.branches, [&](const Branch& branch) {
        return !branch.condition || holds(world, *branch.condition, cause);
    });
    return taken == action.branches.end() ? nullptr : &*taken;
}

} // namespace tumblewick
