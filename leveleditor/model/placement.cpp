#include "model/placement.hpp"

#include <fmt/core.h>

namespace tumblewick::editor {
namespace {

bool runsAcross(Direction direction) {
    return direction == Direction::East || direction == Direction::West;
}

/// Leaves the item alone if the value is the same or is not one of its choices.
Item withChoice(const Item& item, std::string_view name, const std::string& value) {
    const Property* property = item.property(name);
    const bool changes = property != nullptr && parseValue(*property, value) && item.text(name) != value;
    return changes ? item.with(name, value) : item;
}

Item withSwapped(const Item& item, std::string_view name, const std::string& one, const std::string& other) {
    const std::string present = item.text(name);
    if (present != one && present != other) {
        return item;
    }
    return withChoice(item, name, present == one ? other : one);
}

Item turned(Item item, const Placement& placement) {
    for (const Direction direction : allDirections) {
        if (item.text("dir") == nameOf(direction)) {
            item = withChoice(item, "dir", std::string(nameOf(placement(direction))));
            break;
        }
    }
    for (const Direction side : allDirections) {
        if (item.text("corner") == cornerJoining(side, turnedRight(side))) {
            item = withChoice(item, "corner", cornerJoining(placement(side), placement(turnedRight(side))));
            break;
        }
    }
    const std::string forward = cornerJoining(placement(Direction::North), placement(Direction::East));
    if (forward == "nw" || forward == "se") {
        item = withSwapped(item, "slant", "forward", "back");
    }
    return placement.isMirror() ? withSwapped(item, "turn", "left", "right") : item;
}

} // namespace

Cell Placement::operator()(Cell cell) const {
    const Cell across = neighbour({}, east);
    const Cell down = neighbour({}, south);
    return origin + Cell{(cell.x * across.x) + (cell.y * down.x), (cell.x * across.y) + (cell.y * down.y)};
}

Direction Placement::operator()(Direction direction) const {
    const Direction along = runsAcross(direction) ? east : south;
    return direction == Direction::East || direction == Direction::South ? along : opposite(along);
}

CellBox Placement::operator()(const CellBox& box) const {
    return CellBox::spanning((*this)(box.first), (*this)(box.end - Cell{1, 1}));
}

Item Placement::operator()(const Item& item) const {
    Item placed = turned(item, *this);
    if (item.cell() && item.canSpread() && (east != Direction::East || south != Direction::South)) {
        placed = placed.over((*this)(item.area()));
    } else if (const std::optional<Cell> cell = item.cell()) {
        placed = placed.at((*this)(*cell));
    }
    std::vector<Cell> route = routeOf(item);
    for (Cell& stop : route) {
        stop = (*this)(stop);
    }
    return route == routeOf(item) ? placed : withRoute(placed, route);
}

Placement Placement::putting(const CellBox& box, Cell topLeft) const {
    return {origin + topLeft - (*this)(box).first, east, south};
}

std::string cornerJoining(Direction one, Direction other) {
    if (runsAcross(one)) {
        std::swap(one, other);
    }
    return {nameOf(one).front(), nameOf(other).front()};
}

std::vector<Cell> routeOf(const Item& item) {
    return item.type() == nullptr ? std::vector<Cell>() : item.piece().route().value_or(std::vector<Cell>());
}

Item withRoute(const Item& item, const std::vector<Cell>& route) {
    std::vector<std::string> stops;
    for (const Cell stop : route) {
        stops.push_back(fmt::format("{},{}", stop.x, stop.y));
    }
    return item.with("route", joined(stops, " "));
}

Item withRouteInside(const Item& item, const CellBox& map) {
    std::vector<Cell> route = routeOf(item);
    for (Cell& stop : route) {
        stop = map.nearestTo(stop);
    }
    return route == routeOf(item) ? item : withRoute(item, route);
}

} // namespace tumblewick::editor
