#pragma once

#include "base/grid.hpp"

#include <functional>

namespace tumblewick::editor {

// The cells that tools cover. In a path, each cell shares a side with the one before.

using Cells = std::vector<Cell>;

/// The path nearest to the straight line, both ends included.
Cells pathBetween(Cell from, Cell to);

/// The path once round the rectangle, from `from` and first along its row.
Cells outlineBetween(Cell from, Cell to);

/// The cells that can be reached from `start` through cells for which `belongs` holds.
Cells regionAround(Cell start, const CellBox& map, const std::function<bool(Cell)>& belongs);

} // namespace tumblewick::editor
