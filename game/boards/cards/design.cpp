#include "boards/cards/design.hpp"

#include <fmt/core.h>

namespace tumblewick::cards {
namespace {

constexpr auto reachPhrases =
    namesOf<Reach>("the opponent", "your hero", "a target", "all foes", "all friends", "everyone");
constexpr auto discardPhrases =
    namesOf<Reach>("the opponent discards", "discard", "a target's side discards", "all foes discard",
                   "all friends discard", "everyone discards");
constexpr auto momentPhrases = namesOf<Moment>("", "when drawn, ", "when discarded, ", "each turn, ");
constexpr auto statPhrases = namesOf<Stat>("value", "cost", "damage", "armor", "health");

std::vector<std::string> phrasesOf(const Effect& effect, std::int32_t extraDamage) {
    const std::string_view whom = reachPhrases[effect.target];
    std::vector<std::string> phrases;
    if (effect.damage.isSet()) {
        phrases.push_back(
            fmt::format("deal {} damage to {}", rangeText(effect.damage.plus(extraDamage)), whom));
    }
    if (effect.heal.isSet()) {
        phrases.push_back(fmt::format("heal {} by {}", whom, rangeText(effect.heal)));
    }
    if (effect.buff != 0) {
        phrases.push_back(fmt::format("give {} {}", whom, buffText(effect)));
    }
    if (effect.discard > 0) {
        phrases.push_back(
            fmt::format("{} {}", discardPhrases[effect.target], counted(effect.discard, "card")));
    }
    if (effect.draw > 0) {
        phrases.push_back("draw " + counted(effect.draw, "card"));
    }
    if (effect.gainMana > 0) {
        phrases.push_back(fmt::format("gain {} mana", effect.gainMana));
    }
    return phrases;
}

} // namespace

bool Effect::doesMoreThanHurtOrHeal() const {
    return draw > 0 || discard > 0 || gainMana > 0 || buff != 0 || !actions.empty();
}

bool Design::actsAt(Moment moment) const {
    return std::ranges::any_of(
        effects, [&](const Effect& effect) { return effect.when == moment && effect.doesAnything(); });
}

bool Design::isAimed() const {
    return std::ranges::any_of(effects, [](const Effect& effect) { return effect.needsAim(Moment::Played); });
}

std::string Design::shownText(std::int32_t extraDamage) const {
    if (!text.empty()) {
        return text;
    }
    std::vector<std::string> sentences;
    for (const Effect& effect : effects) {
        if (const std::vector<std::string> phrases = phrasesOf(effect, extraDamage); !phrases.empty()) {
            sentences.push_back(
                capitalised(fmt::format("{}{}.", momentPhrases[effect.when], joined(phrases, " and "))));
        }
    }
    return joined(sentences, " ");
}

std::string buffText(const Effect& effect) {
    return fmt::format("{:+} {}", effect.buff, statPhrases[effect.buffStat]);
}

} // namespace tumblewick::cards
