#include "rules/soundness.hpp"

#include <utility>

namespace tumblewick {
namespace {

using cards::PlaceKind;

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
                isSound = isSound && isIndexInto(card, found) &&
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
    using ChoreKind = cards::Chore::Kind;
    return (chore.kind == ChoreKind::DealToHand && isIndexInto(chore.number, rules.hands)) ||
           (chore.kind == ChoreKind::StartTurnOfSide && isIndexInto(chore.number, rules.sides)) ||
           (chore.kind == ChoreKind::StrikeWithCard && isIndexInto(chore.number, rules.cards));
}

bool isPlanSound(const cards::Play& plan, const cards::TableRules& rules) {
    return plan == cards::Play() ||
           (isIndexInto(plan.hand, rules.hands) && isIndexInto(plan.card, rules.cards) &&
            isIndexInto(plan.zone, rules.zones) && isNoneOrIndexInto(plan.target.hero, rules.hands) &&
            isNoneOrIndexInto(plan.target.card, rules.cards));
}

} // namespace

bool isTableSound(const cards::TableState& state, const cards::TableRules& rules) {
    const auto isCardSound = [&](const cards::CardState& card) {
        return isNoneOrIndexInto(card.playedBy, rules.hands) && areVitalsSound(card.vitals) &&
               areModest({card.ticksLain, card.value, card.cost, card.extraDamage});
    };
    const auto isHandSound = [](const cards::HandState& hand) {
        return areVitalsSound(hand.vitals) && areModest({hand.mana, hand.maxMana});
    };
    return arePilesSound(state) && std::ranges::all_of(state.cards, isCardSound) &&
           std::ranges::all_of(state.hands, isHandSound) &&
           std::ranges::all_of(state.chores,
                               [&](const cards::Chore& chore) { return isChoreSound(chore, rules); }) &&
           isPlanSound(state.plan, rules) && isNoneOrIndexInto(state.side, rules.sides) &&
           state.result <= BoardResult::Lost &&
           areModest(
               {state.pauseTicks, state.turns, state.playsInTurn, state.computerTicks, state.ticksThought});
}

} // namespace tumblewick
