#include "app/benchmark.hpp"

#include "render/baseline.hpp"

#include <fmt/core.h>

#include <chrono>

namespace tumblewick {
namespace {

constexpr float secondsInFrame = 1.0F / 60;

/// The baseline is drawn a few frames at a time among the others, so that a busy spell slows both alike.
constexpr std::size_t framesBetweenBaselines = 60;
constexpr int framesOfBaseline = 7;

/// Its first frame also loads, and so is not timed.
void beginPlay(Game& game, const std::optional<LevelChoice>& level) {
    if (level) {
        game.demonstrate(*level);
    }
    game.drawFrame(0);
    game.present();
    if (!level) {
        game.handle({InputEvent::Kind::Press, Control::Wait});
    }
}

} // namespace

float FrameTimes::percentile(std::size_t percent) const {
    return milliseconds.at(std::min(milliseconds.size() * percent / 100, milliseconds.size() - 1));
}

std::string FrameTimes::json() const {
    return fmt::format(R"({{"frames":{},"median_ms":{:.2f},"p99_ms":{:.2f},"worst_ms":{:.2f},)"
                       R"("baseline_ms":{:.2f},"draw_calls":{},"triangles":{}}})",
                       milliseconds.size(), percentile(50), percentile(99), percentile(100), baseline,
                       workload.drawCalls, workload.triangles);
}

FrameTimes runBenchmark(Game& game, int frames, const std::optional<LevelChoice>& level) {
    using Clock = std::chrono::steady_clock;
    FrameTimes times;
    std::vector<float> baselines;
    beginPlay(game, level);
    const std::string nameInPlay = game.name();
    for (bool isRunning = true; isRunning && std::ssize(times.milliseconds) < frames;) {
        if (times.milliseconds.size() % framesBetweenBaselines == 0) {
            baselines.push_back(timeBaseline(game.graphics(), framesOfBaseline, true));
        }
        if (level && game.name() != nameInPlay) {
            beginPlay(game, level);
        }
        const Clock::time_point start = Clock::now();
        isRunning = game.drawFrame(secondsInFrame);
        game.present();
        times.milliseconds.push_back(std::chrono::duration<float, std::milli>(Clock::now() - start).count());
        times.workload.drawCalls = std::max(times.workload.drawCalls, game.graphics().workload().drawCalls);
        times.workload.triangles = std::max(times.workload.triangles, game.graphics().workload().triangles);
    }
    std::ranges::sort(times.milliseconds);
    std::ranges::sort(baselines);
    times.baseline = baselines.at(baselines.size() / 2);
    return times;
}

} // namespace tumblewick
