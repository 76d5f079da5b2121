#include "rules/phases.hpp"

namespace tumblewick {
namespace {

bool hasItemInTheWayOf(const World& world, Cell cell, const MoverRule& monster) {
    return std::ranges::any_of(world.fixturesAt(cell), [&](std::int32_t fixture) {
        const Piece& item = *world.stage->fixtures[fixture];
        const bool takesIt = monster.has(Trait::Gathers) && item.has(Trait::OpensExitGates);
        return world.state.fixtures[fixture].presence == Presence::InPlay && item.has(Trait::BlocksBoxes) &&
               !takesIt;
    });
}

/// The height of a cell at one of its sides.
std::int32_t edgeHeight(const World& world, Cell cell, Direction side) {
    const TileRule& tile = world.tileAt(cell);
    return world.heightAt(cell) + (tile.behaviour == Behaviour::Stairs && tile.direction == side ? 1 : 0);
}

bool admitsMonster(const World& world, Cell cell, const MoverRule& monster) {
    const TileRule& tile = world.tileAt(cell);
    if (monster.has(Trait::Phantom)) {
        return tile.isGround;
    }
    if (hasItemInTheWayOf(world, cell, monster)) {
        return false;
    }
    switch (tile.behaviour) {
    case Behaviour::ExitGate:
    case Behaviour::ColorGate:
        return world.state.circuitsOn[tile.circuit];
    case Behaviour::Liquid:
        return monster.has(Trait::Hovers) || (monster.has(Trait::Reckless) && world.raftAt(cell) == none);
    case Behaviour::Ice:
    case Behaviour::Conveyor:
    case Behaviour::Bridge:
    case Behaviour::Teleporter:
    case Behaviour::Trampoline:
        return monster.has(Trait::Hovers);
    default:
        return tile.isGround;
    }
}

} // namespace

bool hasFixtureWith(const World& world, Cell cell, Trait trait) {
    return std::ranges::any_of(world.fixturesAt(cell), [&](std::int32_t fixture) {
        return world.state.fixtures[fixture].presence == Presence::InPlay &&
               world.stage->fixtures[fixture]->has(trait);
    });
}

bool admits(const World& world, Cell cell, const MoverRule& mover, bool isForced, std::optional<Cell> from) {
    if (hasFixtureWith(world, cell, Trait::Solid) || !doorsAdmit(world, cell, mover, from)) {
        return false;
    }
    if (mover.isMonster) {
        return admitsMonster(world, cell, mover);
    }
    const TileRule& tile = world.tileAt(cell);
    if (isGate(tile.behaviour) && !world.state.circuitsOn[tile.circuit]) {
        return false;
    }
    const bool isLiquid = tile.behaviour == Behaviour::Liquid;
    const bool isGround = tile.isGround || world.raftAt(cell) != none;
    if (mover.hero) {
        return isGround || (isLiquid && isForced);
    }
    return (isGround || isLiquid) && tile.behaviour != Behaviour::Bridge &&
           !hasFixtureWith(world, cell, Trait::BlocksBoxes);
}

std::int32_t riseOf(const World& world, const Step& step) {
    if (!world.stage->hasHeights) {
        return 0;
    }
    return edgeHeight(world, neighbour(step.from, step.direction), opposite(step.direction)) -
           edgeHeight(world, step.from, step.direction);
}

bool isVacant(const World& world, Cell cell) {
    return world.index.occupants[cell] == none && monsterAt(world, cell) == none;
}

bool passes(const World& world, const Step& step) {
    const Cell next = neighbour(step.from, step.direction);
    const MoverRule& mover = world.stage->movers[step.mover];
    if (!world.index.occupants.contains(next) || !world.tileAt(step.from).isOpenToward(step.direction) ||
        !world.tileAt(next).isOpenToward(opposite(step.direction)) ||
        !admits(world, next, mover, step.isForced, step.from)) {
        return false;
    }
    const std::int32_t rise = riseOf(world, step);
    if (rise >= 0 || mover.isMonster) {
        return rise == 0;
    }
    // Nothing is pushed or hit from above, but a train may follow its leader over the edge.
    const std::int32_t below = world.index.occupants[next];
    const bool follows =
        below != none && step.isForced && isLeaving(world.state.movers[below], step, timing::carriedStep);
    return (below == none || follows) && monsterAt(world, next) == none;
}

std::int32_t monsterAt(const World& world, Cell cell) {
    if (world.index.monsters[cell] != none) {
        return world.index.monsters[cell];
    }
    for (const std::int32_t number : world.stage->phantoms) {
        const Mover& phantom = world.state.movers[number];
        if (phantom.isInPlay() && (phantom.cell == cell || phantom.target == cell)) {
            return number;
        }
    }
    return none;
}

// Most of a crowded tick is spent in here.
[[gnu::flatten]] bool isOpenToMonster(const World& world, const Step& step) {
    if (!passes(world, step)) {
        return false;
    }
    const std::vector<MoverRule>& rules = world.stage->movers;
    const Cell next = neighbour(step.from, step.direction);
    // A box that a hero is pushing out of the cell still counts until it is halfway.
    const auto holds = [&](std::int32_t other) {
        return other != none && rules[other].isBox() &&
               (!rules[step.mover].has(Trait::Phantom) || rules[other].has(Trait::Wards));
    };
    const bool isFree = world.index.monsters[next] == none || rules[step.mover].has(Trait::Phantom);
    return isFree && !holds(world.index.occupants[next]) && !holds(world.moverIn(next));
}

bool canBePushed(const World& world, std::int32_t number) {
    const MoverRule& rule = world.stage->movers[number];
    return rule.piece->behaviour() == Behaviour::Box && rule.speedPercent > 0 &&
           world.isEnabled(rule.element) && world.state.movers[number].isResting();
}

std::optional<std::vector<std::int32_t>> boxesPushedBy(const World& world, const Step& step) {
    const std::vector<MoverRule>& rules = world.stage->movers;
    std::vector<std::int32_t> boxes;
    for (Step front = step; passes(world, front);) {
        front.from = neighbour(front.from, front.direction);
        if (rules[front.mover].isBox() && monsterAt(world, front.from) != none) {
            break;
        }
        front.mover = world.index.occupants[front.from];
        if (front.mover == none) {
            return boxes;
        }
        const bool givesWay = boxes.empty()
                                  ? rules[step.mover].hero || rules[step.mover].has(Trait::Pushes)
                                  : rules[boxes.front()].pushesRow && rules[front.mover].has(Trait::Cargo);
        if (!givesWay || !canBePushed(world, front.mover)) {
            break;
        }
        boxes.push_back(front.mover);
    }
    return std::nullopt;
}

std::vector<std::int32_t> boxesPushedByMonster(const World& world, const Step& step) {
    if (!world.stage->movers[step.mover].has(Trait::Pushes) || !passes(world, step) ||
        world.index.monsters[neighbour(step.from, step.direction)] != none) {
        return {};
    }
    return boxesPushedBy(world, step).value_or(std::vector<std::int32_t>());
}

bool canStep(const World& world, Hero hero, Direction direction) {
    const std::int32_t mover = world.moverOf(hero);
    return boxesPushedBy(world, {mover, world.state.movers[mover].cell, direction}).has_value();
}

bool isWayClear(const World& world, Hero hero, Cell from, Direction direction) {
    const std::int32_t mover = world.moverOf(hero);
    return passes(world, {mover, from, direction}) &&
           world.index.occupants[neighbour(from, direction)] == none;
}

} // namespace tumblewick
