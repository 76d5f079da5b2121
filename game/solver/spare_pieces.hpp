#pragma once

#include "level/level.hpp"
#include "solver/effort.hpp"
#include "solver/route.hpp"

namespace tumblewick {

struct SparePiece {
    std::string name;
    int line = 0;            ///< Of an object; 0 for tiles.
    std::vector<Cell> cells; ///< Empty for an object with no place. Tiles of one kind come together.
};

/// The pieces that a win never needs: objects that it never touches and that it also wins without, and tiles
/// of machines that nothing enters. Scenery, signs and bonuses are not meant to be needed, and are left out.
/// `win` is a play of that level from its start. Throws OutOfEffort.
std::vector<SparePiece> sparePiecesOf(const Level& level, const History& win, Effort& effort);

} // namespace tumblewick
