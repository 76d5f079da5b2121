#pragma once

#include "level/blueprint.hpp"

namespace tumblewick {

/// The `z` of each cell; for stairs, the height of their foot. Authors give stairs the `z` of either end, so
/// those that are one above the ground at their foot are taken to start from that ground.
Grid<std::int16_t> heightsOf(const Blueprint& level);

/// Brings the level's heights up to date after one cell's tile has changed.
void updateHeightsAround(Blueprint& level, Cell changed);

} // namespace tumblewick
