#include "base/limits.hpp"
#include "import/sokoban_board.hpp"
#include "import/sokoban_notes.hpp"

#include <fmt/core.h>

#include <utility>

// Finds the boards in a text file. sokoban_notes.hpp deals with the text between them.
namespace tumblewick {
namespace {

/// Rows from consecutive lines: a whole board, or the part of one between empty lines.
struct Block {
    std::size_t firstLine = 0;
    std::size_t endLine = 0;
    Rows rows;
    std::string fault;

    void append(const Rows& more) {
        if (rows.size() <= limits::levelSide) { // Past that it is refused anyway.
            rows.insert(rows.end(), more.begin(), more.end());
        }
    }
};

bool hasWall(const Rows& rows) {
    return std::ranges::any_of(rows,
                               [](const std::string& row) { return row.find('#') != std::string::npos; });
}

/// Whether a line that is not a row was meant as one: most of it is made of a board's characters.
bool looksLikeMistypedRow(std::string_view line) {
    line = trimmed(line);
    const auto known = std::ranges::count_if(line, [](char symbol) { return isOneOf(symbol, "#@+$*. -_"); });
    return line.starts_with('#') && known * 3 >= std::ssize(line) * 2;
}

class BoardFinder {
public:
    BoardFinder(const std::vector<TextLine>& lines, const std::string& file)
        : m_lines(lines), m_budget(file) {}

    std::vector<Block> find() {
        std::vector<Block> run; // Blocks with only empty lines between them.
        for (std::size_t line = 0; line < m_lines.size();) {
            const std::optional<Rows> rows = rowsOn(line);
            if (rows && hasWall(*rows)) {
                run.push_back(readBlock(line));
                line = run.back().endLine;
                continue;
            }
            if (!isBlank(m_lines[line].text)) {
                divideIntoBoards(std::exchange(run, {}));
            }
            ++line;
        }
        divideIntoBoards(std::move(run));
        return std::move(m_boards);
    }

private:
    std::optional<Rows> rowsOn(std::size_t line) {
        if (line >= m_lines.size() || m_lines[line].inCommentBlock || isBlank(m_lines[line].text)) {
            return std::nullopt;
        }
        return parseBoardLine(m_lines[line].text, static_cast<int>(line) + 1, m_budget);
    }

    /// Rows with no wall, and mistyped ones, count only between rows that have walls.
    Block readBlock(std::size_t first) {
        Block block{.firstLine = first, .endLine = first};
        Block pending;
        for (std::size_t line = first; line < m_lines.size(); ++line) {
            const std::optional<Rows> rows = rowsOn(line);
            if (!rows && (m_lines[line].inCommentBlock || !looksLikeMistypedRow(m_lines[line].text))) {
                break;
            }
            if (!rows) {
                pending.fault = fmt::format("line {} is not a row of a board: {}", line + 1,
                                            inQuotes(m_lines[line].text));
                continue;
            }
            pending.append(*rows);
            if (hasWall(*rows)) {
                block.append(pending.rows);
                block.fault = block.fault.empty() ? pending.fault : block.fault;
                block.endLine = line + 1;
                pending = {};
            }
        }
        return block;
    }

    /// An empty line usually ends a board, but not one that is still open or short of its pieces.
    void divideIntoBoards(std::vector<Block> run) {
        const bool doubleSpaced = isDoubleSpaced(run);
        const std::size_t boardsBefore = m_boards.size();
        std::optional<Block> open;
        Census census;
        const auto close = [&] {
            m_boards.push_back(*std::exchange(open, std::nullopt));
            census = {};
        };
        for (Block& block : run) {
            const Census added = censusOf(block.rows);
            if (!doubleSpaced && added.isEmpty() && block.rows.size() == 1 && census.isEmpty()) {
                continue; // A line of # drawn as a rule.
            }
            if (open && census.players > 0 && added.players > 0) {
                close();
            }
            census.add(block.rows);
            if (open) {
                join(*open, block, doubleSpaced);
            } else {
                open = std::move(block);
            }
            if (isComplete(*open, census)) {
                close();
            }
        }
        if (!open) {
            return;
        }
        const bool isOrnament = census.players + census.looseBoxes == 0;
        if (isOrnament && m_boards.size() > boardsBefore) {
            join(m_boards.back(), *open, doubleSpaced);
        } else if (!isOrnament || (open->rows.size() > 2 && !census.isEmpty())) {
            m_boards.push_back(std::move(*open));
        }
    }

    /// Mail and forums sometimes put an empty line after every row.
    static bool isDoubleSpaced(const std::vector<Block>& run) {
        return run.size() > 2 &&
               std::ranges::all_of(run, [](const Block& block) { return block.rows.size() == 1; }) &&
               censusOf(run.front().rows).isEmpty();
    }

    bool isComplete(const Block& block, const Census& census) {
        if (block.rows.size() > limits::levelSide) {
            return true; // Nothing that follows could mend it.
        }
        if (census.boxes == 0 || census.boxes != census.goals || census.players + census.looseBoxes == 0) {
            return false;
        }
        m_budget.spend(cellCount(block.rows), static_cast<int>(block.firstLine) + 1);
        return isWalledIn(block.rows);
    }

    static void join(Block& upper, const Block& lower, bool doubleSpaced) {
        const std::size_t emptyLines = lower.firstLine - upper.endLine;
        upper.append(Rows(doubleSpaced ? 0 : std::min<std::size_t>(emptyLines, limits::levelSide)));
        upper.append(lower.rows);
        upper.endLine = lower.endLine;
        upper.fault = upper.fault.empty() ? lower.fault : upper.fault;
    }

    const std::vector<TextLine>& m_lines;
    CellBudget m_budget;
    std::vector<Block> m_boards;
};

} // namespace

SokobanCollection readSokobanText(const std::string& text, Problems& problems) {
    const std::vector<TextLine> lines = markCommentBlocks(split(text, '\n'));
    SokobanCollection collection;
    std::vector<Gap> gaps;
    std::size_t gapStart = 0;
    const auto addGap = [&](std::size_t end, bool hasBoardBelow) {
        const SokobanPuzzle* above = collection.puzzles.empty() ? nullptr : &collection.puzzles.back();
        gaps.push_back(readGap(std::span(lines).subspan(gapStart, end - gapStart), above, hasBoardBelow));
    };
    CellBudget budget(problems.file());
    for (Block& board : BoardFinder(lines, problems.file()).find()) {
        budget.spend(cellCount(board.rows), static_cast<int>(board.firstLine) + 1);
        addGap(board.firstLine, true);
        collection.add({.rows = std::move(board.rows),
                        .line = static_cast<int>(board.firstLine) + 1,
                        .fault = board.fault},
                       problems.file());
        gapStart = board.endLine;
    }
    if (!collection.puzzles.empty()) {
        addGap(lines.size(), false);
        assignNotes(gaps, collection);
    }
    return collection;
}

} // namespace tumblewick
