#include "boards/cards/orders.hpp"

#include "boards/cards/computer.hpp"

#include <algorithm>

namespace tumblewick::cards {
namespace {

std::vector<std::int32_t> handsTakingOrders(const Table& table) {
    std::vector<std::int32_t> hands;
    for (std::int32_t hand = 0; hand < std::ssize(table.rules().hands); ++hand) {
        if (table.takesOrdersFor(hand)) {
            hands.push_back(hand);
        }
    }
    return hands;
}

template <class Item>
std::int32_t placeAmong(const std::vector<Item>& items, const Item& item) {
    const auto found = std::ranges::find(items, item);
    return found == items.end() ? none : static_cast<std::int32_t>(found - items.begin());
}

void addPlays(const Table& table, std::int32_t card, std::vector<BoardOrder>& orders) {
    const std::vector<Character> targets =
        table.designOf(card).isAimed() ? table.choicesFor(card, Moment::Played) : std::vector{Character()};
    for (std::int32_t zone = 0; zone < std::ssize(table.rules().zones); ++zone) {
        for (const Character target : targets) {
            if (const Play play{table.state().cards[card].place.number, card, zone, target};
                table.allowsUnaimed(play)) {
                orders.push_back(orderOf(table, play));
            }
        }
    }
}

} // namespace

Pile cardsAtHand(const Table& table) {
    Pile cards;
    for (const std::int32_t hand : handsTakingOrders(table)) {
        std::ranges::copy(table.state().hands[hand].cards, std::back_inserter(cards));
    }
    return cards;
}

bool isAtHand(const Table& table, std::int32_t card) {
    const Place place = card == none ? Place() : table.state().cards[card].place;
    return place.kind == PlaceKind::Hand && table.takesOrdersFor(place.number);
}

std::vector<Character> aimsOf(const Table& table, std::int32_t card) {
    return table.designOf(card).isAimed() ? table.choicesFor(card, Moment::Played) : std::vector<Character>();
}

std::vector<Place> placesFor(const Table& table, std::int32_t card) {
    const Place hand = table.state().cards[card].place;
    const bool hasAim = !table.designOf(card).isAimed() || !aimsOf(table, card).empty();
    std::vector<Place> places;
    for (std::int32_t zone = 0; hasAim && zone < std::ssize(table.rules().zones); ++zone) {
        if (table.allowsUnaimed({hand.number, card, zone})) {
            places.push_back({PlaceKind::Zone, zone});
        }
    }
    if (const std::int32_t pile = table.dropPileOf(hand.number); pile != none) {
        places.push_back({PlaceKind::Deck, pile});
    }
    return places;
}

BoardOrder orderOf(const Table& table, const Play& play) {
    return {.kind = OrderKind::Play,
            .card = placeAmong(cardsAtHand(table), play.card),
            .pile = play.zone,
            .target = placeAmong(table.characters(), play.target)};
}

bool takesOrders(const Table& table) {
    return !handsTakingOrders(table).empty();
}

bool obey(Game& game, const BoardOrder& order) {
    const Table& table = game.table();
    if (order.kind == OrderKind::EndTurn) {
        return game.endTurnByChoice();
    }
    if (order.kind == OrderKind::Draw) {
        return std::ranges::any_of(handsTakingOrders(table), [&](std::int32_t hand) {
            return (order.pile == none || order.pile == table.deckOf(hand)) && game.drawByChoice(hand);
        });
    }
    const Pile cards = cardsAtHand(table);
    const std::vector<Character> characters = table.characters();
    if (order.card < 0 || order.card >= std::ssize(cards) || order.target < none ||
        order.target >= std::ssize(characters)) {
        return false;
    }
    const std::int32_t card = cards[order.card];
    const std::int32_t hand = table.state().cards[card].place.number;
    if (order.kind == OrderKind::Discard) {
        return game.discardByChoice(hand, card);
    }
    return game.playByChoice(
        {hand, card, order.pile, order.target == none ? Character() : characters[order.target]});
}

std::vector<BoardOrder> ordersOpen(const Table& table) {
    std::vector<BoardOrder> orders;
    const Pile cards = cardsAtHand(table);
    for (const std::int32_t card : cards) {
        addPlays(table, card, orders);
    }
    for (std::int32_t deck = 0; deck < std::ssize(table.rules().decks); ++deck) {
        if (table.rules().decks[deck].drawsOnClick) {
            orders.push_back({.kind = OrderKind::Draw, .pile = deck});
        }
    }
    if (std::ranges::any_of(table.rules().decks, &DeckRules::takesDrops)) {
        for (std::int32_t card = 0; card < std::ssize(cards); ++card) {
            orders.push_back({.kind = OrderKind::Discard, .card = card});
        }
    }
    orders.push_back({OrderKind::EndTurn});
    return orders;
}

BoardOrder orderOfComputer(const Table& table) {
    for (const std::int32_t hand : handsTakingOrders(table)) {
        if (const std::optional<Play> play = playOf(table, hand)) {
            return orderOf(table, *play);
        }
    }
    return {table.rules().sides.empty() ? OrderKind::Draw : OrderKind::EndTurn};
}

bool isAtRest(const Table& table) {
    const TableState& state = table.state();
    if (state.result != BoardResult::Playing) {
        return true;
    }
    for (const ZoneState& zone : state.zones) {
        if (std::ranges::any_of(zone.cards, [&](std::int32_t card) { return table.isSpent(card); })) {
            return false;
        }
    }
    return !state.isBusy() && (state.side == none || !table.rules().sides[state.side].isComputer);
}

} // namespace tumblewick::cards
