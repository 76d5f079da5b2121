#pragma once

#include "app/game.hpp"

// The three ways to run the game.
namespace tumblewick {

/// Until the player quits.
void runInteractively(Game& game);

/// Lets animations settle and panels open, then saves the picture. Throws InputError.
void takeScreenshot(Game& game, const Path& file);

/// Lets time run for this many frames, and returns their timings as JSON.
std::string runBenchmark(Game& game, int frames);

} // namespace tumblewick
