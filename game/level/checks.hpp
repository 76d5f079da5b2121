#pragma once

#include "level/blueprint.hpp"

namespace tumblewick {

/// Gives the level its wiring, and finds what is wrong with its design, such as a missing hero or an unknown
/// id.
void checkLevel(Blueprint& level, Problems& problems);

/// Checks the scripts and the files of every piece that the homes of a set define, whether or not a level
/// uses it. Afterwards the homes know all those files.
void checkDefinitions(const Homes& homes, Problems& problems);

/// Whether it has an exit, a travelpoint to another level or the action `win`. If not, its goals win it.
bool hasWayOut(const Blueprint& level);

/// Makes the blueprint and checks it. Throws InputError, with every problem found, if it cannot be played.
Blueprint playableBlueprint(const Level& level, std::shared_ptr<const Catalog> catalog, Problems& problems);

/// The board that a level with no hero starts at, and is won or lost with; otherwise null.
const Piece* leadingBoardOf(const Blueprint& level);

} // namespace tumblewick
