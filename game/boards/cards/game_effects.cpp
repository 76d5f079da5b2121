#include "boards/cards/computer.hpp"
#include "boards/cards/game.hpp"

#include <fmt/core.h>

// Playing a card, and what cards do.
namespace tumblewick::cards {
namespace {

/// A card that draws when it is discarded, and one that discards when it is drawn, could go on for ever.
constexpr int mostReactions = 200;

void addWithin(std::int32_t& number, std::int32_t amount, std::int32_t least) {
    number = std::clamp(number + amount, least, highestNumber);
}

bool isMadeToDiscard(const Table& table, const Play& play, const Effect& effect, std::int32_t hand) {
    switch (effect.target) {
    case Reach::Opponent:
        return hand == table.opponentOf(play.hand);
    case Reach::Self:
        return hand == play.hand;
    case Reach::Chosen:
        return hand == table.ownerOf(play.target);
    case Reach::AllFoes:
        return !table.areFriends(hand, play.hand);
    case Reach::AllFriends:
        return table.areFriends(hand, play.hand);
    case Reach::Everyone:
        break;
    }
    return true;
}

const std::string& playerOf(const TableRules& rules, std::int32_t hand) {
    const std::int32_t side = rules.hands[hand].side;
    return side == none ? rules.hands[hand].name : rules.sides[side].name;
}

} // namespace

Play Game::completed(Play play) const {
    for (std::int32_t zone = 0; play.zone == none && zone < std::ssize(m_rules.zones); ++zone) {
        play.zone = m_table.allowsUnaimed({play.hand, play.card, zone}) ? zone : none;
    }
    if (!play.target.isAnyone() && m_table.designOf(play.card).isAimed()) {
        const Character liked = aimOf(m_table, play.hand, play.card, Moment::Played);
        const std::vector<Character> choices = m_table.choicesFor(play.card, Moment::Played);
        play.target = liked.isAnyone() || choices.empty() ? liked : choices.front();
    }
    return play;
}

bool Game::playByChoice(Play play) {
    if (!m_table.takesOrdersFor(play.hand) || !m_table.holds(play.hand, play.card)) {
        return false;
    }
    play = completed(play);
    if (!this->play(play)) {
        const bool namesZone = play.zone >= 0 && play.zone < std::ssize(m_rules.zones);
        m_notes.push_back({Note::Kind::Refused, play.hand, play.card,
                           namesZone ? Place{PlaceKind::Zone, play.zone} : Place()});
        return false;
    }
    return true;
}

bool Game::play(const Play& play) {
    if (!m_table.allows(play)) {
        return false;
    }
    const Place zone{PlaceKind::Zone, play.zone};
    const Character target = m_table.designOf(play.card).isAimed() ? play.target : Character{};
    m_state.hands[play.hand].mana -= m_state.cards[play.card].cost;
    moveCard(play.card, zone);
    m_state.cards[play.card].playedBy = play.hand;
    ++m_state.zones[play.zone].played;
    m_notes.push_back({Note::Kind::Played, play.hand, play.card, zone, target});

    const bool isFaceUp = m_rules.zones[play.zone].isFaceUp;
    const std::string what = isFaceUp ? m_table.designOf(play.card).shownTitle() : "a card face down";
    const Phrases phrases = act({play.hand, play.card, play.zone, target}, Moment::Played);
    say(play.hand, playerOf(m_rules, play.hand) + " plays " + what, phrases);
    settle();

    // A play that fells its own side has ended the turn already, and must not count against the next.
    const std::int32_t side = m_rules.hands[play.hand].side;
    if (side != none && side == m_state.side && ++m_state.playsInTurn == m_rules.sides[side].actions) {
        endTurn();
    }
    return true;
}

Game::Phrases Game::act(const Play& play, Moment moment) {
    const std::vector<Effect>& effects = m_table.designOf(play.card).effects;
    Phrases phrases;
    for (std::int32_t number = 0; number < std::ssize(effects); ++number) {
        const Effect& effect = effects[number];
        const bool lacksAim = effect.target == Reach::Chosen && !play.target.isAnyone();
        if (effect.when != moment || lacksAim) {
            continue;
        }
        m_notes.push_back({Note::Kind::Acted, play.hand, play.card, {}, play.target, number});
        for (const Character target : m_table.targetsOf(effect, play.hand, play.target)) {
            m_notes.push_back({Note::Kind::Landed, play.hand, play.card, {}, target, number});
            affect(play, effect, target, phrases);
        }
        affectHands(play, effect, phrases);
    }
    buryTheDead();
    return phrases;
}

Vitals& Game::vitalsOf(Character character) {
    return character.card != none ? m_state.cards[character.card].vitals
                                  : m_state.hands[character.hero].vitals;
}

void Game::affect(const Play& play, const Effect& effect, Character target, Phrases& phrases) {
    Vitals& vitals = vitalsOf(target);
    const std::string& name = m_table.nameOf(target);
    if (effect.damage.isSet()) {
        const Dice dice = effect.damage.plus(m_state.cards[play.card].extraDamage - vitals.armor);
        const std::int32_t damage = dice.roll(m_state.random);
        addWithin(vitals.health, -damage, 0);
        m_notes.push_back({Note::Kind::Hurt, play.hand, play.card, {}, target, damage});
        phrases.push_back(fmt::format("{} damage to {}", damage, name));
    }
    if (effect.heal.isSet() && vitals.health > 0) {
        const std::int32_t healed =
            std::min(effect.heal.roll(m_state.random), vitals.maxHealth - vitals.health);
        vitals.health += healed;
        m_notes.push_back({Note::Kind::Healed, play.hand, play.card, {}, target, healed});
        if (healed > 0) {
            phrases.push_back(fmt::format("{} health to {}", healed, name));
        }
    }
    if (effect.buff != 0 && (target.card != none || effect.buffsVitals())) {
        buff(effect, target);
        phrases.push_back(fmt::format("{} to {}", buffText(effect), name));
    }
}

void Game::changeHealth(Character target, std::int32_t change) {
    const std::vector<Character> present = m_table.characters();
    if (std::ranges::find(present, target) == present.end() || vitalsOf(target).health == 0) {
        return;
    }
    Vitals& vitals = vitalsOf(target);
    const std::int32_t amount =
        change < 0 ? std::max(-change - vitals.armor, 0) : std::min(change, vitals.maxHealth - vitals.health);
    addWithin(vitals.health, change < 0 ? -amount : amount, 0);
    m_notes.push_back(
        {.kind = change < 0 ? Note::Kind::Hurt : Note::Kind::Healed, .target = target, .value = amount});
    buryTheDead();
    settle();
}

void Game::buff(const Effect& effect, Character target) {
    Vitals& vitals = vitalsOf(target);
    switch (effect.buffStat) {
    case Stat::Value:
        addWithin(m_state.cards[target.card].value, effect.buff, -highestNumber);
        break;
    case Stat::Cost:
        addWithin(m_state.cards[target.card].cost, effect.buff, 0);
        break;
    case Stat::Damage:
        addWithin(m_state.cards[target.card].extraDamage, effect.buff, -highestNumber);
        break;
    case Stat::Armor:
        addWithin(vitals.armor, effect.buff, 0);
        break;
    case Stat::MaxHealth:
        // Never to nothing, or a creature would come back from the discard pile dead.
        addWithin(vitals.maxHealth, effect.buff, 1);
        addWithin(vitals.health, vitals.health > 0 ? std::max(effect.buff, 0) : 0, 0);
        vitals.health = std::min(vitals.health, vitals.maxHealth);
        break;
    }
}

/// Discards come before draws, so that a card which does both never throws away what it has just drawn.
void Game::affectHands(const Play& play, const Effect& effect, Phrases& phrases) {
    for (std::int32_t hand = 0; effect.discard > 0 && hand < std::ssize(m_rules.hands); ++hand) {
        const Pile& cards = m_state.hands[hand].cards;
        if (cards.empty() || !isMadeToDiscard(m_table, play, effect, hand)) {
            continue;
        }
        const std::int64_t count = std::min<std::int64_t>(effect.discard, std::ssize(cards));
        for (std::int64_t done = 0; done < count; ++done) {
            discard(cards[m_state.random.below(static_cast<int>(cards.size()))]);
        }
        phrases.push_back(fmt::format("{} discards {}", playerOf(m_rules, hand), counted(count, "card")));
    }
    if (const std::int32_t drawn = takeCards(play.hand, effect.draw); drawn > 0) {
        phrases.push_back(counted(drawn, "card") + " drawn");
    }
    if (effect.gainMana > 0) {
        gainMana(play.hand, effect.gainMana);
        phrases.push_back(fmt::format("{} mana", effect.gainMana));
    }
}

void Game::gainMana(std::int32_t hand, std::int32_t amount) {
    addWithin(m_state.hands[hand].mana, std::clamp(amount, -highestNumber, highestNumber), 0);
}

void Game::buryTheDead() {
    for (const Character character : m_table.characters()) {
        const Vitals& vitals = vitalsOf(character);
        if (vitals.maxHealth == 0 || vitals.health > 0) {
            continue;
        }
        m_notes.push_back(
            {.kind = Note::Kind::Died, .hand = m_table.ownerOf(character), .target = character});
        if (character.card == none) {
            m_state.hands[character.hero].hasFallen = true;
        } else if (m_table.designOf(character.card).isDestroyedOnDeath) {
            moveCard(character.card, {});
        } else {
            discard(character.card);
        }
    }
}

void Game::say(std::int32_t hand, const std::string& subject, const Phrases& phrases) {
    m_state.hands[hand].said = subject + (phrases.empty() ? "" : ": ") + joined(phrases, ", ") + ".";
}

void Game::settle() {
    judge();
    for (int count = 0; !m_reactions.empty() && m_state.result == BoardResult::Playing; ++count) {
        const auto [hand, card, moment] = m_reactions.front();
        m_reactions.pop_front();
        if (count == mostReactions) {
            m_notes.push_back({Note::Kind::Overran, hand, card});
            break;
        }
        const Place place = m_state.cards[card].place;
        const bool isSecret = place.kind == PlaceKind::Zone && !m_rules.zones[place.number].isFaceUp;
        const Phrases phrases = act({hand, card, none, aimOf(m_table, hand, card, moment)}, moment);
        if (!phrases.empty()) {
            say(hand, isSecret ? "A hidden card" : m_table.designOf(card).shownTitle(), phrases);
        }
        judge();
    }
    m_reactions.clear();
}

} // namespace tumblewick::cards
