#pragma once

#include "boards/falling_game.hpp"
#include "boards/match_game.hpp"

// Simple players, which see only what a person would and look one move ahead. They give hints, and measure
// levels.
namespace tumblewick {

/// The swap that at once clears the most, counting gems that are still wanted for more, and the lower of two
/// that are equal. Nothing if no swap would be taken.
std::optional<BoardOrder> bestSwap(const MatchRules& rules, const MatchState& state);

/// A way to put a piece down: its turns, then its slides, then a drop.
struct Placing {
    int turns = 0;
    int slides = 0; ///< To the right.

    std::vector<BoardOrder> orders() const;
    bool operator==(const Placing&) const = default;
};

/// One for each place where the piece can so land. Those that leave the stack lowest and soundest come first.
std::vector<Placing> placingsOf(const FallingState& state);

} // namespace tumblewick
