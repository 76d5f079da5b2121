#include "play/board_controls.hpp"

#include "level/board_settings.hpp"

namespace tumblewick {
namespace {

/// Time to see how it ended, before the hero steps back.
constexpr int ticksBeforeLeaving = 80;

/// Whether the tap is the button that this setting names.
bool isAction(const Input& tap, const Piece& board, std::string_view setting) {
    return tap.command == (board.values.text(setting) == "fire" ? Command::Switch : Command::Use);
}

std::optional<BoardOrder> orderOfGemTap(const Piece& board, const MatchState& state, const Input& tap) {
    const bool picksByPointer = tap.command == Command::Order && tap.order.kind == OrderKind::Pick;
    if (tap.command == Command::Order && !picksByPointer) {
        return tap.order;
    }
    if (isAction(tap, board, "pick_action")) {
        return BoardOrder{state.hasPicked ? OrderKind::Cursor : OrderKind::Pick, state.cursor};
    }
    const std::optional<Direction> way = directionOf(tap.command);
    if (!way && !picksByPointer) {
        return std::nullopt;
    }
    const Cell cell = way ? neighbour(state.cursor, *way) : tap.order.cell;
    if (state.hasPicked && areNeighbouringGems(state.grid, state.cursor, cell)) {
        return BoardOrder{OrderKind::Swap, state.cursor, cell};
    }
    return state.grid.contains(cell)
               ? std::optional(BoardOrder{way ? OrderKind::Cursor : OrderKind::Pick, cell})
               : std::nullopt;
}

std::optional<BoardOrder> orderOfBlockTap(const Piece& board, const Input& tap) {
    constexpr std::array ofDirections{OrderKind::Rotate, OrderKind::Right, OrderKind::Down, OrderKind::Left};
    if (tap.command == Command::Order) {
        return tap.order;
    }
    if (const std::optional<Direction> way = directionOf(tap.command)) {
        return BoardOrder{ofDirections.at(static_cast<std::size_t>(*way))};
    }
    if (isAction(tap, board, "drop_action")) {
        return BoardOrder{OrderKind::Drop};
    }
    return isAction(tap, board, "rotate_action") ? std::optional(BoardOrder{OrderKind::Rotate})
                                                 : std::nullopt;
}

} // namespace

std::optional<Input> BoardControls::next(const World& world, std::int32_t board, std::deque<Input>& taps,
                                         const std::vector<Direction>& held) {
    const Piece& piece = *world.stage->layout.elements[board].piece;
    const std::int32_t number = world.stage->boardNumberOf(board);
    const bool isOver = world.state.elements[board].latched;
    m_ticksOver = isOver ? m_ticksOver + 1 : 0;
    if (isOver) { // What was meant for the board must not walk the hero off.
        std::erase_if(taps, [](const Input& tap) { return tap.command != Command::Back; });
    }
    if (!taps.empty() && (taps.front().command == Command::Back || isForRoom(taps.front().command))) {
        const Input tap = taps.front();
        taps.pop_front();
        return tap;
    }
    if (isOver) {
        return m_ticksOver == ticksBeforeLeaving ? std::optional(Input{Command::Back}) : std::nullopt;
    }
    std::optional<BoardOrder> order;
    if (piece.behaviour() == Behaviour::FallingBoard) {
        order = orderForBlocks(piece, world.state.fallingBoards[number], taps, held);
    } else if (!taps.empty()) {
        order = orderOfGemTap(piece, world.state.matchBoards[number], taps.front());
        if (order && !canTake(world, {.command = Command::Order, .element = board, .order = *order})) {
            return std::nullopt;
        }
        taps.pop_front();
    }
    return order ? std::optional(Input{.command = Command::Order, .element = board, .order = *order})
                 : std::nullopt;
}

std::optional<BoardOrder> BoardControls::slideToAim(const FallingState& state) const {
    const auto [left, right] = std::ranges::minmax(state.piece.cells(), {}, &Cell::x);
    const int away = m_aim ? *m_aim - ((left.x + right.x) / 2) : 0;
    if (away == 0 || !state.piece.moved({away < 0 ? -1 : 1, 0}).fitsIn(state.grid)) {
        return std::nullopt;
    }
    return BoardOrder{away < 0 ? OrderKind::Left : OrderKind::Right};
}

std::optional<BoardOrder> BoardControls::orderForBlocks(const Piece& board, const FallingState& state,
                                                        std::deque<Input>& taps,
                                                        const std::vector<Direction>& held) {
    m_ticksToSlide = std::max(m_ticksToSlide - 1, 0);
    m_ticksToFall = std::max(m_ticksToFall - 1, 0);
    if (!state.takesOrders()) {
        return std::nullopt;
    }
    if (const std::optional<BoardOrder> slide = slideToAim(state)) {
        return slide;
    }
    if (!taps.empty()) {
        const std::optional<BoardOrder> order = orderOfBlockTap(board, taps.front());
        taps.pop_front();
        if (order && order->kind == OrderKind::Down) {
            m_ticksToFall = ticksOfSetting(board, "soft_drop_time");
        } else if (order && order->kind <= OrderKind::Right) {
            m_ticksToSlide = ticksOfSetting(board, "repeat_delay");
        }
        return order;
    }
    const auto sideways = std::find_if(held.rbegin(), held.rend(), [](Direction way) {
        return way == Direction::East || way == Direction::West;
    });
    if (sideways != held.rend() && m_ticksToSlide == 0 &&
        state.piece.moved(neighbour({}, *sideways)).fitsIn(state.grid)) {
        m_ticksToSlide = ticksOfSetting(board, "repeat_every");
        return BoardOrder{*sideways == Direction::West ? OrderKind::Left : OrderKind::Right};
    }
    if (std::ranges::count(held, Direction::South) > 0 && m_ticksToFall == 0 &&
        state.piece.moved({0, 1}).fitsIn(state.grid)) {
        m_ticksToFall = ticksOfSetting(board, "soft_drop_time");
        return BoardOrder{OrderKind::Down};
    }
    return std::nullopt;
}

} // namespace tumblewick
