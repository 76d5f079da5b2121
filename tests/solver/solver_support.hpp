#pragma once

#include "solver/solver.hpp"
#include "support/wired.hpp"

namespace tumblewick {

/// Limits in states, and none in time, so that no test depends on the machine's speed.
inline Limits untimed(std::int64_t states = 2'000'000, int threads = 1) {
    return {.seconds = 1e9, .threads = threads, .states = states};
}

inline SolverResult solved(const World& world, const Wishes& wishes = {}, const Limits& limits = untimed()) {
    Effort effort(limits);
    return solve(world, wishes, effort);
}

inline SolverResult solved(const Sketch& sketch, const Wishes& wishes = {},
                           const Limits& limits = untimed()) {
    return solved(played(sketch, "").world(), wishes, limits);
}

inline Conclusion conclusionOf(const Sketch& sketch) {
    return solved(sketch).conclusion;
}

/// -1 if there is no solution.
inline std::int64_t movesOf(const World& start, const SolverResult& result) {
    return result.conclusion == Conclusion::Solved ? worldAfter(start, result.route).state.moves : -1;
}

inline std::int64_t fewestMovesOf(const Sketch& sketch) {
    const World start = played(sketch, "").world();
    return movesOf(start, solved(start, {.mustBeShortest = true}));
}

} // namespace tumblewick
