#include "boards/gem_patterns.hpp"

namespace tumblewick {
namespace {

int likeGemsBeyond(const BoardGrid& grid, Cell cell, Direction way, int most) {
    int count = 0;
    for (Cell next = neighbour(cell, way); count < most && grid.at(next) == grid.at(cell);
         next = neighbour(next, way)) {
        ++count;
    }
    return count;
}

} // namespace

int linesThrough(const BoardGrid& grid, Cell cell, int length) {
    if (!isGem(grid.at(cell))) {
        return 0;
    }
    int lines = 0;
    for (const Direction way : {Direction::East, Direction::South}) {
        const int run = 1 + likeGemsBeyond(grid, cell, way, length - 1) +
                        likeGemsBeyond(grid, cell, opposite(way), length - 1);
        lines += std::max(run - length + 1, 0);
    }
    return lines;
}

int linesThroughBoth(const BoardGrid& grid, Cell first, Cell second, int length) {
    return linesThrough(grid, first, length) + linesThrough(grid, second, length);
}

std::vector<std::vector<Cell>> matchesIn(const BoardGrid& grid, int length) {
    BoardGrid matched = grid;
    for (const Cell cell : grid.box().cells()) {
        matched[cell] = linesThrough(grid, cell, length) > 0 ? grid.at(cell) : emptyCell;
    }
    std::vector<std::vector<Cell>> groups;
    for (const Cell first : grid.box().cells()) {
        if (matched.at(first) == emptyCell) {
            continue;
        }
        std::vector<Cell>& group = groups.emplace_back(1, first);
        matched[first] = emptyCell;
        for (std::size_t done = 0; done < group.size(); ++done) {
            for (const Direction way : allDirections) {
                if (const Cell next = neighbour(group[done], way); matched.at(next) == grid.at(first)) {
                    matched[next] = emptyCell;
                    group.push_back(next);
                }
            }
        }
        std::ranges::sort(group, ReadingOrder());
    }
    return groups;
}

bool areNeighbouringGems(const BoardGrid& grid, Cell first, Cell second) {
    return isGem(grid.at(first)) && isGem(grid.at(second)) && stepsBetween(first, second) == 1;
}

std::vector<BoardOrder> swapsIn(BoardGrid grid, std::optional<int> length) {
    std::vector<BoardOrder> swaps;
    for (const Cell cell : grid.box().cells()) {
        for (const Direction way : {Direction::East, Direction::South}) {
            const Cell other = neighbour(cell, way);
            if (!areNeighbouringGems(grid, cell, other)) {
                continue;
            }
            std::swap(grid[cell], grid[other]);
            if (!length || linesThroughBoth(grid, cell, other, *length) > 0) {
                swaps.push_back({OrderKind::Swap, cell, other});
            }
            std::swap(grid[cell], grid[other]);
        }
    }
    return swaps;
}

} // namespace tumblewick
