#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tumblewick {

/// The separator of a Markdown table, which can be read but not written.
constexpr char markdownBar = '|';

struct SheetRow {
    int number = 1; ///< As a spreadsheet shows it.
    int line = 1;   ///< Where it starts in the file, which is later if a cell above has line breaks.
    std::vector<std::string> cells;

    /// Empty past the last.
    std::string_view cell(std::size_t column) const {
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }
};

/// The rows of decoded CSV, TSV or Markdown text that have anything in them, with their cells trimmed. Code
/// fences, and the prose round a Markdown table, are no rows. Throws InputError for a quote that is never
/// closed.
std::vector<SheetRow> readSheet(std::string_view text, char separator, const std::string& file);

/// Text that reads as these rows, each at its number.
std::string sheetText(const std::vector<SheetRow>& rows, char separator);

/// What Excel's "sep=" line says; or markdownBar if there is such a table; or else whichever of comma,
/// semicolon and tab comes first on most lines.
char separatorOf(std::string_view text);

/// "A" for 0, and "AA" for 26.
std::string columnLetters(std::size_t column);

} // namespace tumblewick
