#pragma once

#include "solver/route.hpp"

namespace tumblewick {

/// How many moves of the route seem to undo progress: a box is pushed back the way that it came, or off a
/// goal or a button that it had been brought to, or a lever is thrown back. A run of pushes counts once.
std::int32_t setbacksIn(const World& start, const Route& route);

} // namespace tumblewick
