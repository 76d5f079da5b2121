#pragma once

#include "solver/sokoban/clutter.hpp"
#include "solver/sokoban/corrals.hpp"
#include "solver/sokoban/strategy.hpp"

namespace tumblewick::sokoban {

/// One box taken any distance.
struct Move {
    Square from = wall;
    Square to = wall;
    Side heroSide = 0;
    std::uint8_t weight = 1; ///< 0 if it is advised.
    std::uint64_t rank = 0;  ///< Of the position that it leads to.

    void playOn(Position& position, const Board& board) const;
};

/// Looks at one position after another, for a search of one strategy. Call its functions in their order here.
class Advisor {
public:
    Advisor(const Board& board, const Strategy& strategy, Effort& effort);

    /// Moves the hero to the square that stands for the whole region.
    void lookAt(Position& position);

    /// `moved` is where a box has just come to, if any has.
    bool isLost(const Position& position, Square moved);

    const Features& measure(const Position& position);

    /// At most that many, best first. All of them together lose no solution.
    const std::vector<Move>& movesOf(const Position& position, std::size_t most);

private:
    struct Candidate {
        Move move;
        Features after;
        bool isLost = false;
    };

    bool canMove(Square box) const;
    int regionsAwayFrom(Square box) const;
    void addCandidates(std::size_t number, Square box);
    void follow(const Advice& advice, const Position& position);

    const Board& m_board;
    Way m_way;
    const Style& m_style;
    Judge m_judge;
    PackingOrder m_packing;
    std::optional<Hindrance> m_hindrance;
    CorralPicker m_picker;
    CorralProver m_prover;
    SquareSet m_blocked;
    Regions m_regions;
    Hauler m_hauler;
    int m_bound = 0;
    Features m_features;
    std::vector<Candidate> m_candidates;
    std::vector<Move> m_moves;
    Position m_trial;
};

} // namespace tumblewick::sokoban
