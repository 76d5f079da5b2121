#pragma once

#include "rules/view.hpp"

namespace tumblewick {

/// What to tell a player who points at a piece.
struct PieceHelp {
    std::string name;
    std::string help;
    Cell cell;
    std::vector<Cell> drives;   ///< What it acts on or leads to.
    std::vector<Cell> drivenBy; ///< What acts on it.
};

/// For the uppermost thing in the cell. Nothing for bare floor, walls and scenery, which explain themselves;
/// so a fake wall keeps its secret.
std::optional<PieceHelp> helpAt(const View& view, Cell cell);

} // namespace tumblewick
