#pragma once

#include "app/game.hpp"

namespace tumblewick {

struct FrameTimes {
    std::vector<float> milliseconds; ///< From the quickest frame to the slowest.
    float baseline = 0;              ///< See timeBaseline.
    Workload workload;               ///< The most of any frame.

    float percentile(std::size_t percent) const;
    std::string json() const;
};

/// Draws this many frames of what is open, as fast as they come. If that is the demonstration of a level, it
/// is begun again whenever it ends; otherwise time is set running.
FrameTimes timeFrames(Game& game, int frames, const std::optional<LevelChoice>& demonstrated);

/// Opens the level's demonstration, and times that.
FrameTimes runBenchmark(Game& game, int frames, const LevelChoice& level);

} // namespace tumblewick
