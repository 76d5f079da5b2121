#include "model/shapes.hpp"

#include <cstdlib>

namespace tumblewick::editor {

Cells pathBetween(Cell from, Cell to) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    Cells path{from};
    int stepsAcross = 0;
    int stepsDown = 0;
    while (path.back() != to) {
        // The line next crosses whichever edge is the smaller part of the way along.
        if (((2 * stepsAcross) + 1) * down < ((2 * stepsDown) + 1) * across) {
            path.push_back(neighbour(path.back(), to.x > from.x ? Direction::East : Direction::West));
            ++stepsAcross;
        } else {
            path.push_back(neighbour(path.back(), to.y > from.y ? Direction::South : Direction::North));
            ++stepsDown;
        }
    }
    return path;
}

Cells outlineBetween(Cell from, Cell to) {
    if (from.x == to.x || from.y == to.y) {
        return pathBetween(from, to);
    }
    Cells path{from};
    for (const Cell corner : {Cell{to.x, from.y}, to, Cell{from.x, to.y}, from}) {
        const Cells side = pathBetween(path.back(), corner);
        path.insert(path.end(), side.begin() + 1, side.end());
    }
    path.pop_back();
    return path;
}

Cells regionAround(Cell start, const CellBox& map, const std::function<bool(Cell)>& belongs) {
    const Grid<bool> reached =
        floodFill(map.width(), map.height(), {start}, [&](Cell /*from*/, Cell to) { return belongs(to); });
    Cells region;
    for (const Cell cell : reached.cells()) {
        if (reached[cell]) {
            region.push_back(cell);
        }
    }
    return region;
}

} // namespace tumblewick::editor
