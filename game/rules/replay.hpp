#pragma once

#include "rules/history.hpp"

namespace tumblewick {

/// Plays the moves from wherever the history stands. A name that the level does not have goes to `problems`
/// and play goes on. Throws InputError past the limit on ticks.
void playMoves(History& history, const Moves& moves, Problems& problems);

/// Nothing if the stored solution does what it claims under today's rules, and otherwise why not.
std::optional<std::string> whySolutionFails(const std::shared_ptr<const Stage>& stage,
                                            const Solution& solution);

} // namespace tumblewick
