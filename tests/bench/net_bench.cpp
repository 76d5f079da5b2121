#include "base/folders.hpp"
#include "base/median.hpp"
#include "rules/replay.hpp"
#include "solver/route.hpp"
#include "support/net_rig.hpp"

#include <benchmark/benchmark.h>

namespace tumblewick::net {
namespace {

/// Both ways through the relay, while a guest presses the keys of the level's solution. A guest cannot time
/// those to the tick, so it restarts and goes on if it loses.
double bytesEachSecondOf(std::size_t number) {
    const Path campaign = dataFolder() / "levels/campaign";
    std::vector<Problem> lesser;
    const std::shared_ptr<const Stage> stage = LevelSet(campaign).load(number, lesser);
    const Route route = routeOf(trySolution(stage, stage->level.solutions.at(0)).history);
    Rig rig(campaign, number);
    const Visitor& visitor = rig.join("Ann");
    rig.begin();
    const std::int64_t before = visitor.relay->bytes();
    for (std::int64_t tick = 0; tick < route.lastTick; ++tick) {
        for (const Input& input : route.inputsAt(tick)) {
            const Control control =
                input.command <= Command::Switch ? static_cast<Control>(input.command) : Control::Back;
            visitor.play().press(visitor.view().outcome == Outcome::Lost ? Control::Restart : control);
            visitor.play().release(control);
        }
        rig.step();
    }
    return static_cast<double>((visitor.relay->bytes() - before) * timing::ticksPerSecond) /
           static_cast<double>(route.lastTick);
}

void trafficOfCampaign(benchmark::State& state) {
    std::vector<double> rates(LevelSet(dataFolder() / "levels/campaign").size());
    while (state.KeepRunning()) {
        for (std::size_t number = 0; number < rates.size(); ++number) {
            rates[number] = bytesEachSecondOf(number);
        }
    }
    state.counters["median_bytes_per_s"] = medianOf(rates);
    state.counters["most_bytes_per_s"] = std::ranges::max(rates);
}

BENCHMARK(trafficOfCampaign)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace tumblewick::net
