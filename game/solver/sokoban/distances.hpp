#pragma once

#include "solver/effort.hpp"
#include "solver/sokoban/hauls.hpp"

#include <span>

namespace tumblewick::sokoban {

/// The fewest pushes, or pulls, from each square to each target, for a box that has the floor to itself.
class Distances {
public:
    static constexpr std::uint16_t never = UINT16_MAX;

    /// `frozen` are boxes on targets that will not move again, and so are walls.
    Distances(const Board& board, Way way, const std::vector<Square>& frozen, Hauler& hauler, Effort& effort);

    /// In the order of the targets.
    std::span<const std::uint16_t> from(Square square) const {
        return std::span(m_lengths).subspan(square * m_targets, m_targets);
    }

    /// Those from which a target that is still open can be reached. The others are the dead squares.
    const SquareSet& alive() const { return m_alive; }

    std::size_t bytes() const { return m_lengths.size() * sizeof(std::uint16_t); }

private:
    std::size_t m_targets;
    std::pmr::vector<std::uint16_t> m_lengths;
    SquareSet m_alive;
};

} // namespace tumblewick::sokoban
