#pragma once

#include "level/blueprint.hpp"

namespace tumblewick {

/// Finds what is wrong with a level's design, such as a missing hero or a gate with no button.
void checkLevel(const Blueprint& level, Problems& problems);

/// Makes the blueprint and checks it. Throws InputError, with every problem found, if it cannot be played.
Blueprint playableBlueprint(const Level& level, std::shared_ptr<const Catalog> catalog, Problems& problems);

} // namespace tumblewick
