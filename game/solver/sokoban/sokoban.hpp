#pragma once

#include "solver/effort.hpp"
#include "solver/sokoban/board.hpp"

namespace tumblewick::sokoban {

struct Answer {
    std::optional<std::vector<Direction>> steps; ///< Nothing if it is proven that there is no solution.
    bool isShortest = false;
};

/// Throws OutOfEffort.
Answer solve(const Board& board, bool mustBeShortest, Effort& effort);

} // namespace tumblewick::sokoban
