#pragma once

#include "app/screen.hpp"

// Starting the level editor, which is a program of its own.
namespace tumblewick {

void makeLevel(Shell& shell);

/// A level that came with the game or is in another program's format is first copied to the player's folder.
void editLevel(Shell& shell, const LevelSet& set, std::size_t number);

/// The file that editLevel() opens. A copy that is already there is kept. Throws InputError.
Path fileToEdit(const LevelSet& set, std::size_t number);

} // namespace tumblewick
