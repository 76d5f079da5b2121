#pragma once

#include "boards/cards/orders.hpp"
#include "level/moves.hpp"
#include "rules/view.hpp"

// Card tables as their level has them. A table's `number` is its place among Stage::cardTables.

namespace tumblewick {

struct Tick;

/// Prices are paid from the heroes' inventory, in which the computer has no share, and a hand or a zone that
/// is disabled takes no part. The world must outlive the answer.
/// With a tick, a card's script that goes wrong is reported there.
cards::Permit permitOf(const World& world, std::int32_t number, Tick* tick = nullptr);

/// What cards' scripts forbid, among the cards that are seen in the hands that a person may play now.
std::vector<cards::Play> playsBarredByLua(const World& world, std::int32_t number,
                                          const cards::TableState& seen);

cards::Table tableOf(const World& world, std::int32_t number);

/// For questions about the cards that show.
cards::Table tableOf(const View& view, std::int32_t number);

/// Whose hidden cards the player sees; none for an onlooker.
std::int32_t ownSideAt(const World& world, std::int32_t number);

/// Whether someone on that side may give the table an order now.
bool isTurnOfSide(const cards::TableState& table, std::int32_t side);

/// Never true outside a network game.
bool isAnothersTurnAt(const World& world, std::int32_t number);

/// `side` may be none, for an onlooker.
SeenTable seenBy(const cards::Table& table, std::int32_t side);

/// The number of the card table that the player is at, or none.
std::int32_t tableInUse(const View& view);
std::int32_t tableInUse(const World& world);

/// The inventory's own spelling of an item that a card names.
std::string itemNamed(const Inventory& inventory, const std::string& name);
bool canPay(const Inventory& inventory, const std::string& name, std::int64_t count);

} // namespace tumblewick
