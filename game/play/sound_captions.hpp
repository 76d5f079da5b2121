#pragma once

#include "rules/frame.hpp"

#include <deque>

namespace tumblewick {

struct SoundCaption {
    std::string text;
    std::optional<Direction> side; ///< From the hero; nothing if it is close by, or has no place.
    float secondsLeft = 0;
};

/// The sounds that tell a player something, in words. Footsteps and the like are left out.
class SoundCaptions {
public:
    void update(const Frame& frame, float seconds);

    /// The oldest first. A sound that goes on repeating keeps its one line.
    const std::deque<SoundCaption>& lines() const { return m_lines; }

private:
    void add(const std::string& text, std::optional<Cell> cell, const View& view);

    std::deque<SoundCaption> m_lines;
    std::set<std::int64_t> m_loopsHeard;
};

} // namespace tumblewick
