#include "solver/sokoban/judge.hpp"

namespace tumblewick::sokoban {

Judge::Judge(const Board& board, Way way, Effort& effort)
    : m_board(board), m_way(way), m_effort(effort), m_isTarget(board.size()), m_hauler(board),
      m_open(board, way, {}, m_hauler, effort), m_fixed(board.size()) {
    m_isTarget.addAll(board.targetsOf(way));
}

/// If the boxes that may yet be frozen were walls.
bool Judge::canMove(Square box) const {
    for (Side side = 0; side < sideCount; ++side) {
        const Square ahead = m_board.next[box][side];
        const Square forHero =
            m_way == Way::Push ? m_board.next[box][facingSide(side)] : m_board.next[ahead][side];
        if (!m_fixed.has(ahead) && !m_fixed.has(forHero) && everAlive().has(ahead)) {
            return true;
        }
    }
    return false;
}

// All are taken to be frozen, and those that can move are let go until no more can.
bool Judge::hasFrozenOffTarget(const std::vector<Square>& boxes) {
    m_fixed.block(boxes);
    m_frozen = boxes;
    const auto isLetGo = [this](Square box) {
        if (canMove(box)) {
            m_fixed.remove(box);
        }
        return !m_fixed.has(box);
    };
    while (std::erase_if(m_frozen, isLetGo) > 0) {
    }
    return !std::ranges::all_of(m_frozen, [this](Square box) { return isTarget(box); });
}

const Distances& Judge::distancesRoundFrozen() {
    if (m_frozen.empty()) {
        return m_open;
    }
    const std::uint64_t hash = m_board.hashOf(m_frozen);
    const std::size_t cacheBytes = m_effort.limits().bytes / 256;
    if (!m_roundFrozen.contains(hash) && m_roundFrozen.size() * m_open.bytes() > cacheBytes) {
        m_roundFrozen.clear();
    }
    return m_roundFrozen.try_emplace(hash, m_board, m_way, m_frozen, m_hauler, m_effort).first->second;
}

std::optional<int> Judge::lowerBound(const std::vector<Square>& boxes) {
    if (hasFrozenOffTarget(boxes)) {
        return std::nullopt;
    }
    m_distances = &distancesRoundFrozen();
    return m_matching.solve(boxes, *m_distances);
}

} // namespace tumblewick::sokoban
