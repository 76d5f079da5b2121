#include "rules/card_tables.hpp"

#include "rules/wired/parts.hpp"

namespace tumblewick {
namespace {

using cards::PlaceKind;

/// `works` is asked about an object, and `isAllowed` about a play that all else allows.
template <class Works, class IsAllowed>
cards::Permit permitIn(const Stage& stage, std::int32_t number, const Inventory& inventory, Works works,
                       IsAllowed isAllowed) {
    return [&stage, number, &inventory, works, isAllowed](const cards::Play& play) {
        if (!works(stage.objectAt(number, {PlaceKind::Hand, play.hand}))) {
            return false;
        }
        if (play.card == none) {
            return true;
        }
        const cards::TableRules& rules = stage.cardTable(number).rules;
        const std::int32_t side = rules.hands[play.hand].side;
        const auto isHeld = [&](const cards::Price::value_type& item) {
            return canPay(inventory, item.first, item.second) &&
                   (side == none || !rules.sides[side].isComputer);
        };
        return works(stage.objectAt(number, {PlaceKind::Zone, play.zone})) &&
               std::ranges::all_of(rules.designs[rules.cards[play.card].design].price, isHeld) &&
               isAllowed(play);
    };
}

} // namespace

cards::Permit permitOf(const World& world, std::int32_t number, Tick* tick) {
    const bool isAnothersTurn = isAnothersTurnAt(world, number);
    const auto works = [&world, isAnothersTurn](std::int32_t object) {
        return !isAnothersTurn && world.works(world.stage->level.objects[object]);
    };
    return permitIn(
        *world.stage, number, world.state.inventory, works,
        [&world, number, tick](const cards::Play& play) { return luaAllows(world, number, play, tick); });
}

std::vector<cards::Play> playsBarredByLua(const World& world, std::int32_t number,
                                          const cards::TableState& seen) {
    std::vector<cards::Play> barred;
    if (world.stage->level.wiring->attachments.empty()) {
        return barred;
    }
    const cards::Table table = tableOf(world, number);
    for (std::int32_t hand = 0; hand < std::ssize(seen.hands); ++hand) {
        if (!table.takesOrdersFor(hand)) {
            continue;
        }
        for (const std::int32_t card : seen.hands[hand].cards) {
            for (std::int32_t zone = 0; card != none && zone < std::ssize(seen.zones); ++zone) {
                if (!luaAllows(world, number, {hand, card, zone})) {
                    barred.push_back({hand, card, zone});
                }
            }
        }
    }
    return barred;
}

cards::Table tableOf(const World& world, std::int32_t number) {
    return {world.stage->cardTable(number).rules, world.state.cardTables[number], permitOf(world, number)};
}

cards::Table tableOf(const View& view, std::int32_t number) {
    const auto works = [&view, number](std::int32_t object) {
        return !view.cardTables[number].isAnothersTurn && view.objects[object].works();
    };
    const auto isAllowed = [&barred = view.cardTables[number].barred](const cards::Play& play) {
        return std::ranges::find(barred, cards::Play{play.hand, play.card, play.zone}) == barred.end();
    };
    return {view.stage->cardTable(number).rules, view.cardTables[number].state,
            permitIn(*view.stage, number, view.inventory, works, isAllowed)};
}

std::int32_t ownSideAt(const World& world, std::int32_t number) {
    return world.ownSides.empty() ? tableOf(world, number).sideAtScreen() : world.ownSides[number];
}

bool isTurnOfSide(const cards::TableState& table, std::int32_t side) {
    return table.side == none || table.side == side;
}

bool isAnothersTurnAt(const World& world, std::int32_t number) {
    return !world.ownSides.empty() && !isTurnOfSide(world.state.cardTables[number], world.ownSides[number]);
}

SeenTable seenBy(const cards::Table& table, std::int32_t side) {
    SeenTable seen{table.state()};
    cards::TableState& state = seen.state;
    const cards::Play plan = state.plan;
    state.random = {};
    if (plan.card != none) {
        const cards::Pile& hand = state.hands[plan.hand].cards;
        seen.plannedPosition = static_cast<std::int32_t>(std::ranges::find(hand, plan.card) - hand.begin());
    }
    const auto hide = [&](cards::Pile& pile) {
        for (std::int32_t& card : pile) {
            const bool isShownOff = card == plan.card && table.rules().zones[plan.zone].isFaceUp;
            card = isShownOff || table.isSeenBy(card, side) ? card : none;
        }
    };
    // One that has left the game may never have shown, so all are blanked and those that show are put back.
    std::ranges::fill(state.cards, cards::CardState());
    const auto show = [&](auto& holders) {
        for (auto& holder : holders) {
            hide(holder.cards);
            for (const std::int32_t card : holder.cards) {
                if (card != none) {
                    state.cards[card] = table.state().cards[card];
                }
            }
        }
    };
    show(state.decks);
    show(state.hands);
    show(state.zones);
    const auto isHidden = [&](std::int32_t card) {
        return card != none && state.cards[card].place.kind == PlaceKind::Gone;
    };
    state.plan.card = isHidden(plan.card) ? none : plan.card;
    for (cards::Chore& chore : state.chores) {
        if (chore.kind == cards::Chore::Kind::StrikeWithCard && isHidden(chore.number)) {
            chore.number = none;
        }
    }
    return seen;
}

std::int32_t tableInUse(const View& view) {
    const bool isAtTable = view.boardInUse != none && view.stage->level.objects[view.boardInUse].table;
    return isAtTable ? view.stage->roles[view.boardInUse].board : none;
}

std::int32_t tableInUse(const World& world) {
    const std::int32_t board = world.boardUsedBy(world.state.controlled);
    return board != none && world.stage->layout.elements[board].piece->table
               ? world.stage->boardNumberOf(board)
               : none;
}

std::string itemNamed(const Inventory& inventory, const std::string& name) {
    const auto found =
        std::ranges::find(inventory, lowerCase(name), [](const auto& item) { return lowerCase(item.first); });
    return inventory.contains(name) || found == inventory.end() ? name : found->first;
}

bool canPay(const Inventory& inventory, const std::string& name, std::int64_t count) {
    const auto held = inventory.find(itemNamed(inventory, name));
    return held != inventory.end() && held->second >= count;
}

} // namespace tumblewick
