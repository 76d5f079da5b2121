#pragma once

#include "solver/effort.hpp"
#include "solver/route.hpp"

namespace tumblewick {

struct Wishes {
    bool mustBeShortest = false; ///< The fewest moves.
    bool isForOnePlayer = false; ///< Who cannot move two heroes at once.
    bool mayBeSokoban = true;    ///< If not, even a plain Sokoban level gets the general search.
};

enum class Conclusion : std::uint8_t {
    Solved,
    Unsolvable, ///< Proven.
    GaveUp,
};

struct SolverResult {
    Conclusion conclusion = Conclusion::GaveUp;
    Route route;                        ///< If it is solved. It has been replayed, and wins.
    bool isShortest = false;            ///< Proven.
    bool defeatsOnePlayer = false;      ///< Proven, whatever heroes who move at once could do.
    Shortage shortage = Shortage::Time; ///< If it gave up.
    Progress spent;
};

/// Searches for a win from this world, which may be at any point of a play.
SolverResult solve(const World& start, const Wishes& wishes, Effort& effort);

/// Why it has no solution to give, as a clause such as "gave up at the limit of 60 seconds".
std::string whyUnsolved(const SolverResult& result, const Limits& limits);

/// Such as "12,345 states, 1.2 s, 34 MB".
std::string progressText(const Progress& progress);

} // namespace tumblewick
