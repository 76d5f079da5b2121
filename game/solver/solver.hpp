#pragma once

#include "solver/effort.hpp"
#include "solver/route.hpp"

namespace tumblewick {

/// When a solution may have heroes move at once, which one player cannot do.
enum class Overlap : std::uint8_t { Never, IfNeeded, IfShorter };

struct Wishes {
    bool mustBeShortest = false; ///< The fewest moves.
    Overlap overlap = Overlap::IfNeeded;
    bool mayBeSokoban = true;   ///< If not, even a plain Sokoban level gets the general search.
    bool mustBePerfect = false; ///< With every bonus coin.
};

/// Among which solutions one is proven to have the fewest moves.
enum class Brevity : std::uint8_t { Unknown, ForOnePlayer, OfAll };

enum class Conclusion : std::uint8_t {
    Solved,
    Unsolvable, ///< Proven.
    GaveUp,
};

struct SolverResult {
    Conclusion conclusion = Conclusion::GaveUp;
    Route route; ///< If it is solved. It has been replayed, and wins.
    Brevity shortest = Brevity::Unknown;
    bool defeatsOnePlayer = false;      ///< Proven, whatever heroes who move at once could do.
    Shortage shortage = Shortage::Time; ///< If it gave up.
    Progress spent;
};

/// Searches for a win from this world, which may be at any point of a play.
SolverResult solve(const World& start, const Wishes& wishes, Effort& effort);

/// The shortest win that it can find, given one. `shortest` is known only where the search was exact. Never
/// has heroes move at once, and returns its best so far when the effort runs out.
SolverResult improve(const World& start, Route win, bool mustBePerfect, Effort& effort);

/// Why it has no solution to give, as a clause such as "gave up at the limit of 60 seconds".
std::string whyUnsolved(const SolverResult& result, const Limits& limits);

/// Such as "12,345 states, 1.2 s, 34 MB".
std::string progressText(const Progress& progress);

} // namespace tumblewick
