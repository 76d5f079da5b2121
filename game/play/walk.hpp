#pragma once

#include "rules/tick.hpp"

namespace tumblewick {

/// The cells that the controlled hero would walk through to get to `goal`, from the one that it is on or is
/// stepping to. Empty if there is no such way.
///
/// The way pushes nothing, keeps off whatever would carry the hero off, harm it or give way, and goes round
/// buttons and coins if it can. None of that holds for the goal itself, which the player has chosen. A goal
/// next to the hero is one step, whatever is there; a box or a shut door further off is walked up to.
std::vector<Cell> walkTo(const World& world, Cell goal);

} // namespace tumblewick
