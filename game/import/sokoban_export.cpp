#include "import/sokoban_export.hpp"

#include "import/sokoban_board.hpp"
#include "rules/recording.hpp"
#include "rules/replay.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

/// What it is about this object that Sokoban lacks, if anything.
std::string strangeness(const Piece& object) {
    if (object.has(Trait::Cargo)) {
        if (object.values.flag("pushes_row")) {
            return "crate that pushes a row";
        }
        return object.values.number("speed", 100) == 0 ? "crate that will not move" : "";
    }
    if (object.behaviour() == Behaviour::Goal) {
        return object.acceptedKinds().empty() ? "" : "goal that accepts only some crates";
    }
    return object.behaviour() == Behaviour::Hero ? "" : object.type->type;
}

bool checkPlain(const Stage& stage, Problems& problems) {
    bool plain = true;
    const auto refuse = [&](int line, std::string_view what) {
        problems.error(line, fmt::format("plain Sokoban has no {}", what));
        plain = false;
    };
    std::vector<bool> tileChecked(stage.level.tiles.size());
    for (const Cell cell : stage.level.cells.cells()) {
        const Piece& tile = stage.level.tileAt(cell);
        if (tile.behaviour() != Behaviour::Plain && !tileChecked[stage.level.cells[cell]]) {
            tileChecked[stage.level.cells[cell]] = true;
            refuse(tile.line, tile.type->type);
        }
    }
    int heroes = 0;
    for (const Piece& object : stage.level.objects) {
        const std::string strange = strangeness(object);
        if (object.behaviour() == Behaviour::Hero && ++heroes > 1) {
            refuse(object.line, "second hero");
        } else if (!strange.empty()) {
            refuse(object.line, strange);
        } else if (!stage.level.tileAt(object.cell).has(Trait::Ground)) {
            refuse(object.line, fmt::format("{} off the floor", object.type->type));
        }
    }
    if (plain && stage.goalCount == 0) {
        refuse(stage.level.line, "level without goals");
    }
    return plain;
}

/// One cell larger on each side, because void and the map's edge become walls where the hero can meet them.
Grid<char> groundOf(const Blueprint& level, Cell hero) {
    const auto isFloor = [&](Cell cell) {
        return level.cells.contains(cell) && level.tileAt(cell).has(Trait::Ground);
    };
    const Grid<bool> walkable = floodFill(level.cells.width(), level.cells.height(), {hero},
                                          [&](Cell /*from*/, Cell to) { return isFloor(to); });
    Grid<char> board(level.cells.width() + 2, level.cells.height() + 2, ' ');
    for (const Cell cell : level.cells.cells()) {
        if (!isFloor(cell) && level.tileAt(cell).type != &level.catalog->blankTile()) {
            board[{cell.x + 1, cell.y + 1}] = '#';
        }
        for (const Direction direction : allDirections) {
            const Cell next = neighbour(cell, direction);
            if (walkable[cell] && !isFloor(next)) {
                board[{next.x + 1, next.y + 1}] = '#';
            }
        }
    }
    return board;
}

Rows rowsOf(const Stage& stage) {
    Grid<char> board = groundOf(stage.level, stage.movers.front().piece->cell);
    const auto symbolAt = [&](const Piece& object) -> char& {
        return board[{object.cell.x + 1, object.cell.y + 1}];
    };
    for (const Piece* goal : stage.fixtures) {
        symbolAt(*goal) = '.';
    }
    for (const MoverRule& mover : stage.movers) {
        const std::string_view plainAndOnGoal = mover.hero ? "@+" : "$*";
        char& symbol = symbolAt(*mover.piece);
        symbol = plainAndOnGoal[symbol == '.' ? 1 : 0];
    }
    Rows rows(board.height());
    for (const Cell cell : board.cells()) {
        rows[cell.y] += board[cell];
    }
    return trimmedBoard(rows);
}

std::string firstWinningLurd(const std::shared_ptr<const Stage>& stage) {
    for (const Solution& solution : stage->level.solutions) {
        if (!whySolutionFails(stage, solution)) {
            History history(stage, solution.seed);
            Problems unused("");
            playMoves(history, parseMoves(solution.moves, ""), unused);
            return recordedLurd(history);
        }
    }
    return {};
}

} // namespace

std::optional<std::string> exportXsb(const std::shared_ptr<const Stage>& stage, Problems& problems) {
    if (!checkPlain(*stage, problems)) {
        return std::nullopt;
    }
    std::string text;
    for (const std::string& row : rowsOf(*stage)) {
        text += (row.empty() ? "-" : row) + "\n"; // An empty line would end the board.
    }
    const auto addKey = [&](std::string_view key, const std::string& value) {
        if (!isBlank(value)) {
            text += fmt::format("{}: {}\n", key, joined(listItems(value, '\n'), " "));
        }
    };
    addKey("Title", stage->level.settings.text("title"));
    addKey("Author", stage->level.settings.text("author"));
    addKey("Solution", firstWinningLurd(stage));
    return text;
}

} // namespace tumblewick
