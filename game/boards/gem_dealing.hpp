#pragma once

#include "boards/gem_patterns.hpp"

// Both give a board with no match on it and a match to make. If they find none, as when the board is too
// small, they give nothing. Their work is bounded either way.
namespace tumblewick {

/// New gems of these kinds in every cell but the fixed blocks.
std::optional<BoardGrid> dealt(BoardGrid grid, std::string_view kinds, int length, Random& random);

/// The same gems, mixed among the cells that hold one.
std::optional<BoardGrid> shuffled(const BoardGrid& grid, int length, Random& random);

} // namespace tumblewick
