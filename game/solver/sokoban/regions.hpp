#pragma once

#include "solver/sokoban/board.hpp"

#include <span>

namespace tumblewick::sokoban {

/// The parts into which boxes cut the floor.
class Regions {
public:
    /// The hero's region. The others follow, and what is blocked is in region 0.
    static constexpr int home = 1;

    explicit Regions(const Board& board);

    /// Finds only the hero's region, and returns its first square, which stands for all of it.
    Square findHome(Square hero, const SquareSet& blocked);

    /// Call after findHome.
    void findOthers(const SquareSet& blocked);

    int count() const { return static_cast<int>(m_ends.size()) - 1; }
    int of(Square square) const { return m_regions[square]; }
    /// After findOthers.
    bool isBlocked(Square square) const { return m_regions[square] == 0; }
    bool isHome(Square square) const { return m_regions[square] == home; }

    std::span<const Square> squaresOf(int region) const {
        return std::span(m_squares).subspan(m_ends[region - 1], m_ends[region] - m_ends[region - 1]);
    }

    /// Those on which the hero can stand.
    Sides sidesInReach(Square box) const;

private:
    void flood(Square from, const SquareSet& blocked);

    const Board& m_board;
    std::vector<std::uint16_t> m_regions;
    std::vector<Square> m_squares; ///< One region after another.
    std::vector<std::size_t> m_ends;
};

/// Where the hero may be as a search begins: at the start for pushing, and in any region for pulling.
std::vector<Square> heroSquaresOf(const Board& board, Way way);

} // namespace tumblewick::sokoban
