#include "rules/phases.hpp"

namespace tumblewick {

void coverGoals(Tick& tick, std::int32_t box) {
    World& world = tick.world;
    for (const std::int32_t number : world.fixturesAt(tick.mover(box).cell)) {
        const Piece& goal = *world.stage->fixtures[number];
        if (goal.behaviour() == Behaviour::Goal && !world.state.fixtures[number].covered &&
            goal.accepts(*tick.ruleOf(box).piece)) {
            world.state.fixtures[number].covered = true;
            ++world.index.goalsCovered;
            tick.announce(EventKind::Cover, &goal, goal.cell);
        }
    }
}

void uncoverGoals(Tick& tick, Cell cell) {
    World& world = tick.world;
    for (const std::int32_t number : world.fixturesAt(cell)) {
        if (world.state.fixtures[number].covered) {
            world.state.fixtures[number].covered = false;
            --world.index.goalsCovered;
            tick.announce(EventKind::Uncover, world.stage->fixtures[number], cell);
        }
    }
}

} // namespace tumblewick
