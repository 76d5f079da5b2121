#pragma once

#include "boards/falling_game.hpp"
#include "boards/match_game.hpp"
#include "level/piece.hpp"

// From a board as a level writes it to the rules that it is played by. Whatever cannot be made sense of is
// left at its default here, and reported by the checks.
namespace tumblewick {

/// Fills the board's `rows`, and lets them set its size.
void readPaintedRows(const xml::Node& element, Piece& board, Problems& problems);

/// At its whole size. A falling board's rows lie at its bottom.
BoardGrid paintedGridOf(const Piece& board);

/// What can be painted on a board of this kind, with an empty cell last.
std::string_view paintsOf(Behaviour board);

/// The digits of a list such as "0-3, 5", each once. Nothing if it is not written so.
std::optional<std::string> parseGemKinds(std::string_view text);

/// From pairs such as "0:20, 3:15". Nothing if it is not written so.
std::optional<GemCounts> parseGemCounts(std::string_view text);

MatchRules matchRulesOf(const Piece& board);
FallingRules fallingRulesOf(const Piece& board);

/// For showing a board that is not in play.
inline Random sampleRandomOf(const Piece& board) {
    return {static_cast<std::uint64_t>(board.values.number("seed"))};
}

/// A property in seconds, rounded up to ticks.
int ticksOfSetting(const Piece& board, std::string_view name);

/// For the action `move`: left, right or down, which may also be -1, 1, or a compass point.
std::optional<OrderKind> slideNamed(std::string_view word);

/// Whether it can be won.
bool hasGoals(const Piece& board);

} // namespace tumblewick
