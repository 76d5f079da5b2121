#pragma once

#include "solver/effort.hpp"
#include "solver/sokoban/board.hpp"

namespace tumblewick::sokoban {

/// Where boxes count as having left the board, when an order is worked out by emptying the targets.
enum class Sinks : std::uint8_t {
    None,     ///< No order: every box on a target counts.
    Any,      ///< Any square that a box comes from.
    Farthest, ///< The half of those that lie farthest from the targets.
};

struct Packing {
    int left = 0;  ///< Boxes that have yet to be placed in their turn.
    int early = 0; ///< Boxes on targets whose turn has not come.
};

/// An order in which the targets can be filled without shutting each other off. It is a list of phases, each
/// of which fills some squares, or moves a box on from where it was parked.
class PackingOrder {
public:
    PackingOrder(const Board& board, Way way, Sinks sinks, Effort& effort);

    void lookAt(const std::vector<Square>& boxes);

    /// Of the boxes that it last looked at, once one has moved. From the wall to the wall is no move.
    Packing after(Square from, Square to) const;

private:
    struct Phase {
        SquareSet filled; ///< By its end.
        int size = 0;
        int score = 0;   ///< The boxes placed by then.
        int missing = 0; ///< In the position that was last looked at.
    };

    std::vector<Phase> m_phases;
};

} // namespace tumblewick::sokoban
