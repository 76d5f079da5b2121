#pragma once

#include "app/screen.hpp"
#include "rules/history.hpp"

namespace tumblewick {

/// Shows the history's last attempt. Throws InputError if the level's art cannot be loaded.
std::unique_ptr<Screen> makeReplayScreen(Shell& shell, LevelChoice level, History win);

} // namespace tumblewick
