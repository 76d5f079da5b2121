#pragma once

#include "rules/world.hpp"

// The search for plain Sokoban. docs/solver.md describes the method.
namespace tumblewick::sokoban {

/// A cell that the hero could reach if there were no boxes, numbered from 1. All else is the one wall.
using Square = std::uint16_t;
constexpr Square wall = 0;

/// A Direction, as an index.
using Side = std::uint8_t;
constexpr Side sideCount = 4;

constexpr Side facingSide(Side side) {
    return side ^ 2U;
}

/// A bit for each side.
using Sides = std::uint8_t;

constexpr Sides onlySide(Side side) {
    return static_cast<Sides>(1U << side);
}

constexpr bool hasSide(Sides sides, Side side) {
    return (sides & onlySide(side)) != 0;
}

/// A flag for each square. Bytes are several times faster here than the bits of a vector<bool>.
class SquareSet {
public:
    explicit SquareSet(std::size_t size = 0) : m_flags(size) {}

    bool has(Square square) const { return m_flags[square] == Flag::In; }
    void add(Square square) { m_flags[square] = Flag::In; }
    void remove(Square square) { m_flags[square] = Flag::Out; }
    void clear() { std::ranges::fill(m_flags, Flag::Out); }

    void addAll(const std::vector<Square>& squares) {
        for (const Square square : squares) {
            add(square);
        }
    }

    /// Makes it hold the wall and these boxes.
    void block(const std::vector<Square>& boxes) {
        clear();
        add(wall);
        addAll(boxes);
    }

private:
    enum class Flag : std::uint8_t { Out, In }; // Not a char, which the compiler must take to alias anything.

    std::vector<Flag> m_flags;
};

struct Position {
    std::vector<Square> boxes; ///< In order.
    Square hero = wall;

    void moveBox(Square from, Square to);
};

/// The box on `from` goes one square toward `side`.
struct Push {
    Square from = wall;
    Side side = 0;
};

using Pushes = std::vector<Push>;

/// A search pushes boxes from the start to the goals, or pulls them from the goals to the start.
enum class Way : std::uint8_t { Push, Pull };

constexpr Way reverseOf(Way way) {
    return way == Way::Push ? Way::Pull : Way::Push;
}

struct Board {
    std::vector<std::array<Square, sideCount>> next; ///< By square. All the wall's neighbours are the wall.
    std::vector<Cell> cells;                         ///< By square.
    std::vector<std::uint64_t> keys;                 ///< By square: random, for hashing.
    std::vector<Square> goals;                       ///< In order.
    Position start;
    bool hasGoalOutOfReach = false;

    Square size() const { return static_cast<Square>(next.size()); } ///< With the wall.

    const std::vector<Square>& sourcesOf(Way way) const { return way == Way::Push ? start.boxes : goals; }
    const std::vector<Square>& targetsOf(Way way) const { return sourcesOf(reverseOf(way)); }

    std::uint64_t hashOf(const std::vector<Square>& boxes) const;
    std::uint64_t hashOf(const Position& position) const;

    void apply(Push push, Position& position) const;
};

/// Nothing unless the world is at rest and plays exactly as Sokoban does, with no box to spare.
std::optional<Board> boardOf(const World& world);

} // namespace tumblewick::sokoban
