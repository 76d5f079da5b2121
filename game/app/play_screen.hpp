#pragma once

#include "app/screen.hpp"
#include "rules/history.hpp"

namespace tumblewick {

/// Plays on from wherever the history stands. Throws InputError if the level's art cannot be loaded.
std::unique_ptr<Screen> makePlayScreen(Shell& shell, LevelChoice level, History history);

} // namespace tumblewick
