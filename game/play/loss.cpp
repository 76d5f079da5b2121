#include "play/loss.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

const Mover& motionOf(const View& view, const Piece& object) {
    return view.objects[view.stage->objectIndexOf(object)].motion;
}

const MoverRule* deadHero(const View& view) {
    const auto found = std::ranges::find_if(view.stage->movers, [&](const MoverRule& mover) {
        const Presence presence = motionOf(view, *mover.piece).presence;
        return mover.hero && presence != Presence::InPlay && presence != Presence::Left &&
               presence != Presence::Waiting;
    });
    return found == view.stage->movers.end() ? nullptr : &*found;
}

/// The name of the nearest such object within reach. The world stops when it is lost, so it is still there.
template <class Suspect>
std::optional<std::string> culpritNear(const View& view, Cell cell, int reach, Suspect isSuspect) {
    std::optional<std::string> name;
    for (const Piece& object : view.stage->level.objects) {
        const Mover& motion = motionOf(view, object);
        const int distance = stepsBetween(motion.nearestCell(), cell);
        if (distance <= reach && isSuspect(object, motion)) {
            name = lowerCase(object.type->name);
            reach = distance;
        }
    }
    return name;
}

std::string sentenceFor(const View& view, const std::string& hero, const Mover& body) {
    const Cell cell = body.nearestCell();
    const std::string tile = lowerCase(view.tileAt(cell).piece->type->name);
    const auto isMonster = [](const Piece& object, const Mover& motion) {
        return object.behaviour() == Behaviour::Monster && motion.isInPlay();
    };
    const auto isMovingBox = [](const Piece& object, const Mover& motion) {
        return object.behaviour() == Behaviour::Box && motion.isUnderWay();
    };
    const auto hasExploded = [](const Piece& object, const Mover& motion) {
        return object.has(Trait::Explosive) && !motion.isInPlay() && motion.presence != Presence::Waiting;
    };
    const auto isTorch = [](const Piece& object, const Mover& motion) {
        return object.behaviour() == Behaviour::Torch && motion.isInPlay();
    };
    switch (body.presence) {
    case Presence::Crushed:
        return fmt::format("A gate closed on {}.", hero);
    case Presence::Smashed:
        return fmt::format("The {} ran {} over.", culpritNear(view, cell, 2, isMovingBox).value_or("box"),
                           hero);
    case Presence::Jammed:
        return fmt::format("{} was carried into something solid.", hero);
    case Presence::Struck:
        return fmt::format("{} was caught by the {}.", hero, tile);
    case Presence::Blasted:
        return fmt::format("The {} blew up next to {}.",
                           culpritNear(view, cell, 2, hasExploded).value_or("keg"), hero);
    case Presence::Caught:
        return fmt::format("The {} caught {}.", culpritNear(view, cell, 1, isMonster).value_or("monster"),
                           hero);
    case Presence::Fell:
        return fmt::format("{} fell off the island.", hero);
    default:
        break;
    }
    if (body.presence != Presence::Burnt || view.tileAt(cell).piece->has(Trait::Hot)) {
        return fmt::format("{} fell into the {}.", hero, tile);
    }
    const std::optional<std::string> torch = culpritNear(view, cell, 0, isTorch);
    return torch ? fmt::format("{} walked into the {}.", hero, *torch)
                 : fmt::format("A fireball hit {}.", hero);
}

std::string lastBlowOf(const cards::TableState& state, const cards::TableRules& rules) {
    for (std::size_t hand = 0; hand < state.hands.size(); ++hand) {
        if (rules.hands[hand].side == state.side && !state.hands[hand].said.empty()) {
            return state.hands[hand].said;
        }
    }
    return "Your hero has fallen.";
}

} // namespace

std::string causeOfLoss(const View& view) {
    if (const MoverRule* hero = deadHero(view)) {
        return sentenceFor(view, capitalised(heroNames[*hero->hero]), motionOf(view, *hero->piece));
    }
    if (const std::int32_t board = view.stage->leadingBoard; board != none) {
        const ElementRule& rule = view.stage->layout.elements[board];
        if (view.objects[rule.object].element.latched && rule.piece->table) {
            return lastBlowOf(view.cardTables.front().state, rule.piece->table->rules);
        }
        if (view.objects[rule.object].element.latched) {
            return rule.behaviour == Behaviour::MatchBoard ? "There are no swaps left."
                                                           : "The next piece had no room.";
        }
    }
    return view.stage->hasClock && view.secondsLeft == 0 ? "The clock ran out."
                                                         : "That was the wrong thing to do.";
}

std::optional<Cell> placeOfLoss(const View& view) {
    const MoverRule* hero = deadHero(view);
    return hero == nullptr ? std::nullopt : std::optional(motionOf(view, *hero->piece).nearestCell());
}

} // namespace tumblewick
