#pragma once

#include "app/screen.hpp"

namespace tumblewick {

std::unique_ptr<Screen> makeLevelListScreen(Shell& shell, LevelChoice focus);

} // namespace tumblewick
