#include "base/spreadsheet.hpp"

#include "base/problems.hpp"
#include "base/text.hpp"

#include <csv.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

namespace tumblewick {
namespace {

constexpr std::string_view separators = "\t;,";
constexpr std::string_view separatorLine = "sep=";

struct SheetReading {
    std::vector<SheetRow> rows;
    SheetRow row;
    int line = 1;
};

/// Text pasted from a web page often has no-break spaces round it.
std::string_view withoutPadding(std::string_view text) {
    for (text = trimmed(text); text.starts_with(noBreakSpace) || text.ends_with(noBreakSpace);) {
        const std::size_t first = text.starts_with(noBreakSpace) ? noBreakSpace.size() : 0;
        text = trimmed(text.substr(first, text.size() - noBreakSpace.size()));
    }
    return text;
}

void addSheetCell(void* text, std::size_t size, void* reading) {
    static_cast<SheetReading*>(reading)->row.cells.emplace_back(
        withoutPadding({static_cast<const char*>(text), size}));
}

void endSheetRow(int /*character*/, void* data) {
    SheetReading& reading = *static_cast<SheetReading*>(data);
    SheetRow row = std::exchange(reading.row, {reading.row.number + 1, reading.line + 1});
    if (!std::ranges::all_of(row.cells, &std::string::empty)) {
        reading.rows.push_back(std::move(row));
    }
}

bool namesSeparator(std::string_view text) {
    return text.starts_with(separatorLine) && text.find('\n') == separatorLine.size() + 1;
}

/// Such as "```" or "```csv".
bool isCodeFence(std::string_view line) {
    line = trimmed(line);
    return line.starts_with("```") &&
           std::ranges::all_of(line, [](char character) { return character == '`' || isLetter(character); });
}

bool hasBar(std::string_view line) {
    return line.find(markdownBar) != std::string_view::npos;
}

/// Such as "|---|:-:|", which makes the line above it the headings of a table.
bool isMarkdownRule(std::string_view line) {
    return hasBar(line) && line.find('-') != std::string_view::npos &&
           line.find_first_not_of("|-: \t") == std::string_view::npos;
}

/// The index of the headings of the first table from `from` on, or the number of lines.
std::size_t nextMarkdownTable(const std::vector<std::string_view>& lines, std::size_t from) {
    for (std::size_t at = from; at + 1 < lines.size(); ++at) {
        if (hasBar(lines[at]) && isMarkdownRule(lines[at + 1])) {
            return at;
        }
    }
    return lines.size();
}

/// The bars at the ends may be left out, and "\|" is a bar within a cell.
std::vector<std::string> markdownCellsOf(std::string_view line) {
    line = withoutPadding(line);
    line.remove_prefix(line.starts_with(markdownBar) ? 1 : 0);
    std::vector<std::string> cells(1);
    for (const char character : line) {
        if (character != markdownBar) {
            cells.back() += character;
        } else if (cells.back().ends_with('\\')) {
            cells.back().back() = character;
        } else {
            cells.emplace_back();
        }
    }
    if (cells.back().empty()) {
        cells.pop_back();
    }
    for (std::string& cell : cells) {
        cell = std::string(withoutPadding(cell));
    }
    return cells;
}

/// Several tables read as one, in which headings that only repeat the first table's are left out.
std::vector<SheetRow> readMarkdownTables(std::string_view text) {
    const std::vector<std::string_view> lines = split(text, '\n');
    std::vector<SheetRow> rows;
    int number = 0;
    const auto addRow = [&](std::size_t at) {
        SheetRow row{++number, static_cast<int>(at) + 1, markdownCellsOf(lines[at])};
        const bool repeatsHeadings = !rows.empty() && row.cells == rows.front().cells;
        if (!repeatsHeadings && !std::ranges::all_of(row.cells, &std::string::empty)) {
            rows.push_back(std::move(row));
        }
    };
    for (std::size_t at = nextMarkdownTable(lines, 0); at < lines.size(); at = nextMarkdownTable(lines, at)) {
        addRow(at);
        for (at += 2; at < lines.size() && hasBar(lines[at]); ++at) {
            addRow(at);
        }
    }
    return rows;
}

} // namespace

std::vector<SheetRow> readSheet(std::string_view text, char separator, const std::string& file) {
    if (separator == markdownBar && !namesSeparator(text)) {
        return readMarkdownTables(text);
    }
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL | CSV_STRICT_FINI);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> cleanUp(&parser, csv_free);
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, text.size() + 1); // Its usual small steps make a long cell slow.

    SheetReading reading;
    if (namesSeparator(text)) {
        text.remove_prefix(text.find('\n') + 1);
        reading.row.line = ++reading.line;
    }
    // A line at a time, because the parser does not count them.
    for (const std::string_view line : split(text, '\n')) {
        const bool isWithinQuotes = reading.row.line != reading.line;
        if (isWithinQuotes || !isCodeFence(line)) {
            csv_parse(&parser, line.data(), line.size(), addSheetCell, endSheetRow, &reading);
        }
        csv_parse(&parser, "\n", 1, addSheetCell, endSheetRow, &reading);
        ++reading.line;
    }
    if (reading.row.line != reading.line) {
        throw InputError(file, reading.row.line,
                         "row " + std::to_string(reading.row.number) + ", column " +
                             columnLetters(reading.row.cells.size()) + " opens a quote that is never closed");
    }
    return std::move(reading.rows);
}

std::string sheetText(const std::vector<SheetRow>& rows, char separator) {
    std::string text;
    int rowsWritten = 0;
    for (const SheetRow& row : rows) {
        while (++rowsWritten < row.number) {
            text += '\n';
        }
        std::vector<std::string> cells = row.cells;
        for (std::string& cell : cells) {
            // Any of the separators, so that the file's own is never in doubt.
            if (cell.find_first_of("\t;,\"\n") != std::string::npos) {
                std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), ' ');
                csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
                cell = std::move(quoted);
            }
        }
        text += joined(cells, std::string(1, separator)) + '\n';
    }
    return text;
}

char separatorOf(std::string_view text) {
    if (namesSeparator(text)) {
        return text[separatorLine.size()];
    }
    if (const std::vector<std::string_view> lines = split(text, '\n');
        nextMarkdownTable(lines, 0) < lines.size()) {
        return markdownBar;
    }
    std::array<int, separators.size()> votes{};
    bool isQuoted = false;
    bool hasVoted = false;
    for (const char character : text) {
        isQuoted = isQuoted != (character == '"');
        if (!isQuoted && character == '\n') {
            hasVoted = false;
        } else if (!isQuoted && isOneOf(character, separators) && !std::exchange(hasVoted, true)) {
            ++votes.at(separators.find(character));
        }
    }
    return separators[std::ranges::max_element(votes) - votes.begin()];
}

std::string columnLetters(std::size_t column) {
    constexpr std::size_t letters = 26;
    const auto last = static_cast<char>('A' + (column % letters));
    return column < letters ? std::string(1, last) : columnLetters((column / letters) - 1) + last;
}

} // namespace tumblewick
