#include "support/excesses.hpp"

#include <benchmark/benchmark.h>

namespace tumblewick {
namespace {

/// From starting the tool to its exit.
void refusal(benchmark::State& state) {
    const Excess& excess = excesses()[state.range()];
    const ScratchFolder folder;
    const Words arguments = excess.prepare(folder);
    state.SetLabel(excess.name);
    while (state.KeepRunning()) {
        runCappedTool(arguments, folder);
    }
}

// Once each, since a refused model is remembered.
BENCHMARK(refusal)
    ->DenseRange(0, std::ssize(excesses()) - 1)
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tumblewick
