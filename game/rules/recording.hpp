#pragma once

#include "rules/history.hpp"

namespace tumblewick {

/// The present attempt in the move notation. Played from the start with the same seed, it gives the same
/// world.
std::string recordedMoves(const History& history);

/// Likewise, but with no pauses and no blocked steps. That is easier to read, and wins wherever timing does
/// not matter.
std::string recordedMovesWithoutPauses(const History& history);

/// Each attempt, with every wait written out. Played with a restart between them, they give a history that
/// undoes the same. Unlike recordedMoves, this plays nothing again, so it is quick however long the play.
std::vector<std::string> recordedAttempts(const History& history);

/// Only the steps that moved, with pushes in capitals, as Sokoban programs write them.
std::string recordedLurd(const History& history);

} // namespace tumblewick
