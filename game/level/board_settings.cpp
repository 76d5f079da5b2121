#include "level/board_settings.hpp"

#include "base/limits.hpp"
#include "level/card_table.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

std::optional<int> parseGemKind(std::string_view text) {
    const std::optional<std::int64_t> kind = parseInteger(text);
    return kind && *kind >= 0 && *kind < gemKinds ? std::optional(static_cast<int>(*kind)) : std::nullopt;
}

/// Commas, semicolons and white space all part items, but not white space next to `joiner`.
std::vector<std::string> itemsJoinedBy(std::string_view text, char joiner) {
    std::vector<std::string> parts;
    for (const std::string_view part : split(text, joiner)) {
        parts.emplace_back(trimmed(part));
    }
    std::string tight = joined(parts, {&joiner, 1});
    std::ranges::replace_if(tight, [](char character) { return isOneOf(character, ",;\t\n"); }, ' ');
    return listItems(tight, ' ');
}

bool isGiven(const xml::Node& element, const Piece& board, std::string_view name) {
    const Property* property = findProperty(board.type->properties, name);
    return property != nullptr &&
           (!isBlank(element.attribute(name)) || !isBlank(element.attribute(property->alias)) ||
            element.findChild(name) != nullptr);
}

void readPaintedRow(const xml::Node& element, Piece& board, Problems& problems) {
    std::string row(trimmed(element.text()));
    const std::string_view paints = paintsOf(board.behaviour());
    std::ranges::transform(row, row.begin(),
                           [](char cell) { return cell == ' ' ? emptyCell : upperCase(cell); });
    if (row.find_first_not_of(paints) != std::string::npos) {
        problems.fatal(element.line, fmt::format("the row {} may hold only these: {}",
                                                 inQuotes(trimmed(element.text())), paints));
    } else if (std::ssize(row) > limits::boardSide || std::ssize(board.rows) >= limits::boardSide) {
        problems.fatal(element.line,
                       fmt::format("the board is past the limit of {0} x {0} cells", limits::boardSide));
    } else {
        board.rows.push_back(std::move(row));
    }
}

} // namespace

void readPaintedRows(const xml::Node& element, Piece& board, Problems& problems) {
    for (const xml::Node& child : element.children) {
        if (child.isElement("row")) {
            readPaintedRow(child, board, problems);
        }
    }
    if (board.rows.empty()) {
        return;
    }
    const std::int64_t width =
        std::max<std::int64_t>(std::ssize(std::ranges::max(board.rows, {}, &std::string::size)), 1);
    const bool isWell = board.behaviour() == Behaviour::FallingBoard;
    // A well that is painted with its empty top is painted whole.
    const bool hasHeadroom = board.rows.front().find_first_not_of(emptyCell) == std::string::npos;
    if (!isWell || !isGiven(element, board, "columns")) {
        board.values.set("columns", width);
    }
    if (!isWell || (!isGiven(element, board, "rows") &&
                    (hasHeadroom || std::ssize(board.rows) > board.values.number("rows")))) {
        board.values.set("rows", std::int64_t{std::ssize(board.rows)});
    }
    if (width > board.values.number("columns") || std::ssize(board.rows) > board.values.number("rows")) {
        problems.fatal(element.line,
                       fmt::format("the painted rows do not fit the board's {} x {} cells",
                                   board.values.number("columns"), board.values.number("rows")));
    }
}

BoardGrid paintedGridOf(const Piece& board) {
    BoardGrid grid = BoardGrid::filled(board.area().width(), board.area().height(), emptyCell);
    int y = grid.rows() - static_cast<int>(board.rows.size());
    for (const std::string& row : board.rows) {
        for (int x = 0; x < std::ssize(row); ++x) {
            if (grid.contains({x, y})) {
                grid[{x, y}] = row[x];
            }
        }
        ++y;
    }
    return grid;
}

std::string_view paintsOf(Behaviour board) {
    return board == Behaviour::MatchBoard ? "0123456789#." : "IJLOSTZ0123456789#.";
}

