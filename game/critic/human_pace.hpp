#pragma once

#include "solver/effort.hpp"
#include "solver/route.hpp"

namespace tumblewick {

constexpr int ticksBetweenKeys = 15;
constexpr int shortestOpening = 30;

/// The same inputs, timed for a person: no two changes of key are closer than ticksBetweenKeys, and each wait
/// ends in the middle of an opening of shortestOpening ticks, all through which the level is still won in
/// that way. Nothing if no timing does that. A perfect win stays perfect. Throws OutOfEffort.
std::optional<Route> atHumanPace(const World& start, const Route& win, Effort& effort);

} // namespace tumblewick
