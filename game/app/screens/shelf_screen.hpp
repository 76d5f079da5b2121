#pragma once

#include "app/screen.hpp"

// Pages of cards. Each opens at `focus`, if that is among them.
namespace tumblewick {

std::unique_ptr<Screen> makeLevelsScreen(Shell& shell, const LevelChoice& focus);
std::unique_ptr<Screen> makeStockSetsScreen(Shell& shell, const Path& focus);

/// The player's own levels and packs.
std::unique_ptr<Screen> makeLibraryScreen(Shell& shell, const Path& focus);

} // namespace tumblewick
