#pragma once

#include "model/item.hpp"

namespace tumblewick::editor {

/// A way to shift, turn or mirror cells: where the cell 0,0 goes, and where steps east and south then lead.
struct Placement {
    Cell origin;
    Direction east = Direction::East;
    Direction south = Direction::South;

    static constexpr Placement quarterTurn() { return {{}, Direction::South, Direction::West}; }
    static constexpr Placement quarterTurnBack() { return {{}, Direction::North, Direction::East}; }
    static constexpr Placement mirrorAcross() { return {{}, Direction::West, Direction::South}; }
    static constexpr Placement mirrorDown() { return {{}, Direction::East, Direction::North}; }

    bool isMirror() const { return turnedRight(east) != south; }

    Cell operator()(Cell cell) const;
    Direction operator()(Direction direction) const;
    CellBox operator()(const CellBox& box) const;

    /// With its cell, its route, and whatever says which way it points or turns, all to match.
    Item operator()(const Item& item) const;

    /// The same turn, shifted to put the box's top left at this cell.
    Placement putting(const CellBox& box, Cell topLeft) const;
};

/// The `corner` that joins two sides at a right angle, such as "ne".
std::string cornerJoining(Direction one, Direction other);

/// Empty if it has none, or one that cannot be read.
std::vector<Cell> routeOf(const Item& item);

Item withRoute(const Item& item, const std::vector<Cell>& route);

/// With the stops of its route, if it has one, moved on to the map.
Item withRouteInside(const Item& item, const CellBox& map);

} // namespace tumblewick::editor
