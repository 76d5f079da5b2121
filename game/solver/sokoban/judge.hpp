#pragma once

#include "solver/sokoban/matching.hpp"

#include <unordered_map>

namespace tumblewick::sokoban {

/// Tells from the boxes alone that a position is lost, or how far at least it is from solved.
class Judge {
public:
    Judge(const Board& board, Way way, Effort& effort);

    /// Nothing if a box is frozen off its target, or the boxes cannot each have one. `boxes` must outlast any
    /// use of matching().
    std::optional<int> lowerBound(const std::vector<Square>& boxes);

    /// The quick part of that.
    bool hasFrozenOffTarget(const std::vector<Square>& boxes);

    // Of the last position that had a bound:
    const SquareSet& alive() const { return m_distances->alive(); }
    const Matching& matching() const { return m_matching; }

    /// On the empty floor.
    const SquareSet& everAlive() const { return m_open.alive(); }
    bool isTarget(Square square) const { return m_isTarget.has(square); }

private:
    bool canMove(Square box) const;
    const Distances& distancesRoundFrozen();

    const Board& m_board;
    Way m_way;
    Effort& m_effort;
    SquareSet m_isTarget;
    Hauler m_hauler;
    Distances m_open;
    std::unordered_map<std::uint64_t, Distances> m_roundFrozen; ///< By the hash of the frozen boxes.
    const Distances* m_distances = &m_open;
    Matching m_matching;
    SquareSet m_fixed;
    std::vector<Square> m_frozen;
};

} // namespace tumblewick::sokoban
