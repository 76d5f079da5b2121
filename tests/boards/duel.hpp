#pragma once

#include "boards/cards/game.hpp"

#include <gmock/gmock.h>

namespace tumblewick::cards {

constexpr std::int32_t blue = 0;
constexpr std::int32_t red = 1;
constexpr Character blueHero{.hero = blue};
constexpr Character redHero{.hero = red};
constexpr Place stock{PlaceKind::Deck, 0};
constexpr Place discards{PlaceKind::Deck, 1};
constexpr Place blueHand{PlaceKind::Hand, blue};
constexpr Place redHand{PlaceKind::Hand, red};
constexpr Place blueRow{PlaceKind::Zone, blue};
constexpr Place redRow{PlaceKind::Zone, red};

inline Design spell(std::string name, Effect effect, std::int32_t cost = 0) {
    return {.name = std::move(name), .kind = "Spell", .cost = cost, .effects = {std::move(effect)}};
}

inline Design creature(std::string name, std::int32_t health, std::int32_t damage = 0) {
    return {.name = std::move(name),
            .kind = "Creature",
            .health = health,
            .effects = {{.when = Moment::EachTurn, .damage = {damage}}}};
}

/// Two people with 20 health and 5 mana, a row each, and an unshuffled deck. Nothing is dealt.
struct Duel {
    TableRules rules{
        .decks = {{.refillFrom = discards.number, .shufflesOnStart = false}, {.isFaceUp = true}},
        .hands =
            {{.name = "blue", .heroName = "Pip", .side = blue, .health = 20, .startWith = 0, .maxMana = 5},
             {.name = "red", .heroName = "Rook", .side = red, .health = 20, .startWith = 0, .maxMana = 5}},
        .zones = {{.name = "near", .from = {blue}}, {.name = "far", .from = {red}}},
        .sides = {{"Blue"}, {"Red"}}};
    TableState state;
    Notes notes;
    Permit permit;

    Game game() { return {rules, state, notes, permit}; }
    Table table() const { return {rules, state, permit}; }

    std::int32_t add(Place place, Design design = {.name = "Blank"}) {
        rules.cards.push_back({static_cast<std::int32_t>(rules.designs.size()), place});
        rules.designs.push_back(std::move(design));
        return static_cast<std::int32_t>(rules.cards.size()) - 1;
    }

    void start(std::uint64_t seed = 1) {
        notes.clear();
        state = startTable(rules, {seed});
        rest();
    }

    void pass(int ticks) {
        for (; ticks > 0; --ticks) {
            game().tick();
        }
    }

    void rest() {
        for (int ticks = 0; ticks < 10'000 && state.isBusy(); ++ticks) {
            game().tick();
        }
    }

    void endTurn() {
        game().endTurn();
        rest();
    }

    /// By whoever holds it.
    bool play(std::int32_t card, Character target = {}) {
        return game().playByChoice({state.cards[card].place.number, card, none, target});
    }

    const Pile& at(Place place) { return pileAt(state, place); }
    std::int32_t healthOf(Character character) const { return table().vitalsOf(character).health; }
    std::int64_t count(Note::Kind kind) const { return std::ranges::count(notes, kind, &Note::kind); }
};

} // namespace tumblewick::cards
