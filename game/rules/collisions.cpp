#include "rules/phases.hpp"

namespace tumblewick {
namespace {

/// Whether a resting box could move on one cell.
bool hasRoomBeyond(const World& world, std::int32_t box, Direction direction) {
    return canBePushed(world, box) && boxesPushedBy(world, {box, world.state.movers[box].cell, direction});
}

/// Started here means only that the way is now clear.
Carried rollInto(Tick& tick, std::int32_t other, Direction direction) {
    if (tick.ruleOf(other).has(Trait::Splinters)) {
        destroy(tick, other, Presence::Smashed);
        return Carried::Started;
    }
    if (!tick.ruleOf(other).has(Trait::Rolls) || !hasRoomBeyond(tick.world, other, direction)) {
        return Carried::Blocked;
    }
    beginStep(tick, other, direction, Gait::Rolling, timing::rollingStep);
    return Carried::HandedOn;
}

Carried crashInto(Tick& tick, std::int32_t number, std::int32_t other) {
    const bool otherIsInMotion = !tick.mover(other).isResting() && tick.mover(other).gait != Gait::Pushed;
    const auto smashes = [&](std::int32_t first, std::int32_t second) {
        const MoverRule& rule = tick.ruleOf(first);
        return (rule.has(Trait::Rams) || rule.has(Trait::Rolls)) && tick.ruleOf(second).has(Trait::Splinters);
    };
    if (!(otherIsInMotion && smashes(other, number))) {
        destroy(tick, other, Presence::Smashed);
    }
    if (smashes(number, other)) {
        return Carried::Started;
    }
    destroy(tick, number, Presence::Smashed);
    return Carried::Destroyed;
}

/// What a box in motion does to a mover that it cannot shove or follow.
Carried hit(Tick& tick, std::int32_t number, std::int32_t other, Direction direction) {
    if (tick.ruleOf(other).hero || tick.ruleOf(other).has(Trait::Explosive)) {
        destroy(tick, other, Presence::Smashed);
        return Carried::Started;
    }
    return tick.ruleOf(number).has(Trait::Rolls) ? rollInto(tick, other, direction)
                                                 : crashInto(tick, number, other);
}

bool shoves(const Tick& tick, const Step& step, std::int32_t other) {
    const MoverRule& rule = tick.ruleOf(step.mover);
    const MoverRule& shoved = tick.ruleOf(other);
    return !rule.has(Trait::Rolls) && !shoved.hero && !shoved.has(Trait::Explosive) &&
           hasRoomBeyond(tick.world, other, step.direction);
}

void runOverMonsters(Tick& tick, const Step& step) {
    const Cell next = neighbour(step.from, step.direction);
    const auto isInTheWay = [&](std::int32_t monster) {
        return tick.mover(monster).isInPlay() &&
               (tick.mover(monster).target == next || tick.mover(monster).nearestCell() == next);
    };
    if (const std::int32_t monster = tick.world.index.monsters[next];
        monster != none && isInTheWay(monster)) {
        destroy(tick, monster, Presence::Smashed);
    }
    for (const std::int32_t phantom : tick.world.stage->phantoms) {
        if (tick.ruleOf(step.mover).has(Trait::Wards) && isInTheWay(phantom)) {
            destroy(tick, phantom, Presence::Smashed);
        }
    }
}

Carried carryIfPossible(Tick& tick, const Step& step, Gait gait, std::int32_t duration) {
    World& world = tick.world;
    if (!passes(world, step)) {
        return Carried::Blocked;
    }
    if (tick.ruleOf(step.mover).isBox()) {
        runOverMonsters(tick, step);
    }
    std::optional<std::vector<std::int32_t>> boxes = std::vector<std::int32_t>();
    if (!hasRoom(world, step, duration)) {
        const std::int32_t other = world.index.occupants[neighbour(step.from, step.direction)];
        if (tick.ruleOf(step.mover).hero) {
            boxes = boxesPushedBy(world, step);
        } else if (shoves(tick, step, other)) {
            boxes->push_back(other);
        } else {
            const Carried result = hit(tick, step.mover, other, step.direction);
            // What it smashed may have been following something else, which is then in the way in turn.
            return result == Carried::Started ? carryIfPossible(tick, step, gait, duration) : result;
        }
    }
    if (!boxes) {
        return Carried::Blocked;
    }
    beginStep(tick, step.mover, step.direction, gait, duration, *boxes);
    return Carried::Started;
}

} // namespace

bool isLeaving(const Mover& occupant, const Step& step, std::int32_t duration) {
    return occupant.isStepping() && occupant.cell == neighbour(step.from, step.direction) &&
           occupant.target != step.from && occupant.duration - occupant.progress <= duration &&
           timing::halfwayOf(occupant.duration) - occupant.progress <= timing::halfwayOf(duration);
}

bool hasRoom(const World& world, const Step& step, std::int32_t duration) {
    if (!passes(world, step)) {
        return false;
    }
    const std::int32_t occupant = world.index.occupants[neighbour(step.from, step.direction)];
    return occupant == none || isLeaving(world.state.movers[occupant], step, duration);
}

Carried carry(Tick& tick, std::int32_t number, Direction direction, Gait gait, std::int32_t duration) {
    const Carried result =
        carryIfPossible(tick, {number, tick.mover(number).cell, direction, true}, gait, duration);
    if (result == Carried::Blocked && tick.ruleOf(number).has(Trait::Explosive)) {
        destroy(tick, number, Presence::Jammed);
        return Carried::Destroyed;
    }
    return result;
}

} // namespace tumblewick
