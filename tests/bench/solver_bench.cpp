#include "play/hints.hpp"
#include "support/sketch.hpp"

#include <benchmark/benchmark.h>

namespace tumblewick {
namespace {

void searchStates(benchmark::State& state, const Sketch& sketch, const Wishes& wishes) {
    const World start = played(sketch, "").world();
    double states = 0;
    while (state.KeepRunning()) {
        Effort effort({.threads = static_cast<int>(state.range(0)), .states = 100'000});
        states += static_cast<double>(solve(start, wishes, effort).spent.states);
    }
    state.counters["states"] = {states, benchmark::Counter::kIsRate};
}

/// The exit is up a ledge, so the search never ends early.
void generalSearch(benchmark::State& state) {
    searchStates(state,
                 {{"@........##", ".w..w..w.##", "....r......", ".w.~~~.w...", "........#,#", "........#E#"}},
                 {});
}

void fewestMovesOfSokoban(benchmark::State& state) {
    searchStates(state, {{"@..........g", ".c.c.c.c...g", "...........g", ".c.c.c.c...g", "........gggg"}},
                 {.mustBeShortest = true});
}

/// What asking costs the thread that draws, after an hour of play on a large level.
void askForHint(benchmark::State& state) {
    Sketch sketch{std::vector<std::string>(99, std::string(99, '.'))};
    sketch.rows[0] = "@..#E";
    Session session(played(sketch, "7500(rl)"));
    Hints hints(session);
    while (state.KeepRunning()) {
        hints.ask();
        hints.update();
        hints.dismiss();
    }
}

BENCHMARK(generalSearch)->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(fewestMovesOfSokoban)->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(askForHint)->Iterations(50)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tumblewick
