#pragma once

#include "play/pilot.hpp"

namespace tumblewick {

/// The mouse, on the board in use. Cells count from the board's top left, and may be off it.
///
/// Gems are swapped by a drag, or by a click on each. A falling piece follows the pointer, and a click drops
/// it.
class BoardPointer {
public:
    /// The pilot must outlive this.
    explicit BoardPointer(Pilot& pilot) : m_pilot(pilot) {}

    /// Null if no board with cells is in use.
    const Piece* board() const;

    void press(Cell cell);
    void moveTo(Cell cell);
    void release() { m_held.reset(); }

private:
    bool isOnBoard(Cell cell) const {
        return board() != nullptr && board()->area().contains(board()->cell + cell);
    }

    Pilot& m_pilot;
    std::optional<Cell> m_held; ///< The gem that a drag would take.
};

} // namespace tumblewick
