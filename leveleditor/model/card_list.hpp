#pragma once

#include "level/card_columns.hpp"
#include "level/card_table.hpp"
#include "model/mentions.hpp"

#include <variant>

namespace tumblewick::editor {

/// The headings of the grid, the most used first.
const std::vector<std::string>& cardHeadings();

/// What a deck's spreadsheet should hold from now on.
struct SheetEdit {
    Path file;
    std::string bytes;
};

/// The changed table, or its changed spreadsheet.
using CardEdit = std::variant<Item, SheetEdit>;

/// The cards of one part of a table, as a grid: the rows of its spreadsheet if it has one, and then the cards
/// that are written in the level, each followed by its further effects. It changes nothing itself.
class CardList {
public:
    /// With no part, it lists the table's templates. Throws InputError if the spreadsheet cannot be read.
    CardList(Item table, std::optional<std::size_t> part, const Path& levelFile);

    std::size_t rowCount() const { return m_sheetRows.size() + m_elements.size(); }
    bool isInSheet(std::size_t row) const { return row < m_sheetRows.size(); }
    bool isEffect(std::size_t row) const;
    const std::optional<Path>& sheetFile() const { return m_file; }

    bool hasSameRows(const CardList& other) const {
        return m_elements == other.m_elements &&
               std::ranges::equal(m_sheetRows, other.m_sheetRows, {}, &SheetRow::cells, &SheetRow::cells);
    }

    bool hasCell(std::size_t row, const std::string& heading) const;
    std::string cell(std::size_t row, const std::string& heading) const;
    /// The whole card that the row is part of.
    cards::Design design(std::size_t row) const;

    /// Throws Refusal if the text will not do for the column.
    CardEdit withCell(std::size_t row, const std::string& heading, const std::string& text) const;
    /// It goes last in the spreadsheet, or with none, last in the level.
    CardEdit withNewCard() const;
    /// Not for a row of the spreadsheet, which has room for only one.
    CardEdit withNewEffect(std::size_t row) const;
    CardEdit without(std::size_t row) const;

    /// The table with the spreadsheet's rows written into the level instead.
    Item withSheetTakenIn() const;

    /// Nothing unless it has a spreadsheet that uses one of the old ids.
    std::optional<SheetEdit> sheetWithIdsRenamed(const Renaming& names) const;

private:
    void readSheetFile();
    void requireCell(const std::string& heading, const std::string& text) const;
    std::optional<std::size_t> sheetColumnOf(const std::string& heading) const;
    std::string sheetHeadingOf(const std::string& heading) const;
    const Item::Inner& pathOf(std::size_t row) const { return m_elements.at(row - m_sheetRows.size()); }
    Item::Inner pathOfCard(std::size_t row) const;
    SheetEdit sheetOf(std::vector<SheetRow> top, const std::vector<SheetRow>& cards) const;

    Item m_table;
    Item::Inner m_holder;
    DeckSheetOptions m_options;
    std::vector<Item::Inner> m_elements;

    std::optional<Path> m_file;
    char m_separator = ',';
    std::vector<SheetRow> m_sheetTop; ///< Any titles, and last the headings.
    std::vector<SheetRow> m_sheetRows;
    std::vector<DeckEntry> m_sheetEntries;
};

/// Throws InputError.
Item withSheetTakenIn(const Item& table, std::size_t part, const Path& levelFile);

/// For once an id has been changed in the level: the spreadsheets that still use the old one, with the new in
/// its place. One that cannot be read is left out.
std::vector<SheetEdit> sheetsFollowingRename(const Contents& level, const Path& levelFile,
                                             const std::string& oldId, const std::string& newId);

} // namespace tumblewick::editor
