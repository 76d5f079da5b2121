#include "solver/sokoban/regions.hpp"

namespace tumblewick::sokoban {

Regions::Regions(const Board& board) : m_board(board), m_regions(board.size()), m_squares(board.size() + 1) {}

Square Regions::findHome(Square hero, const SquareSet& blocked) {
    std::ranges::fill(m_regions, 0);
    m_ends.assign(1, 0);
    flood(hero, blocked);
    return static_cast<Square>(std::ranges::find(m_regions, home) - m_regions.begin());
}

void Regions::findOthers(const SquareSet& blocked) {
    for (Square square = 1; square < m_board.size(); ++square) {
        if (m_regions[square] == 0 && !blocked.has(square)) {
            flood(square, blocked);
        }
    }
}

Sides Regions::sidesInReach(Square box) const {
    Sides sides = 0;
    for (Side side = 0; side < sideCount; ++side) {
        sides |= isHome(m_board.next[box][side]) ? onlySide(side) : 0;
    }
    return sides;
}

void Regions::flood(Square from, const SquareSet& blocked) {
    const auto region = static_cast<std::uint16_t>(m_ends.size());
    std::size_t found = m_ends.back();
    m_regions[from] = region;
    m_squares[found++] = from;
    for (std::size_t done = m_ends.back(); done < found; ++done) {
        for (const Square next : m_board.next[m_squares[done]]) {
            if (m_regions[next] == 0 && !blocked.has(next)) {
                m_regions[next] = region;
                m_squares[found++] = next;
            }
        }
    }
    m_ends.push_back(found);
}

std::vector<Square> heroSquaresOf(const Board& board, Way way) {
    if (way == Way::Push) {
        return {board.start.hero};
    }
    SquareSet blocked(board.size());
    blocked.block(board.goals);
    Square first = 1;
    while (blocked.has(first)) { // There is one, as the hero starts on a square with no box.
        ++first;
    }
    Regions regions(board);
    regions.findHome(first, blocked);
    regions.findOthers(blocked);
    std::vector<Square> squares;
    for (int region = Regions::home; region <= regions.count(); ++region) {
        squares.push_back(regions.squaresOf(region).front());
    }
    std::ranges::stable_sort(squares, std::greater(),
                             [&](Square square) { return regions.squaresOf(regions.of(square)).size(); });
    return squares;
}

} // namespace tumblewick::sokoban
