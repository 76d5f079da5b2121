#pragma once

#include "solver/route.hpp"

// Players who have not had the level's idea, and so should not win it.
namespace tumblewick {

/// A win by going straight from coin to coin, in any order, and then to an exit, one hero after another.
/// The walker never waits, uses anything or comes back to a cell without a new coin, and is tried both
/// going round boxes and pushing those that are in the way.
std::optional<Route> winByWalking(const World& start);

/// How many of these plays win. Each gives up to `inputs` random inputs that do something. They are seeded,
/// so the answer is always the same.
std::int32_t winsByChance(const World& start, std::int32_t plays, std::int64_t inputs);

} // namespace tumblewick
