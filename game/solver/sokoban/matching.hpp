#pragma once

#include "solver/sokoban/distances.hpp"

namespace tumblewick::sokoban {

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
    std::vector<std::size_t> m_owners; ///< By target. One more, at the end, is the box being placed.
    std::vector<int> m_slack;
    std::vector<std::size_t> m_cameFrom;
    std::vector<std::size_t> m_unvisited;
    std::vector<std::size_t> m_visited;
};

} // namespace tumblewick::sokoban
