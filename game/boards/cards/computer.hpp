#pragma once

#include "boards/cards/table.hpp"

// The computer plays by a rule that a player can learn. It uses no chance, and looks at no hidden card.
namespace tumblewick::cards {

/// Whom it would aim a card at; nobody if it has no choice that it likes.
Character aimOf(const Table& table, std::int32_t hand, std::int32_t card, Moment moment);

/// What it would play next. Best first: a card that is sure to finish off the opponent, healing once its hero
/// is low, the most damage, anything else that acts, and the plain card of the highest value. Ties go to the
/// costlier card, and then to the leftmost.
std::optional<Play> playOf(const Table& table, std::int32_t hand);

} // namespace tumblewick::cards
