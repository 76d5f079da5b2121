#pragma once

#include "app/screen.hpp"
#include "rules/history.hpp"

namespace tumblewick {

/// Plays on from wherever the history stands. Throws InputError if the level's art cannot be loaded.
/// With no journey, the level is where one starts. `greeting` is its first caption.
std::unique_ptr<Screen> makePlayScreen(Shell& shell, LevelChoice level, History history,
                                       const std::optional<Journey>& journey = {},
                                       const std::string& greeting = {});

} // namespace tumblewick