std::optional<std::string> parseGemKinds(std::string_view text) {
    std::string kinds;
    for (const std::string& item : itemsJoinedBy(text, '-')) {
        const std::vector<std::string_view> ends = split(item, '-');
        const std::optional<int> first = parseGemKind(ends.front());
        const std::optional<int> last = parseGemKind(ends.back());
        if (ends.size() > 2 || !first || !last) {
            return std::nullopt;
        }
        for (int kind = std::min(*first, *last); kind <= std::max(*first, *last); ++kind) {
            const auto digit = static_cast<char>('0' + kind);
            if (!isOneOf(digit, kinds)) {
                kinds += digit;
            }
        }
    }
    std::ranges::sort(kinds);
    return kinds.empty() ? std::nullopt : std::optional(kinds);
}

std::optional<GemCounts> parseGemCounts(std::string_view text) {
    GemCounts counts{};
    for (const std::string& item : itemsJoinedBy(text, ':')) {
        const std::vector<std::string_view> parts = split(item, ':');
        const std::optional<int> kind = parseGemKind(parts.front());
        const std::optional<std::int32_t> count = parseCoordinate(parts.back());
        if (parts.size() != 2 || !kind || !count || *count < 0) {
            return std::nullopt;
        }
        counts.at(*kind) += *count;
    }
    return counts;
}

int ticksOfSetting(const Piece& board, std::string_view name) {
    constexpr std::int64_t millisecondsPerTick = 10;
    return static_cast<int>((board.values.thousandths(name) + millisecondsPerTick - 1) / millisecondsPerTick);
}

MatchRules matchRulesOf(const Piece& board) {
    const Values& values = board.values;
    return {.painted = paintedGridOf(board),
            .kinds = parseGemKinds(values.text("gems")).value_or(MatchRules().kinds),
            .matchLength = static_cast<int>(std::max<std::int64_t>(values.number("match_length", 3), 2)),
            .clearTicks = ticksOfSetting(board, "clear_time"),
            .fallTicks = ticksOfSetting(board, "fall_time"),
            .deals = values.flag("deal"),
            .refills = values.flag("refill"),
            .takesOnlyMatchingSwaps = values.flag("only_matching_swaps"),
            .shufflesWhenStuck = values.flag("shuffle_when_stuck"),
            .points = values.number("points"),
            .moves = values.number("moves"),
            .targetScore = values.number("target_score"),
            .collect = parseGemCounts(values.text("collect")).value_or(GemCounts())};
}

FallingRules fallingRulesOf(const Piece& board) {
    constexpr std::size_t longestRound = 1000;
    const Values& values = board.values;
    std::string pieces = values.text("pieces");
    std::ranges::transform(pieces, pieces.begin(), [](char letter) { return upperCase(letter); });
    std::erase_if(pieces, [](char letter) { return !isOneOf(letter, shapeLetters); });
    return {.painted = paintedGridOf(board),
            .pieces = pieces.empty() ? std::string(shapeLetters) : pieces.substr(0, longestRound),
            .fallMilliseconds = values.thousandths("fall_time"),
            .speedupThousandths = values.thousandths("speedup"),
            .lockTicks = ticksOfSetting(board, "lock_time"),
            .lockResets = static_cast<int>(values.number("lock_resets")),
            .clearTicks = ticksOfSetting(board, "clear_time"),
            .points = values.number("points"),
            .firstLevel = values.number("level", 1),
            .linesPerLevel = values.number("lines_per_level"),
            .targetLines = values.number("target_lines"),
            .preview = std::min<std::size_t>(values.number("preview"), FallingRules::mostPreviews)};
}

std::optional<OrderKind> slideNamed(std::string_view word) {
    const std::string way = lowerCase(trimmed(word));
    if (way == "left" || way == "west" || way == "-1") {
        return OrderKind::Left;
    }
    if (way == "right" || way == "east" || way == "1") {
        return OrderKind::Right;
    }
    return way == "down" || way == "south" ? std::optional(OrderKind::Down) : std::nullopt;
}

bool hasGoals(const Piece& board) {
    if (board.table) {
        const auto canFall = [](const cards::HandRules& hand) {
            return hand.health > 0 && hand.side != cards::none;
        };
        return std::ranges::any_of(board.table->rules.hands, canFall);
    }
    return board.behaviour() == Behaviour::MatchBoard ? matchRulesOf(board).hasGoals()
                                                      : board.values.number("target_lines") > 0;
}

} // namespace tumblewick
