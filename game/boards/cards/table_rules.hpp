#pragma once

#include "boards/cards/design.hpp"

// What never changes about a card table. Times are in ticks, and parts refer to each other by number.
namespace tumblewick::cards {

enum class PlaceKind : std::uint8_t { Gone, Deck, Hand, Zone };

struct Place {
    PlaceKind kind = PlaceKind::Gone;
    std::int32_t number = none;

    bool operator==(const Place&) const = default;
};

struct CardRules {
    std::int32_t design = 0;
    Place start; ///< A deck here is the card's home.
};

struct DeckRules {
    std::int32_t refillFrom = none;
    bool isFaceUp = false; ///< Which makes it a discard pile.
    bool shufflesOnStart = true;
    bool drawsOnClick = false;
    bool takesDrops = false;
};

struct HandRules {
    std::string name;
    std::string heroName;
    std::int32_t side = none;        ///< With none, it plays at any time and against everyone.
    std::int32_t deck = none;        ///< None: the first that is face down.
    std::int32_t discardPile = none; ///< None: the first that is face up.
    std::int32_t hero = none;        ///< The hand whose health is its life. See Table::heroOf.
    std::int32_t health = 0;
    std::int32_t armor = 0;
    std::int32_t startWith = 5;
    std::int32_t drawsEachTurn = 0;
    std::int32_t limit = 0;   ///< 0 for none.
    std::int32_t mana = none; ///< At the start. None: its maximum.
    std::int32_t maxMana = 0;
    std::int32_t manaGrowth = 0;
    std::int32_t manaLimit = 10;
    bool isHidden = false;
    bool isControllable = true;

    // For the computer.
    std::int32_t thinkTicks = 120;
    std::int32_t healBelowPercent = 50;
    std::int32_t keep = 0;
};

struct ZoneRules {
    std::string name;
    std::vector<std::string> accepts; ///< Kinds of card, in any letter case; empty for all.
    std::vector<std::int32_t> from;   ///< Hands; empty for all.
    std::int32_t limit = 0;           ///< 0 for none.
    std::int32_t discardPile = none;
    std::int32_t discardAfterTicks = 0; ///< 0 for never.
    bool isFaceUp = true;
};

struct SideRules {
    std::string name;
    bool isComputer = false;
    std::int32_t actions = 0; ///< Plays in a turn; 0 for any number.
};

struct TableRules {
    std::vector<Design> designs;
    std::vector<CardRules> cards;
    std::vector<DeckRules> decks;
    std::vector<HandRules> hands;
    std::vector<ZoneRules> zones;
    std::vector<SideRules> sides;       ///< In the order of their turns.
    std::int32_t computerTurnTicks = 0; ///< 0 for no limit.
    std::int32_t slideTicks = 25;
    std::int32_t dealTicks = 12;
    std::int32_t strikeTicks = 60;
};

} // namespace tumblewick::cards
