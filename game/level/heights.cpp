#include "level/heights.hpp"

namespace tumblewick {
namespace {

bool isStairs(const Blueprint& level, Cell cell, Direction uphill) {
    return level.cells.contains(cell) && level.tileAt(cell).behaviour() == Behaviour::Stairs &&
           level.tileAt(cell).direction() == uphill;
}

std::int16_t writtenHeight(const Blueprint& level, Cell cell) {
    return static_cast<std::int16_t>(level.tileAt(cell).values.number("z"));
}

bool isLowestOfFlight(const Blueprint& level, Cell cell) {
    const Direction uphill = level.tileAt(cell).direction();
    return !isStairs(level, neighbour(cell, opposite(uphill)), uphill);
}

/// Reads only the heights as written, so flights can be settled in any order.
void settleFlight(const Blueprint& level, Cell lowest, Grid<std::int16_t>& heights) {
    const Direction uphill = level.tileAt(lowest).direction();
    const Cell foot = neighbour(lowest, opposite(uphill));
    const bool hasFoot = heights.contains(foot) && level.tileAt(foot).has(Trait::Ground);
    int reached = writtenHeight(level, hasFoot ? foot : lowest);
    for (Cell cell = lowest; isStairs(level, cell, uphill); cell = neighbour(cell, uphill)) {
        heights[cell] = writtenHeight(level, cell);
        if (heights[cell] == reached + 1) {
            --heights[cell];
        }
        reached = heights[cell] + 1;
    }
}

} // namespace

Grid<std::int16_t> heightsOf(const Blueprint& level) {
    std::vector<std::int16_t> ofTiles;
    ofTiles.reserve(level.tiles.size());
    for (const Piece& tile : level.tiles) {
        ofTiles.push_back(static_cast<std::int16_t>(tile.values.number("z")));
    }
    Grid<std::int16_t> heights(level.cells.width(), level.cells.height());
    for (const Cell cell : heights.cells()) {
        heights[cell] = ofTiles[level.cells[cell]];
    }
    for (const Cell cell : heights.cells()) {
        if (level.tileAt(cell).behaviour() == Behaviour::Stairs && isLowestOfFlight(level, cell)) {
            settleFlight(level, cell, heights);
        }
    }
    return heights;
}

void updateHeightsAround(Blueprint& level, Cell changed) {
    level.heights[changed] = writtenHeight(level, changed);
    for (Cell cell : CellBox::around(changed, 1).within(level.cells.box()).cells()) {
        if (level.tileAt(cell).behaviour() != Behaviour::Stairs) {
            continue;
        }
        while (!isLowestOfFlight(level, cell)) {
            cell = neighbour(cell, opposite(level.tileAt(cell).direction()));
        }
        settleFlight(level, cell, level.heights);
    }
}

} // namespace tumblewick
