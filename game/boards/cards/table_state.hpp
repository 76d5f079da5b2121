#pragma once

#include "boards/board.hpp"
#include "boards/cards/table_rules.hpp"

// All that changes at a card table, the computer's thinking included.
namespace tumblewick::cards {

/// Whom an effect is done to: the hero of a hand, a card in a zone, or nobody.
struct Character {
    std::int32_t hero = none;
    std::int32_t card = none;

    bool isAnyone() const { return hero != none || card != none; }
    bool operator==(const Character&) const = default;
};

struct Vitals {
    std::int32_t health = 0;
    std::int32_t maxHealth = 0;
    std::int32_t armor = 0; ///< Taken off every hit.

    bool operator==(const Vitals&) const = default;
};

struct CardState {
    Place place;
    std::int32_t playedBy = none;
    std::int32_t ticksLain = 0;
    std::int32_t value = 0;
    std::int32_t cost = 0;
    std::int32_t extraDamage = 0;
    Vitals vitals;

    bool operator==(const CardState&) const = default;
};

/// The last card is a deck's top one, and a hand's or a row's rightmost.
using Pile = std::vector<std::int32_t>;

struct DeckState {
    Pile cards;
    std::int64_t shuffles = 0;

    bool operator==(const DeckState&) const = default;
};

struct HandState {
    Pile cards;
    std::int32_t mana = 0;
    std::int32_t maxMana = 0;
    Vitals vitals;
    bool hasFallen = false;
    std::string said;

    bool operator==(const HandState&) const = default;
};

struct ZoneState {
    Pile cards;
    std::int64_t played = 0;

    bool operator==(const ZoneState&) const = default;
};

struct Play {
    std::int32_t hand = none;
    std::int32_t card = none;
    std::int32_t zone = none;
    Character target;

    bool operator==(const Play&) const = default;
};

/// One of the things that a table does by itself, one after another, while nobody may play.
struct Chore {
    enum class Kind : std::uint8_t { DealToHand, StartTurnOfSide, StrikeWithCard };

    Kind kind = Kind::DealToHand;
    std::int32_t number = 0;

    bool operator==(const Chore&) const = default;
};

struct TableState {
    std::vector<CardState> cards;
    std::vector<DeckState> decks;
    std::vector<HandState> hands;
    std::vector<ZoneState> zones;
    Random random;
    std::vector<Chore> chores;
    std::int32_t pauseTicks = 0; ///< Until the next chore, or until play goes on.
    std::int32_t side = none;    ///< Whose turn it is.
    std::int64_t turns = 0;
    std::int32_t playsInTurn = 0;
    std::int32_t computerTicks = 0; ///< In this turn.
    std::int32_t ticksThought = 0;  ///< About the next play.
    Play plan;                      ///< What the computer shows that it is about to play.
    BoardResult result = BoardResult::Playing;

    bool isBusy() const { return pauseTicks > 0 || !chores.empty(); }
    bool operator==(const TableState&) const = default;
};

/// Of a deck, a hand or a zone. `state` may be const or not.
auto& pileAt(auto& state, Place place) {
    if (place.kind == PlaceKind::Deck) {
        return state.decks[place.number].cards;
    }
    return place.kind == PlaceKind::Hand ? state.hands[place.number].cards : state.zones[place.number].cards;
}

TUMBLEWICK_FIELDS(Place, kind, number)
TUMBLEWICK_FIELDS(Character, hero, card)
TUMBLEWICK_FIELDS(Vitals, health, maxHealth, armor)
TUMBLEWICK_FIELDS(CardState, place, playedBy, ticksLain, value, cost, extraDamage, vitals)
TUMBLEWICK_FIELDS(DeckState, cards, shuffles)
TUMBLEWICK_FIELDS(HandState, cards, mana, maxMana, vitals, hasFallen, said)
TUMBLEWICK_FIELDS(ZoneState, cards, played)
TUMBLEWICK_FIELDS(Play, hand, card, zone, target)
TUMBLEWICK_FIELDS(Chore, kind, number)
TUMBLEWICK_FIELDS(TableState, cards, decks, hands, zones, random, chores, pauseTicks, side, turns,
                  playsInTurn, computerTicks, ticksThought, plan, result)

} // namespace tumblewick::cards
