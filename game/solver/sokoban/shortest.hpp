#pragma once

#include "solver/effort.hpp"
#include "solver/sokoban/board.hpp"

#include <functional>

namespace tumblewick::sokoban {

struct Bounds {
    std::size_t positions = SIZE_MAX;

    /// Whether to go on from a position, given the hash of its boxes. Empty for all.
    std::function<bool(const Position&, std::uint64_t)> admits;
};

struct Shortest {
    std::optional<Pushes> pushes;
    bool isExhausted = false; ///< There is no solution within what the bounds admit.
};

/// The solution with the fewest moves, by A* from push to push.
Shortest findShortest(const Board& board, const Bounds& bounds, Effort& effort);

/// A solution with no more moves, and usually far fewer. It returns its best so far when the effort runs out.
Pushes shortened(const Board& board, Pushes pushes, Effort& effort);

} // namespace tumblewick::sokoban
