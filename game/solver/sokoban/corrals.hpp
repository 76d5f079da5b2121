#pragma once

#include "solver/sokoban/judge.hpp"
#include "solver/sokoban/regions.hpp"

#include <unordered_set>

// A corral is floor that boxes have fenced off from the hero.
namespace tumblewick::sokoban {

/// Finds a corral that must be opened some time, and whose fence can only be pushed inward, all of it now.
/// Any solution can be reordered to start with one of those pushes, so the other boxes need not be tried.
class CorralPicker {
public:
    CorralPicker(const Board& board, const Judge& judge);

    /// The fence of the one with the fewest pushes; or all the boxes, if there is none.
    const std::vector<Square>& boxesWorthPushing(const Position& position, const Regions& regions);

private:
    std::optional<int> pushesInto(int region);
    std::optional<int> pushesOf(Square box);
    void takeIn(Square square);

    const Board& m_board;
    const Judge& m_judge;
    const Regions* m_regions = nullptr;
    SquareSet m_inside; ///< The corral's floor and its fence.
    std::vector<Square> m_fence;
    bool m_needsOpening = false;
    std::vector<Square> m_best;
};

/// Proves positions lost by a small search with only the boxes round one corral.
class CorralProver {
public:
    CorralProver(const Board& board, Judge& judge, Effort& effort);

    /// Looks only at the corrals near the box that has just moved; the others were looked at before.
    bool isLost(const Position& position, const SquareSet& blocked, const Regions& regions, Square moved);

private:
    bool isLostBy(std::span<const Square> corral, Square hero, const SquareSet& blocked);
    bool staysShut(const Position& start);
    bool isOpened(const Position& position);
    void addPushes(const Position& position);

    const Board& m_board;
    Judge& m_judge;
    SquareSet m_zone; ///< A box that leaves it is taken off the board.
    Square m_emptyGoal = wall;
    SquareSet m_blocked;
    Regions m_regions;
    std::vector<Position> m_open;
    std::unordered_set<std::uint64_t> m_seen;
    std::pmr::unordered_map<std::uint64_t, bool> m_verdicts;
};

} // namespace tumblewick::sokoban
