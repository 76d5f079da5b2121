#include "level/deck_sheet.hpp"

#include "level/card_columns.hpp"

#include <fmt/core.h>

#include <set>

namespace tumblewick {
namespace {

constexpr std::size_t noColumn = std::string::npos;

bool isRowOfTotals(const SheetRow& row) {
    const std::string first = bareWord(*std::ranges::find(row.cells, false, &std::string::empty));
    return first == "total" || first == "total:" || first == "totals" || first == "sum";
}

bool isKnownHeading(const std::string& heading, const DeckSheetOptions& options) {
    const std::string word = bareWord(heading);
    return !word.empty() && (cardColumnNamed(heading) != nullptr || word == bareWord(options.countColumn) ||
                             word == bareWord(options.prefabColumn));
}

class DeckSheetReader {
public:
    DeckSheetReader(const DeckSheetOptions& options, Problems& problems)
        : m_options(options), m_problems(problems) {}

    std::vector<DeckEntry> read(const std::vector<SheetRow>& rows) {
        const auto header =
            rows.begin() + static_cast<std::ptrdiff_t>(headerRowOf(rows, m_options, m_problems.file()));
        readHeader(*header);
        std::vector<DeckEntry> entries;
        int total = 0;
        for (auto row = header + 1; row != rows.end(); ++row) {
            if (row + 1 == rows.end() && isRowOfTotals(*row)) {
                m_problems.warning(row->line,
                                   fmt::format("row {} is taken for totals, not a card", row->number));
                break;
            }
            entries.push_back(entryOf(*row));
            total += std::max(entries.back().count, 1);
            if (total > DeckEntry::mostCards) {
                throw InputError(m_problems.file(), row->line,
                                 fmt::format("row {} takes the deck past the limit of {} cards", row->number,
                                             withThousands(DeckEntry::mostCards)));
            }
        }
        return entries;
    }

private:
    void readHeader(const SheetRow& header) {
        m_header = &header;
        std::vector<std::string> names{m_options.countColumn, m_options.prefabColumn};
        std::ranges::transform(cardColumns(), std::back_inserter(names), &CardColumn::name);
        std::set<std::string> seen;
        for (std::size_t column = 0; column < header.cells.size(); ++column) {
            const std::string& heading = header.cells[column];
            const std::string word = bareWord(heading);
            const CardColumn* property = cardColumnNamed(heading);
            if (word.empty()) {
                continue;
            }
            if (!isKnownHeading(heading, m_options)) {
                m_problems.warning(header.line,
                                   fmt::format("{} means nothing to a card{}", whereIs(header, column),
                                               suggestion(heading, names)));
            } else if (!seen.insert(property != nullptr ? property->name : word).second) {
                m_problems.error(header.line, whereIs(header, column) + " repeats an earlier column");
            } else if (word == bareWord(m_options.countColumn)) {
                m_countColumn = column;
            } else if (word == bareWord(m_options.prefabColumn)) {
                m_prefabColumn = column;
            } else {
                m_columns.emplace_back(column, property);
            }
        }
    }

    std::string whereIs(const SheetRow& row, std::size_t column) const {
        const std::string_view heading = m_header->cell(column);
        return fmt::format("row {}, column {}{}", row.number, columnLetters(column),
                           heading.empty() ? "" : " (" + inQuotes(heading) + ")");
    }

    void refuse(const SheetRow& row, std::size_t column, const std::string& wanted) {
        m_problems.error(row.line, fmt::format("{}: {} is not {}", whereIs(row, column),
                                               inQuotes(row.cell(column)), wanted));
    }

    cards::Design prefabOf(const SheetRow& row) {
        const std::string_view named = row.cell(m_prefabColumn);
        const cards::Design* prefab =
            prefabNamed(m_options.prefabs, named.empty() ? m_options.prefab : named);
        if (prefab == nullptr && !named.empty()) {
            refuse(row, m_prefabColumn, wantedPrefab(m_options.prefabs, named));
        }
        return prefab == nullptr ? cards::Design() : *prefab;
    }

    DeckEntry entryOf(const SheetRow& row) {
        DeckEntry entry{.design = prefabOf(row), .line = row.line, .row = row.number};
        for (const auto& [column, property] : m_columns) {
            if (!row.cell(column).empty() && !property->set(entry.design, row.cell(column))) {
                refuse(row, column, property->wanted);
            }
        }
        if (const std::string_view count = row.cell(m_countColumn); !count.empty()) {
            const std::optional<std::int32_t> number = countInCell(count);
            entry.count = number.value_or(1);
            if (!number) {
                refuse(row, m_countColumn, wantedCount());
            }
        }
        // Most often this is a separator in a cell that was typed without quotes, which shifts the rest.
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (!row.cells[column].empty() && m_header->cell(column).empty()) {
                m_problems.warning(row.line, fmt::format("{}: {} has no heading", whereIs(row, column),
                                                         inQuotes(row.cells[column])));
                break;
            }
        }
        return entry;
    }

    const DeckSheetOptions& m_options;
    Problems& m_problems;
    const SheetRow* m_header = nullptr;
    std::vector<std::pair<std::size_t, const CardColumn*>> m_columns;
    std::size_t m_countColumn = noColumn;
    std::size_t m_prefabColumn = noColumn;
};

} // namespace

// The first row with the most headings that we know. Any above it are titles or notes.
std::size_t headerRowOf(const std::vector<SheetRow>& rows, const DeckSheetOptions& options,
                        const std::string& file) {
    constexpr std::ptrdiff_t mostTitleRows = 20;
    const auto known = [&](const SheetRow& row) {
        return std::ranges::count_if(row.cells,
                                     [&](const std::string& cell) { return isKnownHeading(cell, options); });
    };
    const auto end = rows.begin() + std::min(std::ssize(rows), mostTitleRows);
    const auto header = std::ranges::max_element(rows.begin(), end, {}, known);
    if (header == end || known(*header) == 0) {
        throw InputError(file, 1, "no row has headings such as Name, Cost and Count");
    }
    return header - rows.begin();
}

const cards::Design* prefabNamed(const std::vector<cards::Design>& prefabs, std::string_view name) {
    const auto found = std::ranges::find(prefabs, bareWord(name),
                                         [](const cards::Design& prefab) { return bareWord(prefab.name); });
    return found == prefabs.end() || isBlank(name) ? nullptr : &*found;
}

std::optional<std::int32_t> countInCell(std::string_view cell) {
    return wholeNumberInCell(cell, 0, DeckEntry::mostCards);
}

std::string wantedCount() {
    return "a whole number from 0 to " + withThousands(DeckEntry::mostCards);
}

std::string wantedPrefab(const std::vector<cards::Design>& prefabs, std::string_view name) {
    std::vector<std::string> names(prefabs.size());
    std::ranges::transform(prefabs, names.begin(), &cards::Design::name);
    return "the name of a card_template" + suggestion(name, names);
}

std::vector<DeckEntry> readDeckSheet(std::string_view text, const DeckSheetOptions& options,
                                     Problems& problems) {
    const std::vector<SheetRow> rows = readSheet(text, separatorOf(text), problems.file());
    return DeckSheetReader(options, problems).read(rows);
}

} // namespace tumblewick
