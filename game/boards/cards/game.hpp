#pragma once

#include "boards/cards/table.hpp"

#include <deque>

namespace tumblewick::cards {

/// Something that happened at a table.
struct Note {
    enum class Kind : std::uint8_t {
        Drew,      ///< From `place`.
        Played,    ///< To `place`. The card's price is now due.
        Discarded, ///< To `place`.
        Refused,
        Shuffled, ///< The deck at `place`.
        RanOut,   ///< Likewise.
        Acted,    ///< `value` is which of the card's effects. Comes once, before what the effect does.
        Landed,   ///< Likewise, for each of its targets.
        Hurt,     ///< `value` is by how much.
        Healed,
        Died,
        TurnStarted, ///< `value` is the side.
        Overran,     ///< Cards kept setting each other off, and were stopped.
        Won,
        Lost,
    };

    Kind kind = Kind::Drew;
    std::int32_t hand = none;
    std::int32_t card = none;
    Place place;
    Character target;
    std::int32_t value = 0;
};

using Notes = std::vector<Note>;

/// Shuffled, and about to deal.
TableState startTable(const TableRules& rules, Random random);

/// Changes a card table, and notes what happens. The rules, the state and the notes must outlive it.
class Game {
public:
    Game(const TableRules& rules, TableState& state, Notes& notes, Permit permit = {})
        : m_rules(rules), m_state(state), m_notes(notes), m_table(rules, state, std::move(permit)) {}

    const Table& table() const { return m_table; }

    void tick();

    // What a person does. Each is false, and changes nothing, if it is not allowed.

    /// With no zone, the card goes to the first that takes it. With no target, it is aimed as the computer
    /// would, or failing that at the first choice.
    bool playByChoice(Play play);
    bool drawByChoice(std::int32_t hand);
    bool discardByChoice(std::int32_t hand, std::int32_t card);
    bool endTurnByChoice();

    // What the level does, whoever's turn it is.

    bool play(const Play& play);
    /// With the zone and the target that playByChoice would give it.
    Play completed(Play play) const;
    /// From a hand or a zone.
    void discardOne(std::int32_t card);
    /// Less than 0 hurts, and armor takes its share.
    void changeHealth(Character target, std::int32_t change);
    void draw(std::int32_t hand, std::int32_t count);

    /// Into the hand that uses the deck; if several do, that whose turn it is.
    void drawFrom(std::int32_t deck, std::int32_t count);

    /// All of a hand or a zone.
    void discardAll(Place place);

    void shuffle(std::int32_t deck);

    /// Gathers the deck's own cards, as new, and has its hands dealt again.
    void restart(std::int32_t deck);

    void gainMana(std::int32_t hand, std::int32_t amount);
    void endTurn();

private:
    /// A card whose effects are due.
    struct Reaction {
        std::int32_t hand;
        std::int32_t card;
        Moment moment;
    };

    // game_turns.cpp
    void doChore(Chore chore);
    void startTurn(std::int32_t side);
    void clearSpentCards();
    void think();
    void judge();

    // game_piles.cpp
    void moveCard(std::int32_t card, Place place);

    /// How many it got.
    std::int32_t takeCards(std::int32_t hand, std::int32_t count);
    bool refill(std::int32_t deck);
    void discard(std::int32_t card);

    // game_effects.cpp
    using Phrases = std::vector<std::string>;
    Phrases act(const Play& play, Moment moment);
    void affect(const Play& play, const Effect& effect, Character target, Phrases& phrases);
    void affectHands(const Play& play, const Effect& effect, Phrases& phrases);
    void buff(const Effect& effect, Character target);
    Vitals& vitalsOf(Character character);
    void buryTheDead();
    void say(std::int32_t hand, const std::string& subject, const Phrases& phrases);

    /// Ends every public change: lets cards react, and sees whether the game is over.
    void settle();

    const TableRules& m_rules;
    TableState& m_state;
    Notes& m_notes;
    Table m_table;
    std::deque<Reaction> m_reactions; ///< Empty between calls, so it is no part of the state.
};

/// A card as its design has it, nowhere yet.
CardState newCard(const Design& design);

/// Adds the deals that fill these hands to what they start with, a card to each in turn.
void queueDeals(const TableRules& rules, TableState& state, const std::vector<std::int32_t>& hands);

} // namespace tumblewick::cards
