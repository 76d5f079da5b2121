#include "boards/cards/game.hpp"

#include <numeric>

// Moving cards between decks, hands and zones.
namespace tumblewick::cards {

CardState newCard(const Design& design) {
    return {
        .value = design.value, .cost = design.cost, .vitals = {design.health, design.health, design.armor}};
}

void queueDeals(const TableRules& rules, TableState& state, const std::vector<std::int32_t>& hands) {
    std::vector<Chore> deals;
    for (std::int32_t round = 0; round < std::ssize(rules.cards); ++round) {
        for (const std::int32_t hand : hands) {
            if (round < rules.hands[hand].startWith) {
                deals.push_back({Chore::Kind::DealToHand, hand});
            }
        }
    }
    std::erase_if(state.chores, [&](Chore chore) {
        return chore.kind == Chore::Kind::DealToHand && std::ranges::find(hands, chore.number) != hands.end();
    });
    state.chores.insert(state.chores.begin(), deals.begin(), deals.end());
}

TableState startTable(const TableRules& rules, Random random) {
    TableState state{.random = random};
    state.decks.resize(rules.decks.size());
    state.zones.resize(rules.zones.size());
    for (const HandRules& hand : rules.hands) {
        state.hands.push_back({.mana = hand.mana == none ? hand.maxMana : hand.mana,
                               .maxMana = hand.maxMana,
                               .vitals = {hand.health, hand.health, hand.armor}});
    }
    for (const CardRules& card : rules.cards) {
        pileAt(state, card.start).push_back(static_cast<std::int32_t>(state.cards.size()));
        state.cards.push_back(newCard(rules.designs[card.design]));
        state.cards.back().place = card.start;
    }
    for (std::size_t deck = 0; deck < rules.decks.size(); ++deck) {
        if (rules.decks[deck].shufflesOnStart && !rules.decks[deck].isFaceUp) {
            state.random.shuffle(state.decks[deck].cards);
            ++state.decks[deck].shuffles;
        }
    }
    std::vector<std::int32_t> hands(rules.hands.size());
    std::iota(hands.begin(), hands.end(), 0);
    queueDeals(rules, state, hands);
    if (!rules.sides.empty()) {
        state.chores.push_back({Chore::Kind::StartTurnOfSide, 0});
    }
    return state;
}

/// The only way in which a card changes place, so none can be lost or doubled.
void Game::moveCard(std::int32_t card, Place place) {
    CardState& state = m_state.cards[card];
    if (state.place.kind != PlaceKind::Gone) {
        std::erase(pileAt(m_state, state.place), card);
    }
    if (place.kind != PlaceKind::Gone) {
        pileAt(m_state, place).push_back(card);
    }
    state.place = place;
    state.ticksLain = 0;
    state.vitals.health = state.vitals.maxHealth;
}

void Game::shuffle(std::int32_t deck) {
    m_state.random.shuffle(m_state.decks[deck].cards);
    ++m_state.decks[deck].shuffles;
    m_notes.push_back({.kind = Note::Kind::Shuffled, .place = {PlaceKind::Deck, deck}});
}

bool Game::refill(std::int32_t deck) {
    const std::int32_t source = m_rules.decks[deck].refillFrom;
    if (source == none || m_state.decks[source].cards.empty()) {
        m_notes.push_back({.kind = Note::Kind::RanOut, .place = {PlaceKind::Deck, deck}});
        return false;
    }
    for (const std::int32_t card : Pile(m_state.decks[source].cards)) {
        moveCard(card, {PlaceKind::Deck, deck});
    }
    shuffle(deck);
    return true;
}

std::int32_t Game::takeCards(std::int32_t hand, std::int32_t count) {
    const std::int32_t deck = m_table.deckOf(hand);
    const std::int32_t limit = m_rules.hands[hand].limit;
    std::int32_t taken = 0;
    for (; taken < count && deck != none; ++taken) {
        const bool isFull = limit > 0 && std::ssize(m_state.hands[hand].cards) >= limit;
        if (isFull || (m_state.decks[deck].cards.empty() && !refill(deck))) {
            break;
        }
        const std::int32_t card = m_state.decks[deck].cards.back();
        moveCard(card, {PlaceKind::Hand, hand});
        m_notes.push_back({Note::Kind::Drew, hand, card, {PlaceKind::Deck, deck}});
        if (m_table.designOf(card).actsAt(Moment::Drawn)) {
            m_reactions.push_back({hand, card, Moment::Drawn});
        }
    }
    return taken;
}

/// With no discard pile, it leaves the game.
void Game::discard(std::int32_t card) {
    const Place from = m_state.cards[card].place;
    const std::int32_t hand = from.kind == PlaceKind::Hand ? from.number : m_table.ownerOf({.card = card});
    const std::int32_t pile = m_table.discardPileOf(from);
    const Place to = pile == none ? Place{} : Place{PlaceKind::Deck, pile};
    moveCard(card, to);
    m_notes.push_back({Note::Kind::Discarded, hand, card, to});
    if (hand != none && m_table.designOf(card).actsAt(Moment::Discarded)) {
        m_reactions.push_back({hand, card, Moment::Discarded});
    }
}

void Game::draw(std::int32_t hand, std::int32_t count) {
    takeCards(hand, count);
    settle();
}

void Game::drawFrom(std::int32_t deck, std::int32_t count) {
    const auto hasTurn = [&](std::int32_t hand) {
        return m_rules.hands[hand].side == m_state.side;
    };
    std::int32_t drawer = none;
    for (std::int32_t hand = 0; hand < std::ssize(m_rules.hands); ++hand) {
        if (m_table.deckOf(hand) == deck && (drawer == none || (hasTurn(hand) && !hasTurn(drawer)))) {
            drawer = hand;
        }
    }
    if (drawer != none) {
        draw(drawer, count);
    }
}

void Game::discardAll(Place place) {
    for (const std::int32_t card : Pile(pileAt(m_state, place))) {
        discard(card);
    }
    settle();
}

void Game::restart(std::int32_t deck) {
    const Place home{PlaceKind::Deck, deck};
    for (std::int32_t card = 0; card < std::ssize(m_rules.cards); ++card) {
        if (m_rules.cards[card].start == home) {
            moveCard(card, home);
            m_state.cards[card] = newCard(m_table.designOf(card));
            m_state.cards[card].place = home;
        }
    }
    shuffle(deck);
    std::vector<std::int32_t> hands;
    for (std::int32_t hand = 0; hand < std::ssize(m_rules.hands); ++hand) {
        if (m_table.deckOf(hand) == deck) {
            hands.push_back(hand);
        }
    }
    queueDeals(m_rules, m_state, hands);
    m_state.plan = {};
    m_state.ticksThought = 0;
}

bool Game::drawByChoice(std::int32_t hand) {
    const std::int32_t deck = m_table.deckOf(hand);
    if (!m_table.takesOrdersFor(hand) || deck == none || !m_rules.decks[deck].drawsOnClick) {
        return false;
    }
    const bool hasDrawn = takeCards(hand, 1) > 0;
    settle();
    return hasDrawn;
}

void Game::discardOne(std::int32_t card) {
    const PlaceKind from = m_state.cards[card].place.kind;
    if (from == PlaceKind::Hand || from == PlaceKind::Zone) {
        discard(card);
        settle();
    }
}

bool Game::discardByChoice(std::int32_t hand, std::int32_t card) {
    if (!m_table.takesOrdersFor(hand) || !m_table.holds(hand, card) || m_table.dropPileOf(hand) == none) {
        return false;
    }
    discardOne(card);
    return true;
}

} // namespace tumblewick::cards
