#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tumblewick {

struct SheetRow {
    int number = 1; ///< As a spreadsheet shows it.
    int line = 1;   ///< Where it starts in the file, which is later if a cell above has line breaks.
    std::vector<std::string> cells;

    /// Empty past the last.
    std::string_view cell(std::size_t column) const {
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }
};

/// The rows of decoded CSV or TSV text that have anything in them, with their cells trimmed. Throws
/// InputError for a quote that is never closed.
std::vector<SheetRow> readSheet(std::string_view text, char separator, const std::string& file);

/// Text that reads as these rows, each at its number.
std::string sheetText(const std::vector<SheetRow>& rows, char separator);

/// Whichever of comma, semicolon and tab comes first on most lines, or what Excel's "sep=" line says.
char separatorOf(std::string_view text);

/// "A" for 0, and "AA" for 26.
std::string columnLetters(std::size_t column);

} // namespace tumblewick
