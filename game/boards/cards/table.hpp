#pragma once

#include "boards/cards/table_state.hpp"

#include <functional>

namespace tumblewick::cards {

/// What only the level can tell: whether a card's price can be paid, and whether the hand and the zone work.
/// With no card, it is asked of the hand alone. Empty allows everything.
using Permit = std::function<bool(const Play&)>;

/// Answers questions about a card table, and changes nothing. The rules and the state must outlive it.
class Table {
public:
    Table(const TableRules& rules, const TableState& state, Permit permit = {})
        : m_rules(rules), m_state(state), m_permit(std::move(permit)) {}

    const TableRules& rules() const { return m_rules; }
    const TableState& state() const { return m_state; }
    const Design& designOf(std::int32_t card) const { return m_rules.designs[m_rules.cards[card].design]; }

    /// Each may be none.
    std::int32_t deckOf(std::int32_t hand) const;
    std::int32_t discardPileOf(Place place) const;
    std::int32_t dropPileOf(std::int32_t hand) const; ///< Its discard pile, if a person may put cards there.

    /// `card` may be any number.
    bool holds(std::int32_t hand, std::int32_t card) const;

    /// The hand that it names, or itself if it has health, or else the first on its side that has.
    std::int32_t heroOf(std::int32_t hand) const;

    /// The hand of a hero, or that which played a card. One that started in a zone is of the first hand that
    /// the zone takes cards from, if it names any.
    std::int32_t ownerOf(Character character) const;

    bool areFriends(std::int32_t hand, std::int32_t other) const;

    /// The next hand round the table that is no friend, and whose hero has not fallen. May be none.
    std::int32_t opponentOf(std::int32_t hand) const;

    /// Whether it had heroes, and all have fallen.
    bool isBeaten(std::int32_t side) const;

    const Vitals& vitalsOf(Character character) const;
    const std::string& nameOf(Character character) const;

    /// Living heroes, then the cards that lie face up in zones, from the left. A spent spell is left out, so
    /// that the others' places do not depend on whether it has been cleared away yet.
    std::vector<Character> characters() const;

    /// Those that the effects of a card at one moment may be aimed at.
    std::vector<Character> choicesFor(std::int32_t card, Moment moment) const;

    std::vector<Character> targetsOf(const Effect& effect, std::int32_t hand, Character chosen) const;

    /// Whether it may play now, whoever plays it.
    bool isTurnOf(std::int32_t hand) const;

    bool takesOrdersFor(std::int32_t hand) const;

    /// Whether the card may go to the zone and can be paid for, whatever it is aimed at.
    bool allowsUnaimed(const Play& play) const;

    bool allows(const Play& play) const;

    /// Whether it has work to do in a zone, and so is not cleared away by itself.
    bool staysInPlay(std::int32_t card) const;
    /// Whether a card in a zone is only waiting to be cleared away.
    bool isSpent(std::int32_t card) const;

    /// `side` may be none, for an onlooker.
    bool isSeenBy(std::int32_t card, std::int32_t side) const;

    /// Whose hidden cards one screen shows: those of the only person, or of the one whose turn it is.
    std::int32_t sideAtScreen() const;

private:
    std::int32_t firstDeck(bool isFaceUp) const;
    bool canReach(const Effect& effect, Character character) const;
    bool mayChoose(const Effect& effect, Character character) const;

    const TableRules& m_rules;
    const TableState& m_state;
    Permit m_permit;
};

} // namespace tumblewick::cards
