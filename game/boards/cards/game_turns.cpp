#include "boards/cards/computer.hpp"
#include "boards/cards/game.hpp"

#include <utility>

// What time brings: deals, turns, the computer's plays and the end of the game.
namespace tumblewick::cards {
namespace {

/// A free card that draws itself back would otherwise keep the turn for ever.
constexpr std::int32_t mostComputerPlays = 50;

} // namespace

void Game::tick() {
    if (m_state.result != BoardResult::Playing) {
        return;
    }
    clearSpentCards();
    m_state.pauseTicks = std::max(0, m_state.pauseTicks - 1);
    const bool hasChores = !m_state.chores.empty();
    while (m_state.pauseTicks == 0 && !m_state.chores.empty()) {
        const Chore chore = m_state.chores.front();
        m_state.chores.erase(m_state.chores.begin());
        doChore(chore);
        settle();
    }
    if (!hasChores && !m_state.isBusy() && m_state.side != none && m_rules.sides[m_state.side].isComputer) {
        think();
    }
}

void Game::clearSpentCards() {
    for (std::size_t zone = 0; zone < m_rules.zones.size(); ++zone) {
        const std::int32_t ticks = m_rules.zones[zone].discardAfterTicks;
        if (ticks <= 0) {
            continue;
        }
        for (const std::int32_t card : Pile(m_state.zones[zone].cards)) { // A copy, as discarding changes it.
            if (!m_table.staysInPlay(card) && ++m_state.cards[card].ticksLain >= m_rules.slideTicks + ticks) {
                discard(card);
            }
        }
    }
    if (!m_reactions.empty()) {
        settle();
    }
}

void Game::doChore(Chore chore) {
    switch (chore.kind) {
    case Chore::Kind::DealToHand:
        m_state.pauseTicks = takeCards(chore.number, 1) * m_rules.dealTicks;
        break;
    case Chore::Kind::StartTurnOfSide:
        startTurn(chore.number);
        break;
    case Chore::Kind::StrikeWithCard:
        // An earlier strike may have killed it.
        if (m_state.cards[chore.number].place.kind == PlaceKind::Zone &&
            m_table.ownerOf({.card = chore.number}) != none) {
            m_reactions.push_back({m_table.ownerOf({.card = chore.number}), chore.number, Moment::EachTurn});
            m_state.pauseTicks = m_rules.strikeTicks;
        }
        break;
    }
}

void Game::startTurn(std::int32_t side) {
    m_state.side = side;
    ++m_state.turns;
    m_notes.push_back({.kind = Note::Kind::TurnStarted, .value = side});
    for (std::int32_t number = 0; number < std::ssize(m_rules.hands); ++number) {
        const HandRules& rules = m_rules.hands[number];
        HandState& hand = m_state.hands[number];
        if (rules.side == side) {
            hand.maxMana = std::max(hand.maxMana, std::min(hand.maxMana + rules.manaGrowth, rules.manaLimit));
            hand.mana = hand.maxMana;
            takeCards(number, rules.drawsEachTurn);
        }
    }
    for (const ZoneState& zone : m_state.zones) {
        for (const std::int32_t card : zone.cards) {
            const std::int32_t owner = m_table.ownerOf({.card = card});
            if (owner != none && m_rules.hands[owner].side == side &&
                m_table.designOf(card).actsAt(Moment::EachTurn)) {
                m_state.chores.push_back({Chore::Kind::StrikeWithCard, card});
            }
        }
    }
}

bool Game::endTurnByChoice() {
    for (std::int32_t hand = 0; hand < std::ssize(m_rules.hands); ++hand) {
        if (m_rules.hands[hand].side != none && m_table.takesOrdersFor(hand)) {
            endTurn();
            return true;
        }
    }
    return false;
}

void Game::endTurn() {
    if (m_state.side == none || m_state.result != BoardResult::Playing) {
        return;
    }
    const auto count = static_cast<std::int32_t>(m_rules.sides.size());
    std::int32_t next = (m_state.side + 1) % count;
    while (next != m_state.side && m_table.isBeaten(next)) {
        next = (next + 1) % count;
    }
    std::erase_if(m_state.chores, [](Chore chore) { return chore.kind == Chore::Kind::StrikeWithCard; });
    m_state.chores.push_back({Chore::Kind::StartTurnOfSide, next});
    m_state.side = none;
    m_state.playsInTurn = 0;
    m_state.computerTicks = 0;
    m_state.ticksThought = 0;
    m_state.plan = {};
}

/// It decides half way through its time, and shows the card for the rest.
void Game::think() {
    std::vector<std::int32_t> hands;
    std::int32_t thinkTicks = 0;
    for (std::int32_t hand = 0; hand < std::ssize(m_rules.hands); ++hand) {
        if (m_rules.hands[hand].side == m_state.side) {
            hands.push_back(hand);
            thinkTicks = std::max(thinkTicks, m_rules.hands[hand].thinkTicks);
        }
    }
    const bool isOutOfTime =
        m_rules.computerTurnTicks > 0 && ++m_state.computerTicks > m_rules.computerTurnTicks;
    if (isOutOfTime || m_state.playsInTurn >= mostComputerPlays) {
        endTurn();
        return;
    }
    if (++m_state.ticksThought <= thinkTicks / 2) {
        return;
    }
    // The level may have changed things since it decided.
    for (auto hand = hands.begin(); hand != hands.end() && !m_table.allows(m_state.plan); ++hand) {
        m_state.plan = playOf(m_table, *hand).value_or(Play{});
    }
    if (m_state.plan.card == none) {
        endTurn();
    } else if (m_state.ticksThought >= thinkTicks) {
        m_state.ticksThought = 0;
        play(std::exchange(m_state.plan, {}));
    }
}

/// People win together against the computer. With only people or only the computer, the last side standing
/// wins, and the computer is taken to play for the first side.
void Game::judge() {
    if (m_state.result != BoardResult::Playing) {
        return;
    }
    const auto people = std::ranges::count(m_rules.sides, false, &SideRules::isComputer);
    const auto computers = std::ssize(m_rules.sides) - people;
    std::int64_t peopleLeft = 0;
    std::int64_t computersLeft = 0;
    for (std::int32_t side = 0; side < std::ssize(m_rules.sides); ++side) {
        (m_rules.sides[side].isComputer ? computersLeft : peopleLeft) += m_table.isBeaten(side) ? 0 : 1;
    }
    const std::int64_t left = peopleLeft + computersLeft;
    const bool isOver = people > 0 && computers > 0 ? peopleLeft == 0 || computersLeft == 0
                                                    : left <= 1 && left < std::ssize(m_rules.sides);
    if (!isOver) {
        if (m_state.side != none && m_table.isBeaten(m_state.side)) {
            endTurn();
        }
        return;
    }
    const bool isWon = people > 0 ? peopleLeft > 0 : !m_table.isBeaten(0);
    m_state.result = isWon ? BoardResult::Won : BoardResult::Lost;
    m_state.chores.clear();
    m_state.pauseTicks = 0;
    m_state.plan = {};
    m_notes.push_back({isWon ? Note::Kind::Won : Note::Kind::Lost});
}

} // namespace tumblewick::cards
