#pragma once

#include "solver/solver.hpp"

namespace tumblewick::general {

/// Throws OutOfEffort, and `result` then holds whatever it had learned.
void solve(const World& start, const Wishes& wishes, Effort& effort, SolverResult& result);

} // namespace tumblewick::general
