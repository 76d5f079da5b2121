#pragma once

#include "boards/cards/game.hpp"

// A player's orders name only what that player can see. A card is its place among cardsAtHand(), and a target
// its place among Table::characters().

namespace tumblewick::cards {

/// The cards of all the hands that a person may play now, from the left.
Pile cardsAtHand(const Table& table);

/// Whether it is one of those. `card` may be none.
bool isAtHand(const Table& table, std::int32_t card);

/// Whom it may be played at. Empty for a card that is not aimed.
std::vector<Character> aimsOf(const Table& table, std::int32_t card);

/// For a card in a hand: the zones that would take it, and then a pile that it may be discarded on.
std::vector<Place> placesFor(const Table& table, std::int32_t card);

BoardOrder orderOf(const Table& table, const Play& play);

/// Whether any hand takes orders now.
bool takesOrders(const Table& table);

/// False, and changes nothing, if it is not allowed.
bool obey(Game& game, const BoardOrder& order);

/// Every play that is allowed now, then each draw and discard that may be, and the end of the turn.
std::vector<BoardOrder> ordersOpen(const Table& table);

/// What the computer would do in the place of the person whose turn it is.
BoardOrder orderOfComputer(const Table& table);

/// Whether nothing more will happen until a person acts.
bool isAtRest(const Table& table);

} // namespace tumblewick::cards
