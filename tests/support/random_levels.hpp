#pragma once

#include "support/sketch.hpp"

namespace tumblewick {

/// A small level crowded with every kind of piece.
Sketch randomSketch(Random& random);

/// Adds elements of every kind, whose actions name each other at random. Half of all random sketches have
/// them.
void addRandomWiring(Sketch& sketch, Random& random);

template <class Items>
auto pick(Random& random, const Items& items) {
    return items[random.below(static_cast<int>(items.size()))];
}

/// Symbols of the move notation, each complete by itself. They hold no undo or restart.
std::vector<std::string> randomSymbols(Random& random, int count);

} // namespace tumblewick
