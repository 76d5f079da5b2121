#pragma once

#include "solver/solver.hpp"

namespace tumblewick {

/// A small copy of what a history knows, for another thread.
struct PlaySoFar {
    explicit PlaySoFar(const History& history);

    World start;
    Route route;
    World now;
    std::int64_t earliestTick = 0; ///< That a rewind can reach. A restart can always reach the start.
};

struct KnownWin {
    World from;
    Route route;
    bool isStored = false; ///< It is the level's own solution.
};

struct Counsel {
    Conclusion conclusion = Conclusion::GaveUp; ///< Of the present world.

    /// From the present world if that is solved, and otherwise from the last point of the play that has one.
    std::optional<KnownWin> win;
};

struct Patience {
    double seconds = 0;
    std::int64_t states = Limits().states;
};

/// What to tell one player. `earlier` are the wins that it has given before in this level. The patience is
/// for the present world; each earlier point that it tries gets a fifth of that. It never throws OutOfEffort.
Counsel counselFor(const PlaySoFar& play, std::vector<KnownWin> earlier, const Patience& patience,
                   Effort& effort);

} // namespace tumblewick
