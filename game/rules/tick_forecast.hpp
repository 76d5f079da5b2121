#pragma once

#include "level/moves.hpp"
#include "rules/world.hpp"

#include <map>

namespace tumblewick {

/// Tells how long moves will run without playing them, once they only go round in a circle. It learns how
/// many ticks each symbol takes from each position, and so answers only for a level in which nothing depends
/// on how much time has passed.
class TickForecast {
public:
    static bool suits(const World& world);

    explicit TickForecast(const World& world) { m_position = positionOf(world); }

    /// The symbol has just been played, took so long, and has left this world.
    void learn(const MoveToken& symbol, std::int64_t ticks, const World& world);

    /// At least so many ticks are still to run. It stops counting at the first symbol that it cannot foresee.
    std::int64_t ticksLeft(MoveCursor cursor) const;

private:
    struct Step {
        MoveToken symbol;
        std::int64_t ticks = 0;
        std::size_t position = 0; ///< That it leads to.
    };

    std::size_t positionOf(const World& world);

    std::map<std::uint64_t, std::size_t> m_positions; ///< By the hash of a world without its counts.
    std::vector<std::vector<Step>> m_steps;           ///< From each position.
    std::size_t m_position = 0;
};

} // namespace tumblewick
