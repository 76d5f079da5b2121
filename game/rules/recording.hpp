#pragma once

#include "rules/history.hpp"

namespace tumblewick {

/// The present attempt in the move notation. Played from the start with the same seed, it gives the same
/// world.
std::string recordedMoves(const History& history);

/// Likewise, but with no pauses and no blocked steps. That is easier to read, and wins wherever timing does
/// not matter.
std::string recordedMovesWithoutPauses(const History& history);

/// Only the steps that moved, with pushes in capitals, as Sokoban programs write them.
std::string recordedLurd(const History& history);

} // namespace tumblewick
