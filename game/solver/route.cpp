#include "solver/route.hpp"

namespace tumblewick {

std::vector<Input> Route::inputsAt(std::int64_t tick) const {
    std::vector<Input> given;
    for (const TimedInput& timed : std::ranges::equal_range(inputs, tick, {}, &TimedInput::tick)) {
        given.push_back(timed.input);
    }
    return given;
}

Route routeOf(const History& history) {
    Route route{.lastTick = history.world().state.tick};
    for (const History::Entry& entry : history.attempt()) {
        route.inputs.push_back({history.tickBefore(entry), entry.input.asInput()});
    }
    return route;
}

World worldAfter(const World& start, const Route& route) {
    return retrace(start, route, [](const World& /*world*/, const TickReport& /*report*/) {});
}

void playRoute(History& history, const Route& route) {
    while (history.world().isPlaying() && history.world().state.tick < route.lastTick) {
        history.advance(route.inputsAt(history.world().state.tick));
    }
}

Route routeOfSteps(World world, const std::vector<Direction>& steps) {
    Route route;
    TickReport report;
    for (const Direction step : steps) {
        const Input input{stepToward(step)};
        route.inputs.push_back({world.state.tick, input});
        advance(world, {&input, 1}, report);
        while (world.isPlaying() && !world.isAtRest()) {
            advance(world, {}, report);
        }
    }
    route.lastTick = world.state.tick;
    return route;
}

} // namespace tumblewick
