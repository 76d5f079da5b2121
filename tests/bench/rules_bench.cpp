#include "rules/snapshot.hpp"
#include "support/sketch.hpp"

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
    const bool atHome = history.world().state.movers[0].cell.x == 0;
    const Input input{atHome ? Command::East : Command::West};
    history.advance({&input, 1});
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
    for (int tick = 0; tick < 360'000; ++tick) {
        walkOneTick(history);
    }
    while (state.KeepRunning()) {
        history.undo();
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

} // namespace
} // namespace tumblewick
