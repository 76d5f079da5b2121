#pragma once

#include "app/screen.hpp"
#include "play/journey.hpp"

// Which screen leads to which.
namespace tumblewick {

void showTitle(Shell& shell);
void showStockSets(Shell& shell);
void showLibrary(Shell& shell);

/// Where the level is chosen from: its world's map, its set's shelf, or the player's library.
void showLevels(Shell& shell, const LevelChoice& focus);

/// Likewise, at the level to play next.
void showSet(Shell& shell, const std::shared_ptr<const LevelSet>& set);

/// Where the set itself is chosen from.
void leaveSet(Shell& shell, const LevelSet& set);

/// Tells any story that is due, and then carries on from the level's saved game, or else begins it.
void playLevel(Shell& shell, const LevelChoice& level);

/// Forgets any saved game.
void playAfresh(Shell& shell, const LevelChoice& level);

/// Reads the level's file again, and carries on in it.
void reloadLevel(Shell& shell, const LevelChoice& level);

/// Plays on wherever the history's travelpoint leads. The menus go on from `origin` if that is outside its
/// set.
void travel(Shell& shell, LevelChoice origin, Journey journey, History leg);

/// Begins the level and plays its first stored solution, as a player would. With none, time simply runs.
void showSolution(Shell& shell, const LevelChoice& level);

void watchReplay(Shell& shell, const LevelChoice& level);

/// All of the story that has been reached, with the ending if that has been earned; then back to `level`.
void retellStory(Shell& shell, const LevelChoice& level);

void showEnding(Shell& shell, const LevelChoice& level);

/// A level, a pack or a collection.
void openPath(Shell& shell, const Path& path);

/// The screen for something that has been opened from outside the game. Throws InputError.
std::unique_ptr<Screen> screenOpening(Shell& shell, const std::shared_ptr<const LevelSet>& set);

} // namespace tumblewick
