#pragma once

#include "app/screen.hpp"
#include "play/journey.hpp"
#include "solver/route.hpp"

namespace tumblewick {

/// Plays on from wherever the outing stands; `level` is where the menus go on from, and `greeting` is a first
/// caption. It follows any `route` until a key is pressed. Throws InputError if the level's art cannot be
/// loaded.
std::unique_ptr<Screen> makePlayScreen(Shell& shell, LevelChoice level, Outing outing,
                                       const std::string& greeting = {},
                                       const std::optional<Route>& route = {});

} // namespace tumblewick
