#include "boards/bots.hpp"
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

} // namespace

Value readingOfBoard(const World& world, std::int32_t object, const std::string& name) {
    const Stage& stage = *world.stage;
    const std::int32_t number = stage.roles[object].board;
    return stage.level.objects[object].behaviour() == Behaviour::MatchBoard
               ? readingOfGems(stage.matchBoards[number], world.state.matchBoards[number], name)
               : readingOfBlocks(stage.fallingBoards[number], world.state.fallingBoards[number], name);
}

} // namespace tumblewick
