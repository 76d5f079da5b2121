#pragma once

#include "solver/solver.hpp"

namespace tumblewick::general {

/// Throws OutOfEffort, and `result` then holds whatever it had learned.
void solve(const World& start, const Wishes& wishes, Effort& effort, SolverResult& result);

/// Shortens the route that `result` holds. Throws OutOfEffort likewise.
void improve(const World& start, bool mustBePerfect, Effort& effort, SolverResult& result);

} // namespace tumblewick::general
