#pragma once

#include "rules/history.hpp"

namespace tumblewick {

struct TimedInput {
    std::int64_t tick = 0; ///< The world's tick just before it is given.
    Input input;
};

/// What to do from some world on, to the tick.
struct Route {
    std::vector<TimedInput> inputs; ///< In order.
    std::int64_t lastTick = 0;

    /// Those to give a world that is on this tick.
    std::vector<Input> inputsAt(std::int64_t tick) const;
};

/// Of the present attempt.
Route routeOf(const History& history);

/// Plays the route, and calls `visit` with the world and the report after each tick.
template <class Visit>
World retrace(World world, const Route& route, Visit visit) {
    TickReport report;
    while (world.isPlaying() && world.state.tick < route.lastTick) {
        advance(world, route.inputsAt(world.state.tick), report);
        visit(world, report);
    }
    return world;
}

World worldAfter(const World& start, const Route& route);
void playRoute(History& history, const Route& route);

/// Each step as soon as the hero can take it.
Route routeOfSteps(World world, const std::vector<Direction>& steps);

} // namespace tumblewick
