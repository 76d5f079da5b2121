#include "boards/gem_dealing.hpp"

#include <utility>

// Drawing whole boards until one is good would take for ever with few kinds or long matches. So a move is
// planted first, and then the matches are mended one gem at a time.
namespace tumblewick {
namespace {

constexpr int dealingAttempts = 24;
constexpr int mendingRounds = 60;

/// Cells that are one swap short of a match, if they hold like gems.
using Planting = std::vector<Cell>;

void addPlantings(const BoardGrid& grid, const std::vector<Cell>& line, std::vector<Planting>& plantings) {
    for (std::size_t gap = 0; gap < line.size(); ++gap) {
        for (const Direction side : allDirections) {
            const Cell feeder = neighbour(line[gap], side);
            if (isGem(grid.at(feeder)) && std::ranges::find(line, feeder) == line.end()) {
                plantings.push_back(line);
                plantings.back()[gap] = feeder;
            }
        }
    }
}

std::vector<Planting> plantingsIn(const BoardGrid& grid, int length) {
    std::vector<Planting> plantings;
    for (const Cell first : grid.box().cells()) {
        for (const Direction way : {Direction::East, Direction::South}) {
            std::vector<Cell> line;
            for (Cell cell = first; std::ssize(line) < length && isGem(grid.at(cell));
                 cell = neighbour(cell, way)) {
                line.push_back(cell);
            }
            if (std::ssize(line) == length) {
                addPlantings(grid, line, plantings);
            }
        }
    }
    return plantings;
}

template <class List>
auto randomItemOf(const List& list, Random& random) {
    return list[random.below(static_cast<int>(list.size()))];
}

std::vector<Cell> gemCellsBesides(const BoardGrid& grid, const Planting& planting) {
    std::vector<Cell> cells;
    for (const Cell cell : grid.box().cells()) {
        if (isGem(grid.at(cell)) && std::ranges::find(planting, cell) == planting.end()) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// Calls `change` with each loose cell that is in a match, until there is none. False if that does not
/// happen.
template <class Change>
bool mend(const BoardGrid& grid, const std::vector<Cell>& loose, int length, Change change) {
    for (int round = 0; round < mendingRounds; ++round) {
        bool isClean = true;
        for (const Cell cell : loose) {
            if (linesThrough(grid, cell, length) > 0) {
                isClean = false;
                change(cell);
            }
        }
        if (isClean) {
            return matchesIn(grid, length).empty();
        }
    }
    return false;
}

} // namespace

std::optional<BoardGrid> dealt(BoardGrid grid, std::string_view kinds, int length, Random& random) {
    if (kinds.size() < 2) {
        return std::nullopt;
    }
    std::ranges::replace_if(grid.cells, [](char cell) { return cell != fixedBlock; }, kinds.front());
    const std::vector<Planting> plantings = plantingsIn(grid, length);
    for (int attempt = 0; attempt < dealingAttempts && !plantings.empty(); ++attempt) {
        const Planting planting = randomItemOf(plantings, random);
        const std::vector<Cell> loose = gemCellsBesides(grid, planting);
        const char planted = randomItemOf(kinds, random);
        for (const Cell cell : planting) {
            grid[cell] = planted;
        }
        for (const Cell cell : loose) {
            grid[cell] = randomItemOf(kinds, random);
        }
        const auto change = [&](Cell cell) {
            const int before = linesThrough(grid, cell, length);
            const char old = std::exchange(grid[cell], randomItemOf(kinds, random));
            grid[cell] = linesThrough(grid, cell, length) > before ? old : grid[cell];
        };
        if (mend(grid, loose, length, change)) {
            return grid;
        }
    }
    return std::nullopt;
}

std::optional<BoardGrid> shuffled(const BoardGrid& grid, int length, Random& random) {
    std::string plentiful;
    for (char kind = '0'; isGem(kind); ++kind) {
        if (std::ranges::count(grid.cells, kind) >= length) {
            plentiful += kind;
        }
    }
    const std::vector<Planting> plantings =
        plentiful.empty() ? std::vector<Planting>() : plantingsIn(grid, length);
    for (int attempt = 0; attempt < dealingAttempts && !plantings.empty(); ++attempt) {
        const Planting planting = randomItemOf(plantings, random);
        const std::vector<Cell> loose = gemCellsBesides(grid, planting);
        const char planted = randomItemOf(plentiful, random);
        std::vector<char> gems;
        std::ranges::copy_if(grid.cells, std::back_inserter(gems), isGem);
        BoardGrid mixed = grid;
        for (const Cell cell : planting) {
            mixed[cell] = planted;
            gems.erase(std::ranges::find(gems, planted));
        }
        random.shuffle(gems);
        for (std::size_t gem = 0; gem < loose.size(); ++gem) {
            mixed[loose[gem]] = gems[gem];
        }
        const auto change = [&](Cell cell) {
            const Cell other = randomItemOf(loose, random);
            const int before = linesThroughBoth(mixed, cell, other, length);
            std::swap(mixed[cell], mixed[other]);
            if (linesThroughBoth(mixed, cell, other, length) > before) {
                std::swap(mixed[cell], mixed[other]);
            }
        };
        if (mend(mixed, loose, length, change)) {
            return mixed;
        }
    }
    return std::nullopt;
}

} // namespace tumblewick
