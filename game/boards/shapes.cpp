#include "boards/shapes.hpp"

namespace tumblewick {
namespace {

struct Outline {
    int side; ///< Of the square in which it turns.
    std::array<Cell, 4> cells;
};

const Outline& outlineOf(char shape) {
    // In the order of shapeLetters.
    static constexpr std::array<Outline, 7> outlines{{
        {4, {{{0, 1}, {1, 1}, {2, 1}, {3, 1}}}},
        {3, {{{0, 0}, {0, 1}, {1, 1}, {2, 1}}}},
        {3, {{{2, 0}, {0, 1}, {1, 1}, {2, 1}}}},
        {2, {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}},
        {3, {{{1, 0}, {2, 0}, {0, 1}, {1, 1}}}},
        {3, {{{1, 0}, {0, 1}, {1, 1}, {2, 1}}}},
        {3, {{{0, 0}, {1, 0}, {1, 1}, {2, 1}}}},
    }};
    return outlines.at(shapeLetters.find(shape));
}

} // namespace

std::array<Cell, 4> Tetromino::cells() const {
    const Outline& outline = outlineOf(shape);
    std::array<Cell, 4> cells = outline.cells;
    for (Cell& cell : cells) {
        for (int quarter = 0; quarter < rotation; ++quarter) {
            cell = {outline.side - 1 - cell.y, cell.x};
        }
        cell = cell + at;
    }
    return cells;
}

bool Tetromino::fitsIn(const BoardGrid& grid) const {
    return std::ranges::all_of(cells(), [&](Cell cell) { return grid.at(cell) == emptyCell; });
}

Tetromino Tetromino::landedIn(const BoardGrid& grid) const {
    Tetromino landed = *this;
    while (landed.moved({0, 1}).fitsIn(grid)) {
        ++landed.at.y;
    }
    return landed;
}

std::optional<Tetromino> Tetromino::turnedIn(const BoardGrid& grid, bool mayClimb) const {
    // The step down is for a piece at the very top. Only the long piece can need two steps.
    constexpr std::array<Cell, 8> kicks{{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-2, 0}, {2, 0}, {0, -2}}};
    for (const Cell kick : kicks) {
        const Tetromino turned{shape, at + kick, (rotation + 1) % 4};
        const bool isAllowed = (mayClimb || kick.y >= 0) && (shape == 'I' || std::abs(kick.x + kick.y) < 2);
        if (isAllowed && turned.fitsIn(grid)) {
            return turned;
        }
    }
    return std::nullopt;
}

Tetromino Tetromino::entering(char shape, int columns) {
    return {shape, {(columns - outlineOf(shape).side) / 2, shape == 'I' ? -1 : 0}};
}

} // namespace tumblewick
