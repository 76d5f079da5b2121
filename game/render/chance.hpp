#pragma once

#include "base/grid.hpp"
#include "base/random.hpp"

// Variety that comes out the same each time a cell is drawn, and so need not be kept.
namespace tumblewick {

inline Random randomOfCell(Cell cell) {
    return {(static_cast<std::uint64_t>(cell.y) << 32U) + static_cast<std::uint32_t>(cell.x)};
}

/// At least 0, and below 1.
inline float fractionFrom(Random& random) {
    return static_cast<float>(random.below(1000)) / 1000;
}

} // namespace tumblewick
