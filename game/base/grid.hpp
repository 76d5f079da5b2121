#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace tumblewick {

enum class Direction : std::uint8_t { North, East, South, West };

inline constexpr std::array allDirections{Direction::North, Direction::East, Direction::South,
                                          Direction::West};

constexpr std::string_view nameOf(Direction direction) {
    constexpr std::array<std::string_view, 4> names{"north", "east", "south", "west"};
    return names.at(static_cast<std::size_t>(direction));
}

constexpr std::optional<Direction> directionNamed(std::string_view name) {
    for (const Direction direction : allDirections) {
        if (nameOf(direction) == name) {
            return direction;
        }
    }
    return std::nullopt;
}

constexpr Direction turnedRight(Direction direction) {
    return static_cast<Direction>((static_cast<int>(direction) + 1) % 4);
}

constexpr Direction opposite(Direction direction) {
    return turnedRight(turnedRight(direction));
}

constexpr Direction turnedLeft(Direction direction) {
    return turnedRight(opposite(direction));
}

/// x grows east and y grows south.
struct Cell {
    std::int32_t x = 0;
    std::int32_t y = 0;

    bool operator==(const Cell&) const = default;
    constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    constexpr Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
};

struct ReadingOrder {
    bool operator()(Cell one, Cell other) const {
        return one.y != other.y ? one.y < other.y : one.x < other.x;
    }
};

/// A point of the level's floor, in cells. Only for showing and sounding; the rules use no fractions.
struct Spot {
    float x = 0;
    float y = 0;

    bool operator==(const Spot&) const = default;
};

/// How many steps apart they are, with nothing in the way.
constexpr int stepsBetween(Cell one, Cell other) {
    const Cell gap = one - other;
    return std::max(gap.x, -gap.x) + std::max(gap.y, -gap.y);
}

constexpr Cell neighbour(Cell cell, Direction direction) {
    constexpr std::array<Cell, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    const Cell offset = offsets[static_cast<std::size_t>(direction)];
    return {cell.x + offset.x, cell.y + offset.y};
}

/// Which way `to` lies from `from`, if they differ and share a row or a column.
constexpr std::optional<Direction> directionBetween(Cell from, Cell to) {
    if ((from.x == to.x) == (from.y == to.y)) {
        return std::nullopt;
    }
    if (from.y == to.y) {
        return to.x > from.x ? Direction::East : Direction::West;
    }
    return to.y > from.y ? Direction::South : Direction::North;
}

/// The cells of a rectangle in reading order, for range-based loops.
class CellRange {
public:
    struct Iterator {
        Cell cell;
        int left = 0;
        int right = 0;

        Cell operator*() const { return cell; }
        bool operator==(const Iterator&) const = default;
        Iterator& operator++() {
            if (++cell.x == right) {
                cell = {left, cell.y + 1};
            }
            return *this;
        }
    };

    /// `end` is one past the last column and row.
    CellRange(Cell first, Cell end) : m_first(first), m_end(end) {}

    Iterator begin() const {
        const bool empty = m_first.x >= m_end.x || m_first.y >= m_end.y;
        return empty ? end() : Iterator{m_first, m_first.x, m_end.x};
    }
    Iterator end() const { return {{m_first.x, m_end.y}, m_first.x, m_end.x}; }

private:
    Cell m_first;
    Cell m_end;
};

/// A rectangle of cells; `end` is one past the last column and row.
struct CellBox {
    Cell first;
    Cell end;

    int width() const { return end.x - first.x; }
    int height() const { return end.y - first.y; }
    bool isEmpty() const { return width() <= 0 || height() <= 0; }
    CellRange cells() const { return {first, end}; }

    bool contains(Cell cell) const {
        return cell.x >= first.x && cell.y >= first.y && cell.x < end.x && cell.y < end.y;
    }

    /// The box must not be empty.
    Cell nearestTo(Cell cell) const {
        return {std::clamp(cell.x, first.x, end.x - 1), std::clamp(cell.y, first.y, end.y - 1)};
    }

    CellBox within(const CellBox& other) const {
        return {{std::max(first.x, other.first.x), std::max(first.y, other.first.y)},
                {std::min(end.x, other.end.x), std::min(end.y, other.end.y)}};
    }

    CellBox grown(int reach) const { return {first - Cell{reach, reach}, end + Cell{reach, reach}}; }

    CellBox including(Cell cell) const {
        if (isEmpty()) {
            return around(cell, 0);
        }
        return {{std::min(first.x, cell.x), std::min(first.y, cell.y)},
                {std::max(end.x, cell.x + 1), std::max(end.y, cell.y + 1)}};
    }

    static CellBox around(Cell cell, int reach) { return CellBox{cell, cell + Cell{1, 1}}.grown(reach); }
    static CellBox spanning(Cell corner, Cell other) { return around(corner, 0).including(other); }

    bool operator==(const CellBox&) const = default;
};

template <class Value>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, const Value& value = {})
        : m_width(width), m_height(height), m_values(static_cast<std::size_t>(width) * height, value) {}

    int width() const { return m_width; }
    int height() const { return m_height; }
    CellBox box() const { return {{0, 0}, {m_width, m_height}}; }
    CellRange cells() const { return box().cells(); }

    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < m_width && cell.y < m_height;
    }

    decltype(auto) operator[](Cell cell) { return m_values[indexOf(cell)]; }
    decltype(auto) operator[](Cell cell) const { return m_values[indexOf(cell)]; }

    bool operator==(const Grid&) const = default;

private:
    std::size_t indexOf(Cell cell) const {
        assert(contains(cell));
        return (static_cast<std::size_t>(cell.y) * m_width) + cell.x;
    }

    int m_width = 0;
    int m_height = 0;
    std::vector<Value> m_values;
};

/// Marks every cell that can be walked to from one of `starts` by steps for which `isOpen(from, to)` holds.
template <class IsOpen>
Grid<bool> floodFill(int width, int height, std::vector<Cell> starts, IsOpen isOpen) {
    Grid<bool> reached(width, height, false);
    for (const Cell start : starts) {
        reached[start] = true;
    }
    while (!starts.empty()) {
        const Cell cell = starts.back();
        starts.pop_back();
        for (const Direction direction : allDirections) {
            const Cell next = neighbour(cell, direction);
            if (reached.contains(next) && !reached[next] && isOpen(cell, next)) {
                reached[next] = true;
                starts.push_back(next);
            }
        }
    }
    return reached;
}

} // namespace tumblewick
