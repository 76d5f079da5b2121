#pragma once

#include "level/property.hpp"

#include <map>

namespace tumblewick {

/// How many the heroes hold of each item, by name. No count is 0.
using Inventory = std::map<std::string, std::int64_t>;

/// What travel brings to a level.
struct Arrival {
    std::optional<Cell> start; ///< Nothing: where the level has its hero.
    Inventory inventory;
};

/// From a solution's `start`, such as "3,4", and its `inventory`, such as "key, gem:2".
Arrival readArrival(const Values& solution, const CellBox& map, Problems& problems);

} // namespace tumblewick
