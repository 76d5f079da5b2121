#include "level/checks.hpp"
#include "support/yards.hpp"
#include "usage.hpp"

#include <benchmark/benchmark.h>

#include <map>

namespace tumblewick {
namespace {

/// The least of several tries, since a busy machine only ever adds time.
template <class Work>
double leastMillisecondsOf(Work work) {
    double least = millisecondsOf(work);
    for (int tries = 1; tries < 15; ++tries) {
        least = std::min(least, millisecondsOf(work));
    }
    return least;
}

/// Of a yard with a monster or a box on every tenth cell.
std::map<std::string, double> costsOf(std::int64_t side) {
    const std::string text = xmlOf(yardOf(side, side * side * 6 / 100, side * side * 4 / 100));
    Problems problems("a.xml");
    const double heapBefore = heapMegabytes();
    const Level level = parseLevel(text, "a.xml");
    History history(makeStage(level, problems), 0);
    std::map<std::string, double> costs{{"memory", heapMegabytes() - heapBefore}};
    costs["load"] = leastMillisecondsOf([&] { History(makeStage(parseLevel(text, "a.xml"), problems), 0); });
    costs["save"] = leastMillisecondsOf([&] { benchmark::DoNotOptimize(canonicalText(level)); });
    Blueprint blueprint = history.world().stage->level;
    costs["check"] = leastMillisecondsOf([&] { checkLevel(blueprint, problems); });
    costs["tick"] = leastMillisecondsOf([&] {
        for (int tick = 0; tick < 256; ++tick) {
            history.advance({});
        }
    });
    return costs;
}

/// Each counter is how many times as much the larger yard takes.
void tenTimesTheSize(benchmark::State& state) {
    while (state.KeepRunning()) {
        const std::map<std::string, double> small = costsOf(state.range(0));
        for (const auto& [name, cost] : costsOf(state.range(1))) {
            state.counters[name] = cost / small.at(name);
        }
    }
}

BENCHMARK(tenTimesTheSize)
    ->Args({31, 98})
    ->Args({98, 310})
    ->Args({162, 512})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace tumblewick
