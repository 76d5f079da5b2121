#pragma once

#include "solver/sokoban/board.hpp"

namespace tumblewick::sokoban {

/// Where one box has got to, after any number of pushes or pulls.
struct Haul {
    Square square = wall;
    Side heroSide = 0;
    Sides sidesInReach = 0;
    std::uint16_t length = 0;
    std::uint32_t before = 0; ///< The haul that is one shorter.
};

/// Finds all that can be done with one box while the others stay where they are.
class Hauler {
public:
    explicit Hauler(const Board& board);

    /// Learns the ways round each free square. `blocked` leaves out the box, and must outlive the survey.
    void survey(const SquareSet& blocked);

    /// Likewise, but only where a walk from this square can go.
    void survey(const SquareSet& blocked, Square from);

    /// Shortest first, and so starting with the box where it is. It keeps to the `allowed` squares, if any.
    const std::vector<Haul>& haulsOf(Way way, Square box, Sides inReach, const SquareSet* allowed);

    /// The pushes of one of the last hauls. For pulls, the pushes that undo them.
    Pushes pushesOf(Way way, const Haul& haul) const;

    /// Into how many parts a box here would cut its region; 0 if it would fill it.
    int partsRound(Square square) const;

    /// How many squares the hero could reach after this haul.
    int roomAfter(const Haul& haul) const;

private:
    struct Visit {
        std::uint16_t order = 0; ///< From 1; 0 for a square that was not met.
        std::uint16_t low = 0;
        std::uint16_t size = 0; ///< Of its subtree.
        Square parent = wall;
        Square loop = wall; ///< Names the biconnected component of the link to its parent.
        Side nextSide = 0;
    };

    void forget(const SquareSet& blocked);
    void walkTree(Square root);
    Square loopOf(Square square, Side side) const;
    Sides sidesJoinedTo(Square square, Side side) const;

    const Board& m_board;
    const SquareSet* m_blocked = nullptr;
    std::vector<Visit> m_visits;
    std::vector<Square> m_inOrder;
    std::vector<Sides> m_seen;
    std::vector<Haul> m_hauls;
};

} // namespace tumblewick::sokoban
