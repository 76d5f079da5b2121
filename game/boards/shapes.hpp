#pragma once

#include "boards/board.hpp"

namespace tumblewick {

inline constexpr std::string_view shapeLetters = "IJLOSTZ";

/// A falling piece.
struct Tetromino {
    char shape = emptyCell;    ///< One of shapeLetters; empty between pieces.
    Cell at;                   ///< The top left of the square in which it turns.
    std::int32_t rotation = 0; ///< In quarters, clockwise.

    bool isThere() const { return shape != emptyCell; }
    std::array<Cell, 4> cells() const;

    Tetromino moved(Cell by) const { return {shape, at + by, rotation}; }
    bool fitsIn(const BoardGrid& grid) const;

    /// Where it would come to rest.
    Tetromino landedIn(const BoardGrid& grid) const;

    /// A quarter on, stepping aside or up if it must. Nothing if there is no room even so.
    std::optional<Tetromino> turnedIn(const BoardGrid& grid, bool mayClimb = true) const;

    /// Flat and centred in the top rows.
    static Tetromino entering(char shape, int columns);

    bool operator==(const Tetromino&) const = default;
};

TUMBLEWICK_FIELDS(Tetromino, shape, at, rotation)

} // namespace tumblewick
