#pragma once

#include "solver/sokoban/distances.hpp"

// Two measures of how much the boxes are in each other's way.
namespace tumblewick::sokoban {

/// What a box on this free square adds to the number of regions, less what it adds to the number of loops
/// that the hero can walk. It is most in a doorway, and least in the open. By Euler's formula, it takes only
/// a look at the eight squares round it.
int tangleOf(const Board& board, Square square, const SquareSet& blocked);

/// Counts the pairs of boxes in which one shuts the other off from some target.
class Hindrance {
public:
    Hindrance(const Board& board, Way way, Effort& effort);

    /// Call before counting.
    void lookAt(const std::vector<Square>& boxes);

    int count() const { return m_count; }
    int countAfter(Square from, Square to) const;

private:
    Square m_size = 0;                      ///< 0 on a board that is too large for the table.
    std::pmr::vector<std::uint8_t> m_pairs; ///< For two squares, how many of them hinder the other.
    std::vector<int> m_loads;               ///< By square, the pairs that a box there would be in.
    int m_count = 0;
};

} // namespace tumblewick::sokoban
