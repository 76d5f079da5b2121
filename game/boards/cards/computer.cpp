#include "boards/cards/computer.hpp"

namespace tumblewick::cards {
namespace {

/// The least wanted first.
enum class Rank : std::uint8_t { Plain, Other, Damage, Healing, Finishing };

struct Appeal {
    Rank rank = Rank::Plain;
    std::int64_t amount = 0; ///< The damage, or a plain card's value.
    std::int32_t cost = 0;

    auto operator<=>(const Appeal&) const = default;
};

/// What a card would take from one character, through its armor.
struct Harm {
    std::int64_t sure = 0;
    std::int64_t twiceTheMean = 0;
};

Harm harmTo(const Table& table, const Play& play, Moment moment, Character victim) {
    const std::int32_t bonus = table.state().cards[play.card].extraDamage - table.vitalsOf(victim).armor;
    Harm harm;
    for (const Effect& effect : table.designOf(play.card).effects) {
        if (effect.when != moment || !effect.damage.isSet()) {
            continue;
        }
        const std::vector<Character> targets = table.targetsOf(effect, play.hand, play.target);
        if (std::ranges::find(targets, victim) != targets.end()) {
            harm.sure += effect.damage.plus(bonus).least();
            harm.twiceTheMean += effect.damage.plus(bonus).twiceTheMean();
        }
    }
    return harm;
}

Character opposingHero(const Table& table, std::int32_t hand) {
    const std::int32_t opponent = table.opponentOf(hand);
    return {.hero = opponent == none ? none : table.heroOf(opponent)};
}

/// The first of those with the highest score.
template <class Score>
Character bestOf(const std::vector<Character>& characters, Score score) {
    return characters.empty() ? Character{} : *std::ranges::max_element(characters, {}, score);
}

Character aimOfDamage(const Table& table, Play play, Moment moment, const std::vector<Character>& foes) {
    const Character hero = opposingHero(table, play.hand);
    return bestOf(foes, [&](Character foe) {
        play.target = foe;
        const std::int32_t health = table.vitalsOf(foe).health;
        const bool finishes = harmTo(table, play, moment, foe).sure >= health;
        // Among those that it can finish off, the toughest wastes least.
        return std::tuple(finishes, foe == hero, finishes ? health : -health);
    });
}

bool isLow(const Table& table, std::int32_t hand) {
    const std::int32_t hero = table.heroOf(hand);
    if (hero == none) {
        return false;
    }
    const Vitals& vitals = table.vitalsOf({.hero = hero});
    return std::int64_t{vitals.health} * 100 <
           std::int64_t{vitals.maxHealth} * table.rules().hands[hand].healBelowPercent;
}

std::int64_t twiceTheDamageOf(const Table& table, const Play& play) {
    std::int64_t sum = 0;
    for (const Character character : table.characters()) {
        if (!table.areFriends(play.hand, table.ownerOf(character))) {
            sum += harmTo(table, play, Moment::Played, character).twiceTheMean;
        }
    }
    return sum;
}

template <class Test>
bool hasEffectOnPlay(const Design& design, Test test) {
    return std::ranges::any_of(
        design.effects, [&](const Effect& effect) { return effect.when == Moment::Played && test(effect); });
}

/// Nothing if it would rather keep the card.
std::optional<Appeal> appealOf(const Table& table, const Play& play) {
    const Design& design = table.designOf(play.card);
    const CardState& card = table.state().cards[play.card];
    const Character hero = opposingHero(table, play.hand);
    if (hero.isAnyone() && harmTo(table, play, Moment::Played, hero).sure >= table.vitalsOf(hero).health) {
        return Appeal{Rank::Finishing, 0, card.cost};
    }
    const bool heals = hasEffectOnPlay(design, [](const Effect& effect) { return effect.heal.isSet(); });
    if (heals && isLow(table, play.hand)) {
        return Appeal{Rank::Healing, 0, card.cost};
    }
    if (const std::int64_t damage = twiceTheDamageOf(table, play); damage > 0) {
        return Appeal{Rank::Damage, damage, card.cost};
    }
    if (heals) {
        return std::nullopt;
    }
    if (design.actsAt(Moment::EachTurn) ||
        hasEffectOnPlay(design, std::mem_fn(&Effect::doesMoreThanHurtOrHeal))) {
        return Appeal{Rank::Other, 0, card.cost};
    }
    if (design.actsAt(Moment::Played)) { // All that is left is damage which would reach no foe.
        return std::nullopt;
    }
    return Appeal{Rank::Plain, card.value, card.cost};
}

/// To the first zone that takes it.
std::optional<Play> playOfCard(const Table& table, std::int32_t hand, std::int32_t card) {
    const bool isAimed = table.designOf(card).isAimed();
    const Character target = isAimed ? aimOf(table, hand, card, Moment::Played) : Character{};
    for (std::int32_t zone = 0; zone < std::ssize(table.rules().zones); ++zone) {
        if (const Play play{hand, card, zone, target}; table.allows(play)) {
            return play;
        }
    }
    return std::nullopt;
}

} // namespace

Character aimOf(const Table& table, std::int32_t hand, std::int32_t card, Moment moment) {
    const std::vector<Effect>& effects = table.designOf(card).effects;
    const auto effect =
        std::ranges::find_if(effects, [&](const Effect& candidate) { return candidate.needsAim(moment); });
    if (effect == effects.end()) {
        return {};
    }
    std::vector<Character> friends;
    std::vector<Character> foes;
    for (const Character choice : table.choicesFor(card, moment)) {
        (table.areFriends(hand, table.ownerOf(choice)) ? friends : foes).push_back(choice);
    }
    if (effect->damage.isSet()) {
        return aimOfDamage(table, {hand, card}, moment, foes);
    }
    if (effect->heal.isSet()) {
        return bestOf(friends, [&](Character character) {
            return table.vitalsOf(character).maxHealth - table.vitalsOf(character).health;
        });
    }
    const bool helps = effect->buffStat == Stat::Cost ? effect->buff < 0 : effect->buff > 0;
    return bestOf(helps ? friends : foes,
                  [&](Character character) { return table.vitalsOf(character).health; });
}

std::optional<Play> playOf(const Table& table, std::int32_t hand) {
    const Pile& cards = table.state().hands[hand].cards;
    if (std::ssize(cards) <= table.rules().hands[hand].keep) {
        return std::nullopt;
    }
    std::optional<Play> best;
    std::optional<Appeal> bestAppeal;
    for (const std::int32_t card : cards) {
        const std::optional<Play> play = playOfCard(table, hand, card);
        const std::optional<Appeal> appeal = play ? appealOf(table, *play) : std::nullopt;
        if (appeal > bestAppeal) {
            best = play;
            bestAppeal = appeal;
        }
    }
    return best;
}

} // namespace tumblewick::cards
