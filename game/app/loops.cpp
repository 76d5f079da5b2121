#include "app/loops.hpp"

#include <chrono>
#include <thread>

namespace tumblewick {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<float>;

/// Animations take no more than this from one frame, so that a stall does not skip them.
constexpr float longestFrame = 0.25F;

/// Music must be fed even at rest.
constexpr int millisecondsOfRest = 250;

/// Ogre's window lies over SDL's, so SDL never hears that it has been uncovered and needs drawing.
constexpr Seconds betweenFramesAtRest{3};

} // namespace

void runInteractively(Game& game) {
    Clock::time_point lastStart = Clock::now();
    Clock::time_point lastDrawn;
    while (true) {
        const Clock::time_point start = Clock::now();
        if (!game.advance(std::min(Seconds(start - lastStart).count(), longestFrame))) {
            return;
        }
        lastStart = start;
        if (game.isAtRest() && start - lastDrawn < betweenFramesAtRest) {
            InputDevices::await(millisecondsOfRest);
            continue;
        }
        if (!game.isMinimised()) {
            game.draw();
            game.present();
        }
        lastDrawn = start;
        // Where the driver does not wait for the screen, this keeps the game from taking a whole core. It is
        // a little short, so that it never makes a frame late where the driver does.
        std::this_thread::sleep_until(start + Seconds(0.9F / static_cast<float>(game.refreshRate())));
    }
}

void takeScreenshot(Game& game, const Path& file) {
    // Enough for the level list, which makes one thumbnail in each.
    constexpr int frames = 14;
    for (int frame = 0; frame < frames; ++frame) {
        game.advance(0.15F);
    }
    game.draw();
    game.graphics().saveScreenshot(file);
}

} // namespace tumblewick
