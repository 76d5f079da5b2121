#include "level/heights.hpp"

namespace tumblewick {
namespace {

bool isStairs(const Blueprint& level, Cell cell, Direction uphill) {
    return level.cells.contains(cell) && level.tileAt(cell).behaviour() == Behaviour::Stairs &&
           level.tileAt(cell).direction() == uphill;
}

void settleFlight(const Blueprint& level, Cell lowest, Grid<std::int16_t>& heights) {
    const Direction uphill = level.tileAt(lowest).direction();
    const Cell foot = neighbour(lowest, opposite(uphill));
    if (!heights.contains(foot) || isStairs(level, foot, uphill)) {
        return;
    }
    int reached = level.tileAt(foot).has(Trait::Ground) ? heights[foot] : heights[lowest];
    for (Cell cell = lowest; isStairs(level, cell, uphill); cell = neighbour(cell, uphill)) {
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
        if (level.tileAt(cell).behaviour() == Behaviour::Stairs) {
            settleFlight(level, cell, heights);
        }
    }
    return heights;
}

} // namespace tumblewick
