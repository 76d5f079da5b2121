#include "model/level_file.hpp"
#include "model/workbench.hpp"
#include "support/sketch.hpp"

#include <benchmark/benchmark.h>

namespace tumblewick::editor {
namespace {

/// Floor, with a coin on every eighth cell.
Contents squareOfCoins(int side) {
    Sketch sketch{std::vector<std::string>(side, std::string(side, '.'))};
    for (const Cell cell : CellRange({}, {side, side})) {
        sketch.rows[cell.y][cell.x] = (cell.x + (3 * cell.y)) % 8 == 0 ? '$' : '.';
    }
    return {parseLevel(xmlOf(sketch), ""), stockCatalog()};
}

/// A preview, a drag over 31 cells with a bend, its undo step, and the answer to "is it modified?".
void brushStroke(benchmark::State& state, Layer layer, const char* type) {
    Workbench bench(squareOfCoins(static_cast<int>(state.range(0))));
    const LevelFile file(bench.level(), {}, std::nullopt);
    bench.setBrush(Item(plainPiece(*stockCatalog()->find(layer, type))));
    for ([[maybe_unused]] const auto round : state) {
        bench.hover({{5, 5}});
        bench.press({{5, 5}});
        for (int step = 1; step <= 30; ++step) {
            bench.drag({5 + std::min(step, 15), 5 + std::max(step - 15, 0)});
        }
        bench.release();
        benchmark::DoNotOptimize(file.isModified(bench.document()));
        state.PauseTiming();
        bench.undo();
        state.ResumeTiming();
    }
}

/// The copy that the background checks take, once the builder pauses.
void copyForChecks(benchmark::State& state) {
    const Workbench bench(squareOfCoins(static_cast<int>(state.range(0))));
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(bench.document().committed());
    }
}

BENCHMARK_CAPTURE(brushStroke, conveyor, Layer::Tile, "conveyor")
    ->Arg(32)
    ->Arg(256)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(brushStroke, box, Layer::Object, "wood_box")
    ->Arg(32)
    ->Arg(256)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(copyForChecks)->Arg(32)->Arg(256)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tumblewick::editor
