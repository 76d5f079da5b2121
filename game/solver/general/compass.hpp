#pragma once

#include "rules/world.hpp"

#include <unordered_map>

namespace tumblewick::general {

/// Points straight at the next coin or the exit, and at a box for the first liquid on the way there. It is
/// often wrong about a puzzle, but finds its way across a large map where novelty would look at every cell.
class Compass {
public:
    explicit Compass(std::size_t bytes) : m_bytes(bytes) {}

    /// Less is nearer.
    std::int32_t distanceOf(const World& world);

private:
    const Grid<std::int32_t>& costsFor(const World& world);

    std::size_t m_bytes;
    std::unordered_map<std::uint64_t, Grid<std::int32_t>> m_costs; ///< By the tiles and the coins.
};

} // namespace tumblewick::general
