#pragma once

#include "boards/cards/game.hpp"

// A player's orders name only what that player can see. A card is its place among cardsAtHand(), and a target
// its place among Table::characters().

namespace tumblewick::cards {

/// The cards of all the hands that a person may play now, from the left.
Pile cardsAtHand(const Table& table);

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
