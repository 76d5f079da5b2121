#include "app/loops.hpp"

#include <fmt/core.h>

#include <chrono>
#include <thread>

namespace tumblewick {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<float>;

/// Animations take no more than this from one frame, so that a stall does not skip them.
constexpr float longestFrame = 0.25F;

} // namespace

void runInteractively(Game& game) {
    Clock::time_point lastStart = Clock::now();
    while (true) {
        const Clock::time_point start = Clock::now();
        if (!game.drawFrame(std::min(Seconds(start - lastStart).count(), longestFrame))) {
            return;
        }
        lastStart = start;
        game.present();
        // Where the driver does not wait for the screen, this keeps the game from taking a whole core. It is
        // a little short, so that it never makes a frame late where the driver does.
        std::this_thread::sleep_until(start + Seconds(0.9F / static_cast<float>(game.refreshRate())));
    }
}

void takeScreenshot(Game& game, const Path& file) {
    // Enough for the level list, which makes one thumbnail in each.
    constexpr int frames = 14;
    for (int frame = 0; frame < frames; ++frame) {
        game.drawFrame(0.15F);
    }
    game.graphics().saveScreenshot(file);
}

std::string runBenchmark(Game& game, int frames) {
    constexpr float frameSeconds = 1.0F / 60;
    game.drawFrame(0); // The first frame also loads and compiles.
    game.present();
    game.handle({InputEvent::Kind::Press, Control::Wait});
    std::vector<float> milliseconds;
    std::size_t drawCalls = 0;
    for (bool running = true; running && std::ssize(milliseconds) < frames;) {
        const Clock::time_point start = Clock::now();
        running = game.drawFrame(frameSeconds);
        game.present();
        milliseconds.push_back(Seconds(Clock::now() - start).count() * 1000);
        drawCalls = std::max(drawCalls, game.graphics().drawCalls());
    }
    std::ranges::sort(milliseconds);
    const auto percentile = [&](std::size_t percent) {
        return milliseconds[milliseconds.size() * percent / 100];
    };
    return fmt::format(R"({{"frames":{},"median_ms":{:.2f},"p99_ms":{:.2f},"draw_calls":{}}})",
                       milliseconds.size(), percentile(50), percentile(99), drawCalls);
}

} // namespace tumblewick
