#include "rules/phases.hpp"

namespace tumblewick {
namespace {

bool canBePushed(const World& world, std::int32_t number) {
    const MoverRule& rule = world.stage->movers[number];
    return rule.piece->behaviour() == Behaviour::Box && rule.speedPercent > 0 &&
           world.state.movers[number].isResting();
}

} // namespace

bool hasFixtureWith(const World& world, Cell cell, Trait trait) {
    return std::ranges::any_of(world.fixturesAt(cell), [&](std::int32_t fixture) {
        return world.state.fixtures[fixture].presence == Presence::InPlay &&
               world.stage->fixtures[fixture]->has(trait);
    });
}

bool admits(const World& world, Cell cell, const MoverRule& mover, bool isForced) {
    const TileRule& tile = world.tileAt(cell);
    if (isGate(tile.behaviour) && !world.state.circuitsOn[tile.circuit]) {
        return false;
    }
    const bool isLiquid = tile.behaviour == Behaviour::Liquid;
    if (mover.hero) {
        return tile.isGround || (isLiquid && isForced);
    }
    return (tile.isGround || isLiquid) && tile.behaviour != Behaviour::Bridge &&
           !hasFixtureWith(world, cell, Trait::BlocksBoxes);
}

bool passes(const World& world, const Step& step) {
    const Cell next = neighbour(step.from, step.direction);
    return world.index.occupants.contains(next) && world.tileAt(step.from).isOpenToward(step.direction) &&
           world.tileAt(next).isOpenToward(opposite(step.direction)) &&
           admits(world, next, world.stage->movers[step.mover], step.isForced);
}

std::optional<std::vector<std::int32_t>> boxesPushedBy(const World& world, const Step& step) {
    const std::vector<MoverRule>& rules = world.stage->movers;
    std::vector<std::int32_t> boxes;
    for (Step front = step; passes(world, front);) {
        front.from = neighbour(front.from, front.direction);
        front.mover = world.index.occupants[front.from];
        if (front.mover == none) {
            return boxes;
        }
        const bool givesWay = boxes.empty()
                                  ? rules[step.mover].hero.has_value()
                                  : rules[boxes.front()].pushesRow && rules[front.mover].has(Trait::Cargo);
        if (!givesWay || !canBePushed(world, front.mover)) {
            break;
        }
        boxes.push_back(front.mover);
    }
    return std::nullopt;
}

bool canStep(const World& world, Hero hero, Direction direction) {
    const std::int32_t mover = world.moverOf(hero);
    return boxesPushedBy(world, {mover, world.state.movers[mover].cell, direction}).has_value();
}

} // namespace tumblewick
