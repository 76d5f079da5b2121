#include "level/board_settings.hpp"
#include "level/check_parts.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

void checkGemGoals(const Piece& board, const MatchRules& rules, Problems& problems) {
    for (int kind = 0; kind < gemKinds; ++kind) {
        const auto gem = static_cast<char>('0' + kind);
        const bool isDealt = isOneOf(gem, rules.kinds);
        std::int64_t most = std::ranges::count(rules.painted.cells, gem);
        if (rules.deals) {
            most = isDealt ? std::ssize(rules.painted.cells) : 0;
        }
        if (rules.collect.at(kind) > most && !(isDealt && rules.refills)) {
            problems.error(board.source(),
                           fmt::format("{} asks for {} of kind {}, but can never have more than {}",
                                       describe(board), counted(rules.collect.at(kind), "gem"), kind, most));
        }
    }
}

void checkMatchBoard(const Piece& board, Problems& problems) {
    const Values& values = board.values;
    if (!parseGemKinds(values.text("gems"))) {
        problems.error(
            board.source(),
            fmt::format("gems is {}, but must list kinds from 0 to 9, such as \"0-5\" or \"0, 2, 4\"",
                        inQuotes(values.text("gems"))));
    }
    if (!parseGemCounts(values.text("collect"))) {
        problems.error(board.source(),
                       fmt::format("collect is {}, but must list kinds with counts, such as \"0:20, 3:15\"",
                                   inQuotes(values.text("collect"))));
    }
    const MatchRules rules = matchRulesOf(board);
    const MatchState start = startMatch(rules, {});
    if (rules.kinds.size() < 2 && (rules.deals || rules.refills)) {
        problems.error(
            board.source(),
            describe(board) +
                " has only one kind of gem, so all that it deals would match; gems needs two or more");
    } else if (start.isStuck) {
        problems.error(board.source(), describe(board) + " has no possible move");
    } else if (!rules.deals && !matchesIn(rules.painted, rules.matchLength).empty()) {
        problems.warning(board.source(),
                         describe(board) + " is painted with a match, which will clear at once");
    }
    checkGemGoals(board, rules, problems);
}

void checkFallingBoard(const Piece& board, Problems& problems) {
    constexpr int leastSide = 4;
    const std::string letters = lowerCase(board.values.text("pieces"));
    if (letters.find_first_not_of(lowerCase(shapeLetters) + " ,") != std::string::npos || isBlank(letters)) {
        problems.error(board.source(), fmt::format("pieces is {}, but may hold only the letters {}",
                                                   inQuotes(board.values.text("pieces")), shapeLetters));
    }
    const FallingRules rules = fallingRulesOf(board);
    const CellBox well = rules.painted.box();
    const auto isTooLarge = [&](char shape) {
        const BoardGrid empty = BoardGrid::filled(well.width(), well.height(), emptyCell);
        return !Tetromino::entering(shape, well.width()).fitsIn(empty);
    };
    const auto isBlocked = [&](char shape) {
        return !Tetromino::entering(shape, well.width()).fitsIn(rules.painted);
    };
    if (std::ranges::any_of(rules.pieces, isTooLarge) || well.height() <= 2) {
        problems.error(
            board.source(),
            fmt::format("{} is {} x {} cells, which is too small for its pieces; {} x {} will take any",
                        describe(board), well.width(), well.height(), leastSide, leastSide));
    } else if (std::ranges::any_of(rules.pieces, isBlocked)) {
        problems.error(board.source(), describe(board) + " is painted where its pieces come in");
    }
}

void checkFootprint(const Blueprint& level, const Piece& board, Problems& problems) {
    const CellBox area = board.area();
    if (area.within(level.cells.box()).end != area.end && !objectsWith(level, Behaviour::Hero).empty()) {
        problems.warning(board.source(), describe(board) + " hangs over the edge of the map");
    }
    const auto isUnder = [&](const Piece& object) {
        const bool mustBeReached = isMover(object.behaviour()) || object.behaviour() == Behaviour::Pickup ||
                                   object.behaviour() == Behaviour::Exit;
        return mustBeReached && area.contains(object.cell) && !object.values.flag("absent");
    };
    const auto under = std::ranges::find_if(level.objects, isUnder);
    if (under != level.objects.end() && !board.values.flag("absent") && !level.wiring->uses(Verb::Remove)) {
        problems.error(under->source(), fmt::format("{} is under {}", describe(*under), describe(board)));
    }
}

} // namespace

void checkBoards(const Blueprint& level, Problems& problems) {
    for (const Piece* board :
         objectsWhere(level, [](const Piece& object) { return isBoard(object.behaviour()); })) {
        if (board->table) {
            checkCardTable(level, *board, problems);
        } else if (board->behaviour() == Behaviour::MatchBoard) {
            checkMatchBoard(*board, problems);
        } else {
            checkFallingBoard(*board, problems);
        }
        checkFootprint(level, *board, problems);
    }
}

} // namespace tumblewick
