#include "boards/cards/table.hpp"

namespace tumblewick::cards {
namespace {

template <class List, class Item>
bool isListed(const List& list, const Item& item) {
    return std::ranges::find(list, item) != list.end();
}

bool acceptsKind(const ZoneRules& zone, const std::string& kind) {
    return zone.accepts.empty() || std::ranges::any_of(zone.accepts, [&](const std::string& accepted) {
               return lowerCase(accepted) == lowerCase(kind);
           });
}

} // namespace

std::int32_t Table::firstDeck(bool isFaceUp) const {
    const auto deck = std::ranges::find(m_rules.decks, isFaceUp, &DeckRules::isFaceUp);
    return deck == m_rules.decks.end() ? none : static_cast<std::int32_t>(deck - m_rules.decks.begin());
}

std::int32_t Table::deckOf(std::int32_t hand) const {
    return m_rules.hands[hand].deck != none ? m_rules.hands[hand].deck : firstDeck(false);
}

std::int32_t Table::discardPileOf(Place place) const {
    const std::int32_t named = place.kind == PlaceKind::Hand ? m_rules.hands[place.number].discardPile
                                                             : m_rules.zones[place.number].discardPile;
    return named != none ? named : firstDeck(true);
}

std::int32_t Table::dropPileOf(std::int32_t hand) const {
    const std::int32_t pile = discardPileOf({PlaceKind::Hand, hand});
    return pile != none && m_rules.decks[pile].takesDrops ? pile : none;
}

bool Table::holds(std::int32_t hand, std::int32_t card) const {
    return isListed(m_state.hands[hand].cards, card);
}

std::int32_t Table::heroOf(std::int32_t hand) const {
    const std::int32_t named = m_rules.hands[hand].hero != none ? m_rules.hands[hand].hero : hand;
    if (m_rules.hands[named].health > 0) {
        return named;
    }
    for (std::int32_t other = 0; other < std::ssize(m_rules.hands); ++other) {
        if (m_rules.hands[other].health > 0 && areFriends(hand, other)) {
            return other;
        }
    }
    return none;
}

std::int32_t Table::ownerOf(Character character) const {
    if (character.card == none) {
        return character.hero;
    }
    const CardState& card = m_state.cards[character.card];
    if (card.playedBy != none || card.place.kind != PlaceKind::Zone) {
        return card.playedBy;
    }
    const std::vector<std::int32_t>& from = m_rules.zones[card.place.number].from;
    return from.empty() ? none : from.front();
}

bool Table::areFriends(std::int32_t hand, std::int32_t other) const {
    if (hand == none || other == none) {
        return false;
    }
    const std::int32_t side = m_rules.hands[hand].side;
    return hand == other || (side != none && side == m_rules.hands[other].side);
}

std::int32_t Table::opponentOf(std::int32_t hand) const {
    const auto count = static_cast<std::int32_t>(m_rules.hands.size());
    for (std::int32_t step = 1; step < count; ++step) {
        const std::int32_t other = (hand + step) % count;
        const std::int32_t hero = heroOf(other);
        if (!areFriends(hand, other) && (hero == none || !m_state.hands[hero].hasFallen)) {
            return other;
        }
    }
    return none;
}

bool Table::isBeaten(std::int32_t side) const {
    bool hasHero = false;
    for (std::int32_t hand = 0; hand < std::ssize(m_rules.hands); ++hand) {
        const std::int32_t hero = m_rules.hands[hand].side == side ? heroOf(hand) : none;
        if (hero != none && !m_state.hands[hero].hasFallen) {
            return false;
        }
        hasHero = hasHero || hero != none;
    }
    return hasHero;
}

const Vitals& Table::vitalsOf(Character character) const {
    return character.card != none ? m_state.cards[character.card].vitals
                                  : m_state.hands[character.hero].vitals;
}

const std::string& Table::nameOf(Character character) const {
    if (character.card != none) {
        return designOf(character.card).shownTitle();
    }
    const HandRules& hand = m_rules.hands[character.hero];
    return hand.heroName.empty() ? hand.name : hand.heroName;
}

std::vector<Character> Table::characters() const {
    std::vector<Character> all;
    for (std::int32_t hand = 0; hand < std::ssize(m_rules.hands); ++hand) {
        if (m_rules.hands[hand].health > 0 && !m_state.hands[hand].hasFallen) {
            all.push_back({.hero = hand});
        }
    }
    for (std::size_t zone = 0; zone < m_rules.zones.size(); ++zone) {
        for (const std::int32_t card : m_state.zones[zone].cards) {
            if (m_rules.zones[zone].isFaceUp && !isSpent(card)) {
                all.push_back({.card = card});
            }
        }
    }
    return all;
}

bool Table::canReach(const Effect& effect, Character character) const {
    return character.card == none || !effect.needsHealth() || designOf(character.card).health > 0;
}

bool Table::mayChoose(const Effect& effect, Character character) const {
    const bool isHero = character.card == none;
    if (!canReach(effect, character) || (isHero && effect.buff != 0 && !effect.needsHealth())) {
        return false;
    }
    const std::string& place = isHero ? m_rules.hands[character.hero].name
                                      : m_rules.zones[m_state.cards[character.card].place.number].name;
    return effect.chooseFrom.empty() || isListed(effect.chooseFrom, place);
}

std::vector<Character> Table::choicesFor(std::int32_t card, Moment moment) const {
    std::vector<Character> choices = characters();
    for (const Effect& effect : designOf(card).effects) {
        if (effect.when == moment && effect.target == Reach::Chosen) {
            std::erase_if(choices, [&](Character character) { return !mayChoose(effect, character); });
        }
    }
    return choices;
}

std::vector<Character> Table::targetsOf(const Effect& effect, std::int32_t hand, Character chosen) const {
    const std::int32_t opponent = opponentOf(hand);
    const auto isMeant = [&](Character character) {
        switch (effect.target) {
        case Reach::Opponent:
            return opponent != none && character == Character{.hero = heroOf(opponent)};
        case Reach::Self:
            return character == Character{.hero = heroOf(hand)};
        case Reach::Chosen:
            return character == chosen;
        case Reach::AllFoes:
            return !areFriends(hand, ownerOf(character));
        case Reach::AllFriends:
            return areFriends(hand, ownerOf(character));
        case Reach::Everyone:
            break;
        }
        return true;
    };
    std::vector<Character> targets = characters();
    std::erase_if(targets,
                  [&](Character character) { return !isMeant(character) || !canReach(effect, character); });
    return targets;
}

bool Table::isTurnOf(std::int32_t hand) const {
    const std::int32_t side = m_rules.hands[hand].side;
    return m_state.result == BoardResult::Playing && !m_state.isBusy() &&
           (side == none || side == m_state.side);
}

bool Table::takesOrdersFor(std::int32_t hand) const {
    const HandRules& rules = m_rules.hands[hand];
    return isTurnOf(hand) && rules.isControllable && (!m_permit || m_permit({.hand = hand})) &&
           (rules.side == none || !m_rules.sides[rules.side].isComputer);
}

bool Table::allowsUnaimed(const Play& play) const {
    const auto isIn = [](std::int32_t number, const auto& list) {
        return number >= 0 && number < std::ssize(list);
    };
    if (!isIn(play.hand, m_rules.hands) || !isIn(play.card, m_rules.cards) ||
        !isIn(play.zone, m_rules.zones)) {
        return false;
    }
    const CardState& card = m_state.cards[play.card];
    const ZoneRules& zone = m_rules.zones[play.zone];
    const bool hasRoom = zone.limit == 0 || std::ssize(m_state.zones[play.zone].cards) < zone.limit;
    const bool takesIt =
        acceptsKind(zone, designOf(play.card).kind) && (zone.from.empty() || isListed(zone.from, play.hand));
    return isTurnOf(play.hand) && card.place == Place{PlaceKind::Hand, play.hand} && hasRoom && takesIt &&
           card.cost <= m_state.hands[play.hand].mana && (!m_permit || m_permit(play));
}

bool Table::allows(const Play& play) const {
    return allowsUnaimed(play) &&
           (!designOf(play.card).isAimed() || isListed(choicesFor(play.card, Moment::Played), play.target));
}

bool Table::isSpent(std::int32_t card) const {
    return m_rules.zones[m_state.cards[card].place.number].discardAfterTicks > 0 && !staysInPlay(card);
}

bool Table::staysInPlay(std::int32_t card) const {
    return designOf(card).health > 0 || designOf(card).actsAt(Moment::EachTurn);
}

bool Table::isSeenBy(std::int32_t card, std::int32_t side) const {
    const Place place = m_state.cards[card].place;
    const auto isOwn = [&](std::int32_t hand) {
        return hand != none && side != none && m_rules.hands[hand].side == side;
    };
    switch (place.kind) {
    case PlaceKind::Deck:
        return m_rules.decks[place.number].isFaceUp;
    case PlaceKind::Hand:
        return !m_rules.hands[place.number].isHidden || isOwn(place.number);
    case PlaceKind::Zone:
        return m_rules.zones[place.number].isFaceUp || isOwn(ownerOf({.card = card}));
    case PlaceKind::Gone:
        break;
    }
    return false;
}

std::int32_t Table::sideAtScreen() const {
    const std::vector<SideRules>& sides = m_rules.sides;
    if (std::ranges::count(sides, false, &SideRules::isComputer) == 1) {
        return static_cast<std::int32_t>(std::ranges::find(sides, false, &SideRules::isComputer) -
                                         sides.begin());
    }
    return m_state.side != none && !sides[m_state.side].isComputer ? m_state.side : none;
}

} // namespace tumblewick::cards
