#include "app/benchmark.hpp"
#include "base/folders.hpp"
#include "base/median.hpp"
#include "support/desktop.hpp"
#include "support/yards.hpp"
#include "usage.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

// The whole game at 1280x720, inside this process, on an X server of its own.
namespace tumblewick {
namespace {

class RunningGame {
public:
    explicit RunningGame(Quality quality) {
        static const Desktop desktop;
        desktop.enter();
        const Options options{.size = usualWindowSize, .quality = quality, .benchmarkFrames = 1};
        m_game = std::make_unique<Game>(options, prepareOpening(options));
    }

    Game& operator*() { return *m_game; }

private:
    std::unique_ptr<Game> m_game;
};

std::shared_ptr<const LevelSet> campaignSet() {
    return std::make_shared<const LevelSet>(dataFolder() / "levels/campaign");
}

double baselinesIn(const FrameTimes& times) {
    return times.percentile(50) / times.baseline;
}

/// Prints each level's figures too. The arguments are the quality, and how many levels make a stride.
void campaignFrames(benchmark::State& state) {
    constexpr int framesOfEach = 300;
    const auto quality = static_cast<Quality>(state.range(0));
    RunningGame game(quality);
    const std::shared_ptr<const LevelSet> set = campaignSet();
    std::map<std::string, std::vector<double>> figures;
    while (state.KeepRunning()) {
        for (std::size_t number = 0; number < set->size(); number += state.range(1)) {
            const FrameTimes times = runBenchmark(*game, framesOfEach, LevelChoice{set, number});
            figures["ms"].push_back(times.percentile(50));
            figures["baseline_ms"].push_back(times.baseline);
            figures["baselines"].push_back(baselinesIn(times));
            figures["p99_in_medians"].push_back(times.percentile(99) / times.percentile(50));
            fmt::print(stderr, "{:24} {:.2f} {}\n", set->fileOf(number).stem().string(), baselinesIn(times),
                       times.json());
        }
    }
    for (const auto& [name, values] : figures) {
        state.counters[name] = medianOf(values);
        state.counters["most_" + name] = std::ranges::max(values);
    }
    state.SetLabel(std::string(qualityNames[quality]));
}

FrameTimes framesOf(Game& game, const Sketch& sketch) {
    const ScratchFolder folder;
    const auto set = std::make_shared<const LevelSet>(folder.write("level.xml", xmlOf(sketch)));
    return runBenchmark(game, 400, LevelChoice{set, 0});
}

/// The hero walks up and down a lane through the middle, so that the camera never rests.
Sketch withWalkThrough(Sketch yard) {
    const std::size_t middle = yard.rows.size() / 2;
    for (std::size_t row = middle - 5; row <= middle + 5; ++row) {
        const bool isEnd = row == middle - 5 || row == middle + 5;
        yard.rows[row].replace(middle - 1, 3, isEnd ? "###" : "#.#");
    }
    yard.rows[middle][middle] = '@';
    yard.solutions = "<solution>4u8d8u8d8u8d8u8d8u</solution>";
    return yard;
}

void crowdFrames(benchmark::State& state) {
    RunningGame game(static_cast<Quality>(state.range(0)));
    while (state.KeepRunning()) {
        const FrameTimes small = framesOf(*game, withWalkThrough(yardOf(24, 35, 24)));
        const FrameTimes large = framesOf(*game, withWalkThrough(yardOf(99, 600, 400)));
        state.counters["ms"] = large.percentile(50);
        state.counters["baselines"] = baselinesIn(large);
        state.counters["in_small_frames"] = baselinesIn(large) / baselinesIn(small);
        state.counters["draw_calls"] = static_cast<double>(large.workload.drawCalls);
    }
}

/// A cannon sets off a chain of kegs among boxes, in a game that has shown no effect before.
void blastFrames(benchmark::State& state) {
    const Sketch range{{"##############", "#..w.w.w.w...#", "C...kkkkkkk..#", "#..w.w.w.w...#",
                        "#..~~~..^^^..#", "#@..r....I..E#", "##############"}};
    RunningGame game(static_cast<Quality>(state.range(0)));
    while (state.KeepRunning()) {
        const FrameTimes times = framesOf(*game, range);
        state.counters["p99_in_medians"] = times.percentile(99) / times.percentile(50);
        const FrameTimes quiet = framesOf(*game, {{"##############", "#@..........E#", "##############"}});
        state.counters["p99_in_medians_with_nothing_happening"] = quiet.percentile(99) / quiet.percentile(50);
        state.counters["worst_in_medians"] = times.percentile(100) / times.percentile(50);
    }
}

/// From asking for a level to its first frame. Memory is compared between the same level in later rounds of
/// the campaign, since the first round loads each theme and model.
void levelToLevel(benchmark::State& state) {
    RunningGame game(Quality::Medium);
    const std::shared_ptr<const LevelSet> set = campaignSet();
    std::vector<double> times;
    std::vector<double> megabytes;
    while (state.KeepRunning()) {
        times.push_back(millisecondsOf([&] {
            (*game).demonstrate({set, times.size() % set->size()});
            (*game).drawFrame(0);
            (*game).present();
        }));
        megabytes.push_back(residentMegabytes(getpid(), "VmRSS"));
    }
    state.counters["ms"] = medianOf(times);
    state.counters["most_ms"] = std::ranges::max(times);
    state.counters["mb_after_one_round"] = megabytes.at(set->size() - 1);
    state.counters["mb_at_end"] = megabytes.back();
    state.counters["most_mb"] = std::ranges::max(megabytes);
}

void onceOnLowAndMedium(benchmark::internal::Benchmark* run) {
    run->Arg(0)->Arg(1)->Iterations(1)->Unit(benchmark::kSecond);
}

BENCHMARK(levelToLevel)->Iterations(288)->Unit(benchmark::kMillisecond);
BENCHMARK(campaignFrames)->Args({0, 1})->Args({1, 1})->Args({2, 36})->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(crowdFrames)->Apply(onceOnLowAndMedium);
BENCHMARK(blastFrames)->Apply(onceOnLowAndMedium);

} // namespace
} // namespace tumblewick
