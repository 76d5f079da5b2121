#include "rules/card_tables.hpp"

namespace tumblewick {
namespace {

using cards::PlaceKind;

bool isAmong(std::int32_t number, const auto& list) {
    return number >= 0 && number < std::ssize(list);
}

bool isNoneOrAmong(std::int32_t number, const auto& list) {
    return number == none || isAmong(number, list);
}

/// So that no sum of them overflows.
bool areModest(std::initializer_list<std::int64_t> numbers) {
    return std::ranges::all_of(numbers, [](std::int64_t number) {
        return number >= -highestBoardScore && number <= highestBoardScore;
    });
}

bool areVitalsSound(const cards::Vitals& vitals) {
    return vitals.health >= 0 && vitals.health <= vitals.maxHealth &&
           vitals.maxHealth <= cards::highestNumber && vitals.armor >= 0 &&
           vitals.armor <= cards::highestNumber;
}

/// Each card is in the one pile that it says, or in none if it is gone.
bool arePilesSound(const cards::TableState& state) {
    std::vector<cards::Place> found(state.cards.size());
    bool isSound = true;
    const auto visit = [&](PlaceKind kind, const auto& holders) {
        for (std::int32_t number = 0; number < std::ssize(holders); ++number) {
            for (const std::int32_t card : holders[number].cards) {
                isSound = isSound && isAmong(card, found) &&
                          std::exchange(found[card], {kind, number}) == cards::Place();
            }
        }
    };
    visit(PlaceKind::Deck, state.decks);
    visit(PlaceKind::Hand, state.hands);
    visit(PlaceKind::Zone, state.zones);
    return isSound && std::ranges::equal(found, state.cards, {}, {}, &cards::CardState::place);
}

bool isChoreSound(const cards::Chore& chore, const cards::TableRules& rules) {
    if (chore.kind == cards::Chore::Kind::DealToHand) {
        return isAmong(chore.number, rules.hands);
    }
    return chore.kind == cards::Chore::Kind::StartTurnOfSide
               ? isAmong(chore.number, rules.sides)
               : chore.kind == cards::Chore::Kind::StrikeWithCard && isAmong(chore.number, rules.cards);
}

bool isPlanSound(const cards::Play& plan, const cards::TableRules& rules) {
    return plan == cards::Play() ||
           (isAmong(plan.hand, rules.hands) && isAmong(plan.card, rules.cards) &&
            isAmong(plan.zone, rules.zones) && isNoneOrAmong(plan.target.hero, rules.hands) &&
            isNoneOrAmong(plan.target.card, rules.cards));
}

} // namespace

bool isTableSound(const cards::TableState& state, const cards::TableRules& rules) {
    const auto isCardSound = [&](const cards::CardState& card) {
        return isNoneOrAmong(card.playedBy, rules.hands) && areVitalsSound(card.vitals) &&
               areModest({card.ticksLain, card.value, card.cost, card.extraDamage});
    };
    const auto isHandSound = [](const cards::HandState& hand) {
        return areVitalsSound(hand.vitals) && areModest({hand.mana, hand.maxMana});
    };
    return arePilesSound(state) && std::ranges::all_of(state.cards, isCardSound) &&
           std::ranges::all_of(state.hands, isHandSound) &&
           std::ranges::all_of(state.chores,
                               [&](const cards::Chore& chore) { return isChoreSound(chore, rules); }) &&
           isPlanSound(state.plan, rules) && isNoneOrAmong(state.side, rules.sides) &&
           state.result <= BoardResult::Lost &&
           areModest(
               {state.pauseTicks, state.turns, state.playsInTurn, state.computerTicks, state.ticksThought});
}

} // namespace tumblewick
