#include "play/board_pointer.hpp"

#include <utility>

namespace tumblewick {

const Piece* BoardPointer::board() const {
    const View& view = m_pilot.frame().current;
    return view.boardInUse == none || tableInUse(view) != none ? nullptr
                                                               : &view.stage->level.objects[view.boardInUse];
}

void BoardPointer::press(Cell cell) {
    const View& view = m_pilot.frame().current;
    if (!isOnBoard(cell)) {
        return;
    }
    if (board()->behaviour() == Behaviour::MatchBoard) {
        const MatchState& state = view.matchBoards[view.stage->roleOf(*board()).board];
        const bool isSecondClick = state.hasPicked && areNeighbouringGems(state.grid, state.cursor, cell);
        m_held = isSecondClick ? std::nullopt : std::optional(cell);
        m_pilot.order({OrderKind::Pick, cell});
    } else {
        m_pilot.aimAt(cell.x);
        m_pilot.order({OrderKind::Drop});
    }
}

void BoardPointer::moveTo(Cell cell) {
    if (m_held && cell != *m_held) {
        // A quick drag may have gone further than the next cell.
        const Cell from = *std::exchange(m_held, std::nullopt);
        const Cell way = cell - from;
        const Cell step = std::abs(way.x) >= std::abs(way.y) ? Cell{std::clamp(way.x, -1, 1), 0}
                                                             : Cell{0, std::clamp(way.y, -1, 1)};
        m_pilot.order({OrderKind::Swap, from, from + step});
    } else if (isOnBoard(cell)) {
        m_pilot.aimAt(cell.x);
    }
}

} // namespace tumblewick
