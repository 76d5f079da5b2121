#include "boards/bots.hpp"
#include "rules/card_tables.hpp"
#include "rules/wired/parts.hpp"

#include <numeric>

namespace tumblewick {
namespace {

/// The numbers in a name such as gem_0_3.
Cell numbersIn(std::string_view name) {
    const std::vector<std::string_view> words = split(name, '_');
    return {parseCoordinate(words[words.size() - 2]).value_or(none),
            parseCoordinate(words.back()).value_or(none)};
}

std::string cellAtName(const BoardGrid& grid, std::string_view name) {
    return grid.contains(numbersIn(name)) ? std::string{grid.at(numbersIn(name))} : "";
}

std::int64_t countAtName(const GemCounts& counts, std::string_view name) {
    const std::int32_t kind = numbersIn(name).y;
    return kind >= 0 && kind < gemKinds ? counts.at(kind) : 0;
}

Value readingOfGems(const MatchRules& rules, const MatchState& state, const std::string& name) {
    if (name.starts_with("gem_")) {
        return cellAtName(state.grid, name);
    }
    if (name.starts_with("cleared_")) {
        return countAtName(state.cleared, name);
    }
    if (name.starts_with("to_collect_")) {
        return std::max<std::int64_t>(countAtName(rules.collect, name) - countAtName(state.cleared, name), 0);
    }
    if (name == "hint") {
        const std::optional<BoardOrder> swap = state.takesSwaps() ? bestSwap(rules, state) : std::nullopt;
        return swap ? cellsText(std::array{swap->cell, swap->other}) : "";
    }
    const std::string cursor = cellsText({&state.cursor, 1});
    const std::map<std::string_view, Value> values{
        {"score", state.score},
        {"swaps", state.swaps},
        {"moves_left", rules.moves > 0 ? rules.moves - state.swaps : std::int64_t{none}},
        {"cleared", std::reduce(state.cleared.begin(), state.cleared.end())},
        {"goals_met", meetsGoals(rules, state)},
        {"chain", std::int64_t{state.chain}},
        {"is_busy", state.isBusy()},
        {"is_stuck", state.isStuck},
        {"cursor", cursor},
        {"picked", state.hasPicked ? cursor : ""}};
    return values.at(name);
}

Value readingOfBlocks(const FallingRules& rules, const FallingState& state, const std::string& name) {
    if (name.starts_with("block_")) {
        return cellAtName(state.grid, name);
    }
    const Tetromino& piece = state.piece;
    const std::map<std::string_view, Value> values{
        {"score", state.score},
        {"lines", state.lines},
        {"level", state.level},
        {"game_over", state.result == BoardResult::Lost},
        {"is_clearing", state.isClearing()},
        {"piece", piece.isThere() ? std::string{piece.shape} : ""},
        {"piece_at", piece.isThere() ? cellsText({&piece.at, 1}) : ""},
        {"rotation", std::int64_t{piece.rotation}},
        {"piece_cells", piece.isThere() ? cellsText(piece.cells()) : ""},
        {"landing_cells", piece.isThere() ? cellsText(piece.landedIn(state.grid).cells()) : ""},
        {"next_pieces", state.queue.substr(0, rules.preview)}};
    return values.at(name);
}

Value readingOfTable(const cards::Table& table, const std::string& name) {
    const cards::TableState& state = table.state();
    const std::vector<cards::SideRules>& sides = table.rules().sides;
    std::vector<std::string> standing;
    for (std::int32_t side = 0; side < std::ssize(sides) && state.result != BoardResult::Playing; ++side) {
        if (!table.isBeaten(side)) {
            standing.push_back(sides[side].name);
        }
    }
    const std::map<std::string_view, Value> values{{"turn", state.side == none ? "" : sides[state.side].name},
                                                   {"turns", state.turns},
                                                   {"winner", joined(standing, ", ")},
                                                   {"is_busy", !cards::isAtRest(table)}};
    return values.at(name);
}

Value readingOfHand(const cards::Table& table, std::int32_t number, const std::string& name) {
    const cards::HandState& hand = table.state().hands[number];
    const std::int32_t side = table.rules().hands[number].side;
    const std::int32_t hero = table.heroOf(number);
    const cards::Vitals vitals = hero == none ? cards::Vitals() : table.vitalsOf({.hero = hero});
    const std::map<std::string_view, Value> values{
        {"mana", std::int64_t{hand.mana}},
        {"max_mana", std::int64_t{hand.maxMana}},
        {"health", std::int64_t{vitals.health}},
        {"max_health", std::int64_t{vitals.maxHealth}},
        {"armor", std::int64_t{vitals.armor}},
        {"side", side == none ? "" : table.rules().sides[side].name},
        {"said", hand.said}};
    return values.at(name);
}

Value readingOfPart(const cards::Table& table, cards::Place place, const std::string& name) {
    const cards::Pile& pile = cards::pileAt(table.state(), place);
    if (name == "count") {
        return std::int64_t{std::ssize(pile)};
    }
    if (name == "top") {
        return pile.empty() ? "" : table.designOf(pile.back()).shownTitle();
    }
    if (name == "cards") {
        std::vector<std::string> titles(pile.size());
        std::ranges::transform(pile, titles.begin(),
                               [&](std::int32_t card) { return table.designOf(card).shownTitle(); });
        return joined(titles, ", ");
    }
    if (place.kind == cards::PlaceKind::Hand) {
        return readingOfHand(table, place.number, name);
    }
    return place.kind == cards::PlaceKind::Deck ? table.state().decks[place.number].shuffles
                                                : table.state().zones[place.number].played;
}

} // namespace

Value readingOfBoard(const World& world, std::int32_t object, const std::string& name) {
    const Stage& stage = *world.stage;
    const std::int32_t number = stage.roles[object].board;
    if (stage.level.objects[object].table) {
        return readingOfTable(tableOf(world, number), name);
    }
    if (isTablePart(stage.level.objects[object].behaviour())) {
        return readingOfPart(tableOf(world, number), stage.roles[object].place, name);
    }
    return stage.level.objects[object].behaviour() == Behaviour::MatchBoard
               ? readingOfGems(stage.matchBoards[number], world.state.matchBoards[number], name)
               : readingOfBlocks(stage.fallingBoards[number], world.state.fallingBoards[number], name);
}

} // namespace tumblewick
