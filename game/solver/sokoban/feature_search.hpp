#pragma once

#include "solver/sokoban/advisor.hpp"
#include "solver/sokoban/meetings.hpp"
#include "solver/sokoban/position_store.hpp"

#include <map>

namespace tumblewick::sokoban {

/// A feature-space search, after Shoham and Schaeffer's FESS. Positions are sorted into bins by a feature or
/// two, and the bins take turns, so that no one hope takes all the time.
class FeatureSearch {
public:
    FeatureSearch(const Board& board, const Strategy& strategy, Meetings& meetings, Effort& effort);

    /// Tries one more move.
    void step();

    /// Every position that is not lost has been seen, so there is no solution.
    bool isExhausted() const { return !isSolved() && m_bins.empty(); }
    bool isSolved() const { return m_last != noNode; }

    /// It reads the search that this one met, which must be standing still.
    Pushes solution() const;

private:
    struct Node {
        NodeNumber parent = noNode;
        Move move;
        std::uint32_t weight = 0; ///< Of all the moves that led here.
        std::uint32_t bin = 0;
        std::uint32_t nextMove = 0; ///< Into m_moves.
        std::uint32_t movesTried = 0;
        std::uint32_t movesListed = 0;
        bool hasMoreMoves = true;
    };

    /// A node, for the sake of its next move.
    struct Waiting {
        std::uint32_t weight = 0;
        NodeNumber node = noNode;
        std::uint64_t rank = 0;

        bool operator<(const Waiting& other) const {
            return std::tie(other.weight, other.rank, node) < std::tie(weight, rank, other.node);
        }
    };

    bool visit(NodeNumber parent, const Move& move);
    void listMoves(NodeNumber number);
    void enqueue(NodeNumber number);
    Pushes pushesTo(NodeNumber node) const;

    const Board& m_board;
    Way m_way;
    const Style& m_style;
    Meetings& m_meetings;
    Effort& m_effort;
    Advisor m_advisor;
    PositionStore m_positions;
    std::pmr::deque<Node> m_nodes; ///< As the positions.
    std::pmr::deque<Move> m_moves;
    std::pmr::map<std::uint32_t, std::pmr::vector<Waiting>> m_bins; ///< Heaps, none of them empty.
    std::uint32_t m_bin = 0; ///< Whose turn it is, or the next after that.
    Position m_position;
    NodeNumber m_last = noNode; ///< Of the solution.
    std::optional<Meetings::Visit> m_met;
};

} // namespace tumblewick::sokoban
