#include "import/sokoban_board.hpp"

#include "base/limits.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

constexpr std::size_t pastSide = limits::levelSide + 1;
constexpr std::size_t mostCharacters = pastSide * (pastSide + 1);

std::size_t widthOf(const Rows& rows) {
    std::size_t width = 0;
    for (const std::string& row : rows) {
        width = std::max(width, row.size());
    }
    return width;
}

std::optional<char> plainSymbol(char symbol) {
    constexpr std::string_view spellings = "#@+$*. |-_pPbB";
    constexpr std::string_view plain = "#@+$*. |  @+$*";
    const std::size_t at = spellings.find(symbol);
    return at == std::string_view::npos ? std::nullopt : std::optional(plain[at]);
}

/// Expands run-length text such as "3#2(-$)" up to its end or a closing bracket. It pays for all that it
/// writes, since text that is later trimmed off or refused takes just as long.
class RunExpander {
public:
    RunExpander(std::string_view text, int lineNumber, CellBudget& budget)
        : m_text(text), m_lineNumber(lineNumber), m_budget(budget) {}

    std::size_t paidFor() const { return m_paidFor; }

    std::optional<std::string> expandAll() {
        std::optional<std::string> expanded = expand(0);
        return m_text.empty() ? expanded : std::nullopt;
    }

private:
    std::optional<std::string> expand(int depth) {
        std::string expanded;
        while (!m_text.empty() && m_text.front() != ')') {
            const std::size_t count = readCount();
            const std::optional<std::string> item = readItem(depth);
            if (count == 0 || !item) {
                return std::nullopt;
            }
            const std::size_t before = expanded.size();
            for (std::size_t copy = 0; copy < count && expanded.size() < mostCharacters; ++copy) {
                expanded += *item;
            }
            m_paidFor += expanded.size() - before;
            m_budget.spend(expanded.size() - before, m_lineNumber);
        }
        return expanded;
    }

    std::size_t readCount() {
        std::size_t count = isDigit(m_text.front()) ? 0 : 1;
        for (; !m_text.empty() && isDigit(m_text.front()); m_text.remove_prefix(1)) {
            count = std::min((count * 10) + (m_text.front() - '0'), pastSide);
        }
        return count;
    }

    std::optional<std::string> readItem(int depth) {
        constexpr int deepest = 4;
        if (m_text.empty()) {
            return std::nullopt;
        }
        const char first = m_text.front();
        m_text.remove_prefix(1);
        if (first != '(') {
            const std::optional<char> symbol = plainSymbol(first);
            return symbol ? std::optional(std::string(1, *symbol)) : std::nullopt;
        }
        std::optional<std::string> group = depth < deepest ? expand(depth + 1) : std::nullopt;
        if (!group || group->empty() || m_text.empty()) {
            return std::nullopt;
        }
        m_text.remove_prefix(1);
        return group;
    }

    std::string_view m_text;
    int m_lineNumber;
    CellBudget& m_budget;
    std::size_t m_paidFor = 0;
};

/// Tabs and the no-break spaces of text copied from web pages become spaces.
std::string withPlainSpaces(std::string_view line) {
    constexpr std::size_t tabWidth = 8;
    std::string plain;
    while (!line.empty()) {
        if (line.starts_with(noBreakSpace)) {
            plain += ' ';
            line.remove_prefix(1);
        } else if (line.front() == '\t') {
            plain.append(tabWidth - (plain.size() % tabWidth), ' ');
        } else {
            plain += line.front();
        }
        line.remove_prefix(1);
    }
    return plain;
}

} // namespace

std::optional<Rows> parseBoardLine(std::string_view line, int lineNumber, CellBudget& budget) {
    const std::string plain = withPlainSpaces(line);
    const std::string_view text = trimmedRight(plain);
    // Indentation belongs to the whole line, so it goes to each of the line's rows.
    const std::size_t indent = std::min(text.find_first_not_of(' '), text.size());
    RunExpander expander(text.substr(indent), lineNumber, budget);
    std::optional<std::string> expanded = expander.expandAll();
    if (!expanded) {
        return std::nullopt;
    }
    if (expanded->ends_with('|')) {
        expanded->pop_back();
    }
    Rows rows;
    for (const std::string_view row : split(*expanded, '|')) {
        if (rows.size() < pastSide) {
            rows.push_back(std::string(std::min(indent, pastSide), ' ') +
                           std::string(trimmedRight(row).substr(0, pastSide)));
        }
    }
    const std::size_t cells = cellCount(rows);
    budget.spend(cells - std::min(cells, expander.paidFor()), lineNumber);
    return rows;
}

void CellBudget::spend(std::size_t cells, int line) {
    m_spent += cells;
    if (m_spent > limits::collectionCells) {
        throw InputError(m_file, line,
                         fmt::format("reading these boards goes past the limit of {} cells",
                                     withThousands(limits::collectionCells)));
    }
}

void Census::add(const Rows& rows) {
    for (const std::string& row : rows) {
        for (const char symbol : row) {
            players += isOneOf(symbol, "@+") ? 1 : 0;
            boxes += isOneOf(symbol, "$*") ? 1 : 0;
            goals += isOneOf(symbol, ".+*") ? 1 : 0;
            looseBoxes += symbol == '$' ? 1 : 0;
        }
    }
}

Census censusOf(const Rows& rows) {
    Census census;
    census.add(rows);
    return census;
}

std::size_t cellCount(const Rows& rows) {
    return std::max<std::size_t>(widthOf(rows), 1) * rows.size();
}

bool isPastSizeLimit(const Rows& rows) {
    return rows.size() >= pastSide || widthOf(rows) >= pastSide;
}

Rows trimmedBoard(Rows rows) {
    for (std::string& row : rows) {
        row.resize(trimmedRight(row).size());
    }
    while (!rows.empty() && rows.back().empty()) {
        rows.pop_back();
    }
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, isBlank));
    removeSharedIndent(rows);
    return rows;
}

Grid<char> gridOf(const Rows& rows) {
    Grid<char> board(static_cast<int>(widthOf(rows)), static_cast<int>(rows.size()), ' ');
    for (const Cell cell : board.cells()) {
        if (cell.x < std::ssize(rows[cell.y])) {
            board[cell] = rows[cell.y][cell.x];
        }
    }
    return board;
}

Grid<bool> outsideOf(const Grid<char>& board) {
    std::vector<Cell> edge;
    for (const Cell cell : board.cells()) {
        const bool onEdge =
            cell.x == 0 || cell.y == 0 || cell.x == board.width() - 1 || cell.y == board.height() - 1;
        if (onEdge && board[cell] != '#') {
            edge.push_back(cell);
        }
    }
    return floodFill(board.width(), board.height(), edge,
                     [&](Cell /*from*/, Cell cell) { return board[cell] != '#'; });
}

bool isWalledIn(const Rows& rows) {
    const Grid<char> board = gridOf(rows);
    const Grid<bool> outside = outsideOf(board);
    for (const Cell cell : board.cells()) {
        if (outside[cell] && isOneOf(board[cell], "@+$.")) {
            return false;
        }
    }
    return true;
}

} // namespace tumblewick
