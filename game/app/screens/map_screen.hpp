#pragma once

#include "app/screen.hpp"

namespace tumblewick {

/// The map of the level's world. Throws InputError if it cannot be shown.
std::unique_ptr<Screen> makeMapScreen(Shell& shell, const LevelChoice& focus);

} // namespace tumblewick
