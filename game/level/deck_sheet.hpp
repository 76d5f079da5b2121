#pragma once

#include "base/problems.hpp"
#include "base/spreadsheet.hpp"
#include "boards/cards/design.hpp"

namespace tumblewick {

struct DeckEntry {
    static constexpr int mostCards = 1000; ///< In one deck.

    cards::Design design;
    std::int32_t count = 1;
    int line = 1;
    int row = 0; ///< As a spreadsheet shows it; 0 for a card that is written in the level.

    bool operator==(const DeckEntry& other) const { return design == other.design && count == other.count; }
};

/// How a deck has its table read.
struct DeckSheetOptions {
    std::vector<cards::Design> prefabs; ///< By their names.
    std::string prefab;                 ///< For a row that names none.
    std::string countColumn = "Count";
    std::string prefabColumn = "Prefab";
};

/// Which of the rows has the headings. Throws InputError if none has.
std::size_t headerRowOf(const std::vector<SheetRow>& rows, const DeckSheetOptions& options,
                        const std::string& file);

/// Null if there is none of that name, in any spelling.
const cards::Design* prefabNamed(const std::vector<cards::Design>& prefabs, std::string_view name);

/// How many copies a cell asks for, and what it must be, for a message.
std::optional<std::int32_t> countInCell(std::string_view cell);
std::string wantedCount();

/// For a message about an unknown prefab: what its name must be, with the likely word.
std::string wantedPrefab(const std::vector<cards::Design>& prefabs, std::string_view name);

/// A card for each row of decoded CSV or TSV text: its prefab, with the cells that are not empty laid over
/// it. The columns of an effect set the prefab's first. Throws InputError only if there is no table to read.
std::vector<DeckEntry> readDeckSheet(std::string_view text, const DeckSheetOptions& options,
                                     Problems& problems);

} // namespace tumblewick
