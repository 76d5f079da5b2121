#pragma once

#include "level/blueprint.hpp"
#include "level/pack.hpp"

#include <map>

// A world's map is an ordinary level, with a travelpoint for each level of the world.
namespace tumblewick {

/// Where each of the world's levels is, by its number in the pack. Those with no travelpoint are left out.
std::map<std::size_t, Cell> stopsOn(const Blueprint& map, const Pack& pack, int world);

/// Warns of each level that its world's map lacks. A map that cannot be read is for others to report.
void checkMaps(const Pack& pack, Problems& problems);

} // namespace tumblewick
