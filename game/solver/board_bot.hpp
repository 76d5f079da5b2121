#pragma once

#include "solver/route.hpp"

namespace tumblewick {

/// The simple bots of boards/ play the board in use, at a quick person's pace, until it or the level is over
/// or they have made this many swaps, drops or plays. At a card table it plays as the computer would.
Route playOfBot(World world, int mostTurns);

} // namespace tumblewick
