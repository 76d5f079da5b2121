#pragma once

#include "boards/board.hpp"

// What lines up on a board of gems. `length` is always how many make a match.
namespace tumblewick {

constexpr int gemKinds = 10;

constexpr bool isGem(char cell) {
    return cell >= '0' && cell <= '9';
}

/// Below gemKinds.
constexpr int kindOfGem(char gem) {
    return gem - '0';
}

/// How many lines of `length` like gems pass through the cell.
int linesThrough(const BoardGrid& grid, Cell cell, int length);

/// The sum for the two cells of a swap.
int linesThroughBoth(const BoardGrid& grid, Cell first, Cell second, int length);

/// Each group of like gems that are in a match and touch one another.
std::vector<std::vector<Cell>> matchesIn(const BoardGrid& grid, int length);

bool areNeighbouringGems(const BoardGrid& grid, Cell first, Cell second);

/// Each swap of two neighbouring gems; with a `length`, only those that make a match. In reading order.
std::vector<BoardOrder> swapsIn(BoardGrid grid, std::optional<int> length);

} // namespace tumblewick
