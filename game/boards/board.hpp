#pragma once

#include "base/fields.hpp"
#include "base/grid.hpp"
#include "base/names.hpp"
#include "base/random.hpp"

#include <span>

// What all kinds of board share. Nothing in this library knows of levels, heroes or drawing.
namespace tumblewick {

constexpr char emptyCell = '.';
constexpr char fixedBlock = '#';
constexpr Cell noCell{-1, -1};

/// A board's cells as the characters that a level paints them with.
struct BoardGrid {
    std::int32_t columns = 0;
    std::string cells; ///< In reading order.

    static BoardGrid filled(int columns, int rows, char cell) {
        return {columns, std::string(static_cast<std::size_t>(columns) * rows, cell)};
    }

    int rows() const { return columns == 0 ? 0 : static_cast<int>(cells.size()) / columns; }
    CellBox box() const { return {{}, {columns, rows()}}; }
    std::size_t indexOf(Cell cell) const { return (static_cast<std::size_t>(cell.y) * columns) + cell.x; }

    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < columns && indexOf(cell) < cells.size();
    }

    /// Beyond the edges it is all fixed blocks.
    char at(Cell cell) const { return contains(cell) ? cells[indexOf(cell)] : fixedBlock; }
    char& operator[](Cell cell) { return cells[indexOf(cell)]; }

    std::vector<std::string> lines() const;

    bool operator==(const BoardGrid&) const = default;
};

enum class BoardResult : std::uint8_t { Playing, Won, Lost };

/// What a player can tell a board to do.
enum class OrderKind : std::uint8_t {
    Swap,
    Left,
    Right,
    Down,
    Rotate,
    Drop,
    // These only move a match board's cursor and marks:
    Cursor,
    Pick,
    Hint,
    // For a card table:
    Play,
    Draw,
    Discard,
    EndTurn,
};
inline constexpr auto orderNames =
    namesOf<OrderKind>("swap", "left", "right", "down", "rotate", "drop", "cursor", "pick", "hint", "play",
                       "draw", "discard", "end_turn");

constexpr bool isForCards(OrderKind kind) {
    return kind >= OrderKind::Play;
}

struct BoardOrder {
    OrderKind kind = OrderKind::Swap;
    Cell cell;
    Cell other; ///< Of a swap.
    // See cards/orders.hpp. The last two may be left to the table.
    std::int32_t card = -1;
    std::int32_t pile = -1; ///< The zone of a play, or the deck of a draw.
    std::int32_t target = -1;

    bool operator==(const BoardOrder&) const = default;
};

/// As the move notation has it, such as "swap 0 1 1 1".
std::string toText(const BoardOrder& order);

/// Such as "0,1 1,1".
std::string cellsText(std::span<const Cell> cells);

/// Something that happened on a board.
struct BoardNote {
    enum class Kind : std::uint8_t {
        Swapped, ///< `value` is the swaps so far.
        Nudged,
        Pointed,
        Matched, ///< One group of gems: `value` is their kind.
        Cleared, ///< All that go at once: `value` is how many gems or rows.
        Chained, ///< `value` is the chain's length.
        Scored,  ///< `value` is the points.
        Settled,
        Shuffled,
        Slid,
        Turned,
        Locked,    ///< `value` is how many rows the piece was dropped.
        LeveledUp, ///< `value` is by how many.
        Won,
        Lost,
    };

    Kind kind = Kind::Swapped;
    std::int64_t value = 0;
    std::vector<Cell> cells;
};

using BoardNotes = std::vector<BoardNote>;

/// Scores stop here, so that they never overflow.
constexpr std::int64_t highestBoardScore = 1'000'000'000;

TUMBLEWICK_FIELDS(Cell, x, y)
TUMBLEWICK_FIELDS(Random, state)
TUMBLEWICK_FIELDS(BoardGrid, columns, cells)

} // namespace tumblewick
