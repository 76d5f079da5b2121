#include "rules/snapshot.hpp"
#include "support/yards.hpp"
#include "usage.hpp"

#include <benchmark/benchmark.h>

namespace tumblewick {
namespace {

/// A square level with a box or a coin on every eighth cell, and a free top row for the hero.
Sketch squareLevel(std::int64_t side) {
    Sketch sketch{std::vector<std::string>(side, std::string(side, '.'))};
    for (std::int64_t cell = side; cell < side * side; cell += 8) {
        sketch.rows[cell / side][cell % side] = cell % 16 < 8 ? 'w' : '$';
    }
    sketch.rows[0][0] = '@';
    return sketch;
}

void walkOneTick(History& history) {
    const World& world = history.world();
    const bool atHome = world.state.movers[world.stage->moverOf(Hero::Pip)].cell.x % 2 == 0;
    const Input input{atHome ? Command::East : Command::West};
    history.advance({&input, 1});
}

void walkForAnHour(History& history) {
    for (int tick = 0; tick < 3600 * timing::ticksPerSecond; ++tick) {
        walkOneTick(history);
    }
}

void loadLevel(benchmark::State& state) {
    const std::string text = xmlOf(squareLevel(state.range(0)));
    while (state.KeepRunning()) {
        Problems problems("a.xml");
        benchmark::DoNotOptimize(makeStage(parseLevel(text, "a.xml"), problems));
    }
}

void tickWithHistory(benchmark::State& state) {
    History history(stageOf(squareLevel(state.range(0))), 0);
    while (state.KeepRunning()) {
        walkOneTick(history);
    }
}

void copyWorld(benchmark::State& state) {
    const History history(stageOf(squareLevel(state.range(0))), 0);
    while (state.KeepRunning()) {
        World copy = history.world();
        benchmark::DoNotOptimize(copy);
    }
}

void hashWorld(benchmark::State& state) {
    const History history(stageOf(squareLevel(state.range(0))), 0);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(hashOf(history.world()));
    }
}

/// The average over a thousand undos in a row, after an hour of walking.
void undoAfterAnHour(benchmark::State& state) {
    History history(stageOf(squareLevel(state.range(0))), 0);
    walkForAnHour(history);
    while (state.KeepRunning()) {
        history.undo();
    }
}

void tickWithMonsters(benchmark::State& state) {
    History history(stageOf(yardOf(state.range(0), state.range(1))), 0);
    while (state.KeepRunning()) {
        walkOneTick(history);
    }
    state.counters["times_real_time"] = {static_cast<double>(state.iterations()) / timing::ticksPerSecond,
                                         benchmark::Counter::kIsRate};
}

/// Also reports what the hour's history holds on the heap.
void undoAmongMonsters(benchmark::State& state) {
    History history(stageOf(yardOf(state.range(0), state.range(1))), 0);
    const double before = heapMegabytes();
    walkForAnHour(history);
    state.counters["history_mb"] = heapMegabytes() - before;
    while (state.KeepRunning()) {
        history.undo();
    }
}

/// Wired elements of twelve kinds that nothing sets off, a few to a cell, below the hero's row.
void tickWithIdleElements(benchmark::State& state) {
    constexpr int side = 64;
    constexpr std::array kinds{"button",          "lever",         "pressure_plate", "key_trigger",
                               "counter_trigger", "timer_trigger", "event_sequence", "or_gate",
                               "map_item",        "door",          "detector",       "listener"};
    Sketch sketch{std::vector<std::string>(side, std::string(side, '.'))};
    sketch.rows[0][0] = '@';
    for (int number = 0; number < state.range(0); ++number) {
        const std::string id = std::to_string(number);
        sketch.objects +=
            object(kinds.at(number % kinds.size()), {number % side, 1 + (number / side % (side - 1))},
                   "id='e" + id + "' on_activate='disable:e" + id + "' inputs='e1'");
    }
    History history(stageOf(sketch), 0);
    while (state.KeepRunning()) {
        walkOneTick(history);
    }
}

void onThreeSizes(benchmark::internal::Benchmark* run) {
    run->Arg(24)->Arg(99)->Arg(512)->Unit(benchmark::kMicrosecond);
}

BENCHMARK(loadLevel)->Apply(onThreeSizes);
BENCHMARK(tickWithHistory)->Apply(onThreeSizes);
BENCHMARK(copyWorld)->Apply(onThreeSizes);
BENCHMARK(hashWorld)->Apply(onThreeSizes);
BENCHMARK(undoAfterAnHour)->Apply(onThreeSizes)->Iterations(1000);
BENCHMARK(tickWithMonsters)->Args({24, 40})->Args({99, 1000})->Unit(benchmark::kMicrosecond);
BENCHMARK(tickWithIdleElements)->Arg(0)->Arg(10'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(undoAmongMonsters)->Args({24, 40})->Iterations(1000)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace tumblewick
