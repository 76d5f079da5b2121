#include "solver/sokoban/clutter.hpp"

namespace tumblewick::sokoban {

int tangleOf(const Board& board, Square square, const SquareSet& blocked) {
    int tangle = -1;
    for (Side side = 0; side < sideCount; ++side) {
        const Side right = (side + 1) % sideCount;
        const Square next = board.next[square][side];
        const bool closesCorner =
            !blocked.has(board.next[square][right]) && !blocked.has(board.next[next][right]);
        tangle += blocked.has(next) || closesCorner ? 0 : 1;
    }
    return tangle;
}

Hindrance::Hindrance(const Board& board, Way way, Effort& effort) : m_pairs(&effort), m_loads(board.size()) {
    constexpr std::size_t mostWork = 10'000'000;
    const std::vector<Square>& targets = board.targetsOf(way);
    if (targets.size() * board.size() * board.size() > mostWork) {
        return;
    }
    m_size = board.size();
    m_pairs.resize(std::size_t{m_size} * m_size);
    Hauler hauler(board);
    const Distances open(board, way, {}, hauler, effort);
    std::vector<Square> places;
    for (Square square = 1; square < m_size; ++square) {
        if (open.alive().has(square) && !std::ranges::binary_search(targets, square)) {
            places.push_back(square);
        }
    }
    for (const Square obstacle : places) {
        const Distances round(board, way, {obstacle}, hauler, effort);
        for (const Square box : places) {
            if (box != obstacle && std::ranges::count(round.from(box), Distances::never) >
                                       std::ranges::count(open.from(box), Distances::never)) {
                ++m_pairs[(obstacle * m_size) + box];
                ++m_pairs[(box * m_size) + obstacle];
            }
        }
    }
}

void Hindrance::lookAt(const std::vector<Square>& boxes) {
    std::ranges::fill(m_loads, 0);
    for (const Square box : boxes) {
        for (std::size_t square = 0; square < m_size; ++square) {
            m_loads[square] += m_pairs[(std::size_t{box} * m_size) + square];
        }
    }
    m_count = 0;
    for (const Square box : boxes) {
        m_count += m_loads[box];
    }
    m_count /= 2;
}

int Hindrance::countAfter(Square from, Square to) const {
    return m_size == 0 ? 0 : m_count - m_loads[from] + m_loads[to] - m_pairs[(from * m_size) + to];
}

} // namespace tumblewick::sokoban
