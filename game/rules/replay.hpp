#pragma once

#include "rules/history.hpp"

#include <stop_token>

namespace tumblewick {

/// Plays the moves from wherever the history stands. A name that the level does not have goes to `problems`
/// and play goes on. Throws InputError once the moves are past the limit on ticks, or are on course for it.
void playMoves(History& history, const Moves& moves, Problems& problems);

struct Trial {
    History history;
    std::optional<std::string> failure; ///< Why the solution does not do what it claims.
    bool isWhole = false;               ///< All of its moves could be read and played.

    /// What a level that has no end stores is no proof but a performance, such as a story's scene.
    bool isPerformance() const;

    /// The failure, unless it is a performance, which need not win.
    std::optional<std::string> whyStale() const { return isPerformance() ? std::nullopt : failure; }
};

/// Plays a stored solution under today's rules. If it is asked to stop, it fails.
Trial trySolution(const std::shared_ptr<const Stage>& stage, const Solution& solution,
                  const std::stop_token& stop = {});

/// The errors that scripts and actions have met on the way, as warnings.
std::vector<Problem> troublesOf(const Trial& trial);

/// How checks word a trial's failure.
inline std::string staleSolutionText(const std::string& failure) {
    return "this solution is stale: " + failure;
}

/// Nothing if the stored solution does what it claims under today's rules, and otherwise why not.
std::optional<std::string> whySolutionFails(const std::shared_ptr<const Stage>& stage,
                                            const Solution& solution);

} // namespace tumblewick
