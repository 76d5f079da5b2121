#pragma once

#include "app/game.hpp"

namespace tumblewick {

/// Until the player quits.
void runInteractively(Game& game);

/// Lets animations settle and panels open, then saves the picture. Throws InputError.
void takeScreenshot(Game& game, const Path& file);

} // namespace tumblewick
