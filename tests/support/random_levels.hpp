#pragma once

#include "support/sketch.hpp"

namespace tumblewick {

/// A small level crowded with every kind of piece.
Sketch randomSketch(Random& random);

/// Symbols of the move notation, each complete by itself. They hold no undo or restart.
std::vector<std::string> randomSymbols(Random& random, int count);

} // namespace tumblewick
