#pragma once

#include "solver/sokoban/board.hpp"

namespace tumblewick::sokoban {

/// Finds the hero's shortest walks.
class Walker {
public:
    explicit Walker(const Board& board);

    void explore(Square from, const SquareSet& blocked);
    bool reaches(Square square) const { return m_steps[square] != unreached; }
    int stepsTo(Square square) const { return m_steps[square]; }
    std::vector<Direction> walkTo(Square square) const;

private:
    static constexpr std::uint16_t unreached = UINT16_MAX;

    const Board& m_board;
    std::vector<std::uint16_t> m_steps;
    std::vector<Square> m_queue;
};

/// The pushes, with the shortest walks between them.
std::vector<Direction> stepsOf(const Board& board, const Pushes& pushes);

} // namespace tumblewick::sokoban
