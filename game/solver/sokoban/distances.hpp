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

/// Gives each box a target of its own so that the distances add up to the least, by the Hungarian method.
class Matching {
public:
    /// That sum, which no solution can beat; or nothing if some box would be left without a target.
    std::optional<int> solve(const std::vector<Square>& boxes, const Distances& distances);

    /// A lower bound on the sum after one of those boxes, by its number, has gone to the square.
    int boundAfter(std::size_t box, Square square) const;

private:
    bool assign(std::size_t box);
    std::size_t relax(std::size_t target);

    const std::vector<Square>* m_boxes = nullptr;
    const Distances* m_distances = nullptr;
    int m_sum = 0;
    std::vector<int> m_boxPrices;
    std::vector<int> m_targetPrices;
    std::vector<std::size_t>
        m_owners; ///< By target. One more, at the end, holds the box that is being placed.
    std::vector<int> m_slack;
    std::vector<std::size_t> m_cameFrom;
    std::vector<std::size_t> m_unvisited;
    std::vector<std::size_t> m_visited;
};

} // namespace tumblewick::sokoban
