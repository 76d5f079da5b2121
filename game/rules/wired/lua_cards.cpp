// What Lua can read of cards and do with them.

#include "rules/card_tables.hpp"
#include "rules/wired/lua_api.hpp"

namespace tumblewick::api {
namespace {

using cards::Place;
using cards::PlaceKind;

Datum datumOfCard(std::int32_t table, std::int32_t card) {
    return card == none ? Datum() : Datum(Thing{Kind::Card, card, table});
}

Datum datumOfPlace(const Stage& stage, std::int32_t table, Place place) {
    return place.kind == PlaceKind::Gone || place.number == none
               ? Datum()
               : datumOfObject(stage.objectAt(table, place));
}

std::int32_t tableNumberOf(const Use& use) {
    return use.self.kind == Kind::Card ? use.self.place : use.context.stage().roles[use.self.number].board;
}

/// Its number among those of that kind at this table; or none.
std::int32_t partNumberOf(const Use& use, Thing thing, PlaceKind kind) {
    const Stage& stage = use.context.stage();
    if (thing.kind != Kind::Object || !isTablePart(stage.level.objects[thing.number].behaviour())) {
        return none;
    }
    const Role& role = stage.roles[thing.number];
    return role.board == tableNumberOf(use) && role.place.kind == kind ? role.place.number : none;
}

std::int32_t cardGiven(const Use& use, std::size_t place) {
    const Thing card = use.thing(place);
    if (card.kind != Kind::Card || card.place != tableNumberOf(use)) {
        use.refuse(place, "a card of this table");
    }
    return card.number;
}

/// A card, or the hero of a hand.
cards::Character characterOf(const Use& use, Thing thing) {
    if (thing.kind == Kind::Card && thing.place == tableNumberOf(use)) {
        return {.card = thing.number};
    }
    const std::int32_t hand = partNumberOf(use, thing, PlaceKind::Hand);
    return {.hero = hand == none ? none : tableOf(use.world(), tableNumberOf(use)).heroOf(hand)};
}

void changeGame(const Use& use, const std::function<void(cards::Game&)>& change) {
    const Stage& stage = use.context.stage();
    changeTable({use.context.change(), stage.layout.elementOf[stage.cardTables[tableNumberOf(use)]]},
                use.context.cause, change);
}

Datum changeHealth(const Use& use) {
    const std::int32_t amount = std::clamp(use.number(0), 0, cards::highestNumber);
    const cards::Character target = characterOf(use, use.self);
    changeGame(use,
               [&](cards::Game& game) { game.changeHealth(target, use.name == "heal" ? amount : -amount); });
    return {};
}

Datum discardCard(const Use& use) {
    if (use.self.kind != Kind::Card && !use.has(0)) {
        return doVerb(use);
    }
    const std::int32_t card = use.self.kind == Kind::Card ? use.self.number : cardGiven(use, 0);
    const Place hand{PlaceKind::Hand, partNumberOf(use, use.self, PlaceKind::Hand)};
    changeGame(use, [&](cards::Game& game) {
        if (hand.number == none || game.table().state().cards[card].place == hand) {
            game.discardOne(card);
        }
    });
    return {};
}

Datum playCard(const Use& use) {
    cards::Play play{partNumberOf(use, use.self, PlaceKind::Hand), cardGiven(use, 0)};
    play.zone = use.has(1) ? partNumberOf(use, use.thing(1), PlaceKind::Zone) : none;
    play.target = use.has(2) ? characterOf(use, use.thing(2)) : cards::Character();
    if (use.has(1) && play.zone == none) {
        use.refuse(1, "a play zone of this table");
    }
    if (use.has(2) && !play.target.isAnyone()) {
        use.refuse(2, "a card of this table, or a hand that has a hero");
    }
    bool isPlayed = false;
    changeGame(use, [&](cards::Game& game) { isPlayed = game.play(game.completed(play)); });
    return isPlayed;
}

/// The rules time only the deal, and a spell's slide to its zone.
bool isResting(const cards::Table& table, std::int32_t card) {
    const cards::CardState& state = table.state().cards[card];
    const bool isSliding = state.place.kind == PlaceKind::Zone && table.isSpent(card) &&
                           state.ticksLain < table.rules().slideTicks;
    return !isSliding && !table.state().isBusy();
}

} // namespace

Method methodOfCard(std::string_view name) {
    static const Methods methods{{"hurt", changeHealth}, {"heal", changeHealth}, {"discard", discardCard}};
    return methodIn(methods, name);
}

Method methodOfHand(std::string_view name) {
    return name == "play" ? playCard : methodOfCard(name);
}

Datum readOfCard(const Context& context, Thing card, std::string_view name) {
    const cards::Table table = tableOf(context.world, card.place);
    const cards::Design& design = table.designOf(card.number);
    const cards::CardState& state = table.state().cards[card.number];
    if (name == "shown_text") {
        return design.shownText(state.extraDamage);
    }
    const lua::Record fields{
        {"name", design.name},
        {"shown_title", design.shownTitle()},
        {"kind", design.kind},
        {"cost", std::int64_t{state.cost}},
        {"value", std::int64_t{state.value}},
        {"health", std::int64_t{state.vitals.health}},
        {"max_health", std::int64_t{state.vitals.maxHealth}},
        {"armor", std::int64_t{state.vitals.armor}},
        {"zone", datumOfPlace(context.stage(), card.place, state.place)},
        {"played_by", datumOfPlace(context.stage(), card.place, {PlaceKind::Hand, state.playedBy})},
        {"is_resting", isResting(table, card.number)}};
    std::vector<std::string> known{"shown_text", "hurt", "heal", "discard"};
    for (const auto& [field, value] : fields) {
        if (field == name) {
            return value;
        }
        known.push_back(field);
    }
    refuseProperty(context.world, card, name, known);
}

void writeOfCard(Context& context, Thing card, std::string_view name, const Datum& value) {
    if (name != "cost" && name != "value") {
        throw lua::Mistake(inQuotes(name) + " cannot be set; those that can are cost, value");
    }
    const std::int32_t number = Use{context, card, name, {&value, 1}}.number(0);
    cards::CardState& state = context.change().world.state.cardTables[card.place].cards[card.number];
    (name == "cost" ? state.cost : state.value) =
        std::clamp(number, name == "cost" ? 0 : -cards::highestNumber, cards::highestNumber);
}

std::optional<Datum> readOfTablePart(const Context& context, std::int32_t object, std::string_view name) {
    const Role& role = context.stage().roles[object];
    const cards::Pile& pile = cards::pileAt(context.world.state.cardTables[role.board], role.place);
    if (name == "cards") {
        lua::List held;
        for (const std::int32_t card : pile) {
            held.push_back(datumOfCard(role.board, card));
        }
        return held;
    }
    if (name == "top") {
        return datumOfCard(role.board, pile.empty() ? none : pile.back());
    }
    if (role.place.kind != PlaceKind::Hand || (name != "picked" && name != "opponent")) {
        return std::nullopt;
    }
    if (name == "opponent") {
        const std::int32_t opponent = tableOf(context.world, role.board).opponentOf(role.place.number);
        return datumOfPlace(context.stage(), role.board, {PlaceKind::Hand, opponent});
    }
    // What a player only holds is no part of the world, or replays would differ.
    const CardCause& cause = context.cause.atTable;
    const bool isBeingPlayed =
        cause.table == role.board && cause.play.hand == role.place.number && cause.play.zone != none;
    return datumOfCard(role.board, isBeingPlayed ? cause.play.card : none);
}

void addCardFields(const Stage& stage, const CardCause& cause, lua::Record& event) {
    if (cause.table == none) {
        return;
    }
    const cards::Play& play = cause.play;
    event.emplace_back("card", datumOfCard(cause.table, play.card));
    event.emplace_back("hand", datumOfPlace(stage, cause.table, {PlaceKind::Hand, play.hand}));
    event.emplace_back("zone", datumOfPlace(stage, cause.table, {PlaceKind::Zone, play.zone}));
    event.emplace_back("target", play.target.card != none
                                     ? datumOfCard(cause.table, play.target.card)
                                     : datumOfPlace(stage, cause.table, {PlaceKind::Hand, play.target.hero}));
}

} // namespace tumblewick::api
