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

/// Draws this many frames, as fast as they come. Given a level, it plays that level's stored solution over
/// and over; otherwise it lets time run in what is open.
FrameTimes runBenchmark(Game& game, int frames, const std::optional<LevelChoice>& level);

} // namespace tumblewick
