#pragma once

#include "rules/timing.hpp"

#include <algorithm>

namespace tumblewick {

/// Counts real time out in whole ticks, and carries over what is left.
class TickClock {
public:
    /// How many ticks fall due in these seconds.
    int advance(double seconds) {
        // After a stall the world slows down rather than leaping ahead of the player.
        constexpr double longestSeconds = 0.25;
        // Hundredths of a second are not exact in binary, and a whole tick must not be rounded down to none.
        constexpr double slack = 1e-6;
        m_ticksDue += std::min(seconds, longestSeconds) * timing::ticksPerSecond;
        const int ticks = static_cast<int>(m_ticksDue + slack);
        m_ticksDue -= ticks;
        return ticks;
    }

    /// How far it has come toward the next tick, from 0 to 1.
    float partOfTick() const { return std::max(0.0F, static_cast<float>(m_ticksDue)); }

    void reset() { m_ticksDue = 0; }

private:
    double m_ticksDue = 0;
};

} // namespace tumblewick
