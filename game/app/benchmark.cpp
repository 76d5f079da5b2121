#include "app/benchmark.hpp"

#include "base/median.hpp"
#include "render/baseline.hpp"

#include <fmt/core.h>

#include <chrono>

namespace tumblewick {
namespace {

constexpr float secondsInFrame = 1.0F / 60;

/// The baseline is drawn a few frames at a time among the others, so that a busy spell slows both alike.
constexpr std::size_t framesBetweenBaselines = 60;
constexpr int framesOfBaseline = 7;

/// The first frame of a level also loads its art, and so is not timed.
void drawUntimed(Game& game) {
    game.drawFrame(0);
    game.present();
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

FrameTimes timeFrames(Game& game, int frames, const std::optional<LevelChoice>& demonstrated) {
    using Clock = std::chrono::steady_clock;
    FrameTimes times;
    std::vector<float> baselines;
    drawUntimed(game);
    if (!demonstrated) {
        game.handle({InputEvent::Kind::Press, Control::Wait});
    }
    const std::string nameInPlay = game.name();
    for (bool isRunning = true; isRunning && std::ssize(times.milliseconds) < frames;) {
        if (times.milliseconds.size() % framesBetweenBaselines == 0) {
            baselines.push_back(timeBaseline(game.graphics(), framesOfBaseline, true));
        }
        if (demonstrated && game.name() != nameInPlay) {
            game.demonstrate(*demonstrated);
            drawUntimed(game);
        }
        const Clock::time_point start = Clock::now();
        isRunning = game.drawFrame(secondsInFrame);
        game.present();
        times.milliseconds.push_back(std::chrono::duration<float, std::milli>(Clock::now() - start).count());
        times.workload.drawCalls = std::max(times.workload.drawCalls, game.graphics().workload().drawCalls);
        times.workload.triangles = std::max(times.workload.triangles, game.graphics().workload().triangles);
    }
    std::ranges::sort(times.milliseconds);
    times.baseline = medianOf(baselines);
    return times;
}

FrameTimes runBenchmark(Game& game, int frames, const LevelChoice& level) {
    game.demonstrate(level);
    return timeFrames(game, frames, level);
}

} // namespace tumblewick
