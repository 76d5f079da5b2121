#pragma once

#include "base/files.hpp"

// Where the player's own levels are, for the game and the editor alike.
namespace tumblewick {

Path userLevelsFolder();

/// The levels and sets outside that folder that have been saved or opened, the latest last.
std::vector<Path> levelsElsewhere();

/// Adds to that list, unless the path is in the user's folder or came with the game. It is only a
/// convenience, so failing to save it is no error.
void rememberLevel(const Path& path);

/// Whether it is one of the levels or sets that come with the game.
bool isStock(const Path& path);

} // namespace tumblewick
