#include "rules/phases.hpp"

namespace tumblewick {
namespace {

/// Goals that spell out the same actions have them run once, by the first.
void raiseAllCovered(Tick& tick, std::int32_t group, const Cause& cause) {
    const Stage& stage = *tick.world.stage;
    std::set<std::string_view> raised;
    for (const std::int32_t number : stage.goalGroups[group]) {
        const Piece& goal = *stage.fixtures[number];
        const std::string_view actions = trimmed(goal.values.text("on_all_covered"));
        if (tick.world.works(goal) && (actions.empty() || raised.insert(actions).second)) {
            raise(tick, stage.objectIndexOf(goal), "on_all_covered", cause);
        }
    }
}

void setCovered(Tick& tick, std::int32_t number, bool isCovered, const Cause& cause) {
    World& world = tick.world;
    const Piece& goal = *world.stage->fixtures[number];
    const std::int32_t group = world.stage->roleOf(goal).goalGroup;
    world.state.fixtures[number].covered = isCovered;
    world.index.goalsCovered += isCovered ? 1 : -1;
    world.index.goalsLeft[group] += isCovered ? -1 : 1;
    if (!tick.wiring.isQuiet) {
        tick.announce(isCovered ? EventKind::Cover : EventKind::Uncover, &goal, goal.cell);
        raise(tick, world.stage->objectIndexOf(goal), isCovered ? "on_cover" : "on_uncover", cause);
    }
    if (!tick.wiring.isQuiet && world.index.goalsLeft[group] == 0 && world.stage->layout.isWired) {
        raiseAllCovered(tick, group, cause);
    }
    setOn(tick, world.stage->elementOf(goal), isCovered, cause);
}

} // namespace

void coverGoals(Tick& tick, std::int32_t box) {
    forEachFixture(
        tick.world, tick.mover(box).cell, Behaviour::Goal, [&](std::int32_t number, const Piece& goal) {
            if (!tick.world.state.fixtures[number].covered && goal.accepts(*tick.ruleOf(box).piece)) {
                setCovered(tick, number, true, {box});
            }
        });
}

void uncoverGoals(Tick& tick, Cell cell) {
    for (const std::int32_t number : tick.world.fixturesAt(cell)) {
        if (tick.world.state.fixtures[number].covered) {
            setCovered(tick, number, false, {});
        }
    }
}

void countGoal(Tick& tick, std::int32_t fixture, bool counts) {
    World& world = tick.world;
    const Piece& goal = *world.stage->fixtures[fixture];
    const std::int32_t group = world.stage->roleOf(goal).goalGroup;
    const bool wasCovered = world.state.fixtures[fixture].covered;
    if (wasCovered) {
        setCovered(tick, fixture, false, {});
    }
    world.index.goals += counts ? 1 : -1;
    world.index.goalsLeft[group] += counts ? 1 : -1;
    const std::int32_t box = world.index.occupants[goal.cell];
    if (counts && box != none && tick.mover(box).isResting()) {
        coverGoals(tick, box);
    }
    if (!counts && !wasCovered && world.index.goalsLeft[group] == 0) {
        raiseAllCovered(tick, group, {});
    }
    tick.boxSettled = true; // The rest may all be covered now.
}

} // namespace tumblewick
