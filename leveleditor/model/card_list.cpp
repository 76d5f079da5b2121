#include "model/card_list.hpp"

#include "base/encoding.hpp"
#include "model/slots.hpp"
#include "model/table_edits.hpp"

#include <fmt/core.h>

namespace tumblewick::editor {
namespace {

bool areOneColumn(std::string_view one, std::string_view other) {
    return bareWord(one) == bareWord(other) ||
           (cardColumnNamed(one) != nullptr && cardColumnNamed(one) == cardColumnNamed(other));
}

/// As the element spells it, if it has it.
std::string attributeFor(const xml::Node& card, const std::string& heading) {
    for (const xml::Attribute& given : card.attributes) {
        if (areOneColumn(given.name, heading)) {
            return given.name;
        }
    }
    const CardColumn* column = cardColumnNamed(heading);
    return column == nullptr ? lowerCase(heading) : column->attribute();
}

std::optional<SheetEdit> renamedSheetOf(const Item& table, std::size_t part, const Path& levelFile,
                                        const Renaming& names) {
    try {
        return CardList(table, part, levelFile).sheetWithIdsRenamed(names);
    } catch (const InputError&) {
        return std::nullopt; // The checks report it.
    }
}

} // namespace

const std::vector<std::string>& cardHeadings() {
    static const std::vector<std::string> headings = [] {
        std::vector<std::string> all{"Name",  "Count", "Prefab", "Cost", "Health", "Damage",
                                     "Heal",  "Draw",  "Target", "When", "Value",  "Kind",
                                     "Image", "Color", "Title",  "Text"};
        for (const CardColumn& column : cardColumns()) {
            if (std::ranges::find(all, column.name) == all.end()) {
                all.push_back(column.name);
            }
        }
        return all;
    }();
    return headings;
}

CardList::CardList(Item table, std::optional<std::size_t> part, const Path& levelFile)
    : m_table(std::move(table)), m_options{m_table.piece().table->prefabs} {
    if (part) {
        m_holder = pathOfPart(m_table, *part);
        m_options = sheetOptionsOf(partOf(m_table, *part), *m_table.piece().table);
        m_file = levelFile.empty() ? std::nullopt : sheetFileOf(partOf(m_table, *part), levelFile);
    }
    const std::vector<xml::Node>& children = m_table.inner(m_holder).children;
    for (std::size_t child = 0; child < children.size(); ++child) {
        if (!(part ? isCard(children[child]) : isCardTemplate(children[child]))) {
            continue;
        }
        Item::Inner path = m_holder;
        path.push_back(child);
        m_elements.push_back(path);
        for (std::size_t effect = 0; effect < children[child].children.size(); ++effect) {
            if (isCardEffect(children[child].children[effect])) {
                m_elements.emplace_back(path).push_back(effect);
            }
        }
    }
    if (m_file) {
        readSheetFile();
    }
}

void CardList::readSheetFile() {
    if (!isFile(*m_file)) { // It is made with its first card.
        m_sheetTop = {{.cells = {"Name", m_options.countColumn}}};
        m_separator = m_file->extension() == ".tsv" ? '\t' : ',';
        return;
    }
    const std::string text = readSheetText(*m_file);
    m_separator = separatorOf(text);
    const std::vector<SheetRow> rows = readSheet(text, m_separator, m_file->string());
    const auto firstCard =
        rows.begin() + static_cast<std::ptrdiff_t>(headerRowOf(rows, m_options, m_file->string())) + 1;
    Problems reportedByChecks(m_file->string());
    m_sheetEntries = readDeckSheet(text, m_options, reportedByChecks);
    m_sheetTop.assign(rows.begin(), firstCard);
    m_sheetRows.assign(firstCard, rows.end());
}

bool CardList::isEffect(std::size_t row) const {
    return !isInSheet(row) && pathOf(row).size() > m_holder.size() + 1;
}

Item::Inner CardList::pathOfCard(std::size_t row) const {
    Item::Inner path = pathOf(row);
    path.resize(m_holder.size() + 1);
    return path;
}

std::string CardList::sheetHeadingOf(const std::string& heading) const {
    if (heading == "Count") {
        return m_options.countColumn;
    }
    return heading == "Prefab" ? m_options.prefabColumn : heading;
}

std::optional<std::size_t> CardList::sheetColumnOf(const std::string& heading) const {
    const std::vector<std::string>& cells = m_sheetTop.back().cells;
    const auto found = std::ranges::find_if(
        cells, [&](const std::string& given) { return areOneColumn(given, sheetHeadingOf(heading)); });
    return found == cells.end() ? std::nullopt : std::optional<std::size_t>(found - cells.begin());
}

bool CardList::hasCell(std::size_t row, const std::string& heading) const {
    const CardColumn* column = cardColumnNamed(heading);
    return isEffect(row) ? column != nullptr && column->isOfEffect : heading != "Count" || !m_holder.empty();
}

std::string CardList::cell(std::size_t row, const std::string& heading) const {
    if (isInSheet(row)) {
        const std::optional<std::size_t> column = sheetColumnOf(heading);
        return std::string(column ? m_sheetRows[row].cell(*column) : "");
    }
    const xml::Node& card = m_table.inner(pathOf(row));
    const std::string name = attributeFor(card, heading);
    return name == "effect" ? card.attribute(name) : writtenValue(card, name).value_or("");
}

cards::Design CardList::design(std::size_t row) const {
    if (isInSheet(row)) { // A row of totals is no card.
        return row < m_sheetEntries.size() ? m_sheetEntries[row].design : cards::Design();
    }
    Problems reportedByChecks("");
    return readCard(m_table.inner(pathOfCard(row)), m_options, reportedByChecks).design;
}

SheetEdit CardList::sheetOf(std::vector<SheetRow> top, const std::vector<SheetRow>& cards) const {
    if (m_separator == markdownBar) { // Writing its rows back would lose whatever else the file says.
        throw Refusal("A table with | between its cells must be changed in its own file");
    }
    const std::size_t columns = top.back().cells.size();
    top.insert(top.end(), cards.begin(), cards.end());
    for (SheetRow& row : top) {
        row.cells.resize(std::max(row.cells.size(), columns));
    }
    // Without the mark, some spreadsheets take UTF-8 for an older encoding.
    return {*m_file, std::string(utf8Mark) + sheetText(top, m_separator)};
}

void CardList::requireCell(const std::string& heading, const std::string& text) const {
    const CardColumn* column = cardColumnNamed(heading);
    cards::Design scratch;
    std::string wanted;
    if (heading == "Count" && !countInCell(text)) {
        wanted = wantedCount();
    } else if (heading == "Prefab" && prefabNamed(m_options.prefabs, text) == nullptr) {
        wanted = wantedPrefab(m_options.prefabs, text);
    } else if (column != nullptr && !column->set(scratch, text)) {
        wanted = column->wanted;
    }
    if (!text.empty() && !wanted.empty()) {
        throw Refusal(fmt::format("{} must be {}", heading, wanted));
    }
}

CardEdit CardList::withCell(std::size_t row, const std::string& heading, const std::string& text) const {
    const std::string value = xml::storableText(trimmed(text));
    requireCell(heading, value);
    if (!isInSheet(row)) {
        return m_table.withInner(pathOf(row), [&](xml::Node& card) {
            const std::string name = attributeFor(card, heading);
            if (name == "effect" && !value.empty()) { // Its children of that name are further effects.
                card.set(name, value);
            } else if (name == "effect") {
                removeAttribute(card, name);
            } else {
                writeValue(card, name, value.empty() ? std::nullopt : std::optional(value));
            }
        });
    }
    std::vector<SheetRow> top = m_sheetTop;
    std::vector<SheetRow> cards = m_sheetRows;
    std::size_t column = top.back().cells.size();
    for (const SheetRow& card : cards) { // Past any notes that have no heading.
        column = std::max(column, card.cells.size());
    }
    column = sheetColumnOf(heading).value_or(column);
    if (column >= top.back().cells.size()) {
        top.back().cells.resize(column);
        top.back().cells.push_back(sheetHeadingOf(heading));
    }
    cards[row].cells.resize(std::max(cards[row].cells.size(), column + 1));
    cards[row].cells[column] = value;
    return sheetOf(std::move(top), cards);
}

CardEdit CardList::withNewCard() const {
    const std::string name = fmt::format("{} {}", m_holder.empty() ? "Template" : "Card", rowCount() + 1);
    if (!m_file) {
        return m_table.withInner(m_holder, [&](xml::Node& holder) {
            const std::string kind = m_holder.empty() ? "card_template" : "card";
            holder.children.insert(xml::placeAfter(holder.children, kind),
                                   xml::element(kind).set("name", name));
        });
    }
    CardList longer = *this;
    const std::size_t row = m_sheetEntries.size(); // Ahead of any totals.
    const int number = (row == 0 ? m_sheetTop.back() : m_sheetRows[row - 1]).number + 1;
    longer.m_sheetRows.insert(longer.m_sheetRows.begin() + static_cast<std::ptrdiff_t>(row),
                              {.number = number});
    return longer.withCell(row, "Name", name);
}

CardEdit CardList::withNewEffect(std::size_t row) const {
    return m_table.withInner(pathOfCard(row), [](xml::Node& card) {
        card.children.push_back(xml::element("effect").set("draw", "1"));
    });
}

CardEdit CardList::without(std::size_t row) const {
    if (isInSheet(row)) {
        std::vector<SheetRow> cards = m_sheetRows;
        for (auto later = cards.erase(cards.begin() + static_cast<std::ptrdiff_t>(row)); later != cards.end();
             ++later) {
            --later->number;
        }
        return sheetOf(m_sheetTop, cards);
    }
    Item::Inner parent = pathOf(row);
    const auto child = static_cast<std::ptrdiff_t>(parent.back());
    parent.pop_back();
    return m_table.withInner(
        parent, [&](xml::Node& holder) { holder.children.erase(holder.children.begin() + child); });
}

Item CardList::withSheetTakenIn() const {
    std::vector<xml::Node> cards;
    for (std::size_t row = 0; row < m_sheetEntries.size(); ++row) {
        xml::Node& card = cards.emplace_back(xml::element("card"));
        for (const std::string& heading : cardHeadings()) {
            if (const std::string text = cell(row, heading); !text.empty()) {
                card.set(attributeFor(card, heading), xml::storableText(text));
            }
        }
    }
    return m_table.withInner(m_holder, [&](xml::Node& deck) {
        writeValue(deck, "table", std::nullopt);
        deck.children.insert(deck.children.begin(), cards.begin(), cards.end());
    });
}

std::optional<SheetEdit> CardList::sheetWithIdsRenamed(const Renaming& names) const {
    if (!m_file) {
        return std::nullopt;
    }
    const std::vector<std::string>& headings = m_sheetTop.back().cells;
    std::vector<SheetRow> cards = m_sheetRows;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        const Property* naming = namingColumnOf(headings[column]);
        for (SheetRow& card : cards) {
            if (naming != nullptr && column < card.cells.size()) {
                card.cells[column] = textWithIdsRenamed(card.cells[column], naming->type, names);
            }
        }
    }
    const bool isSame = std::ranges::equal(cards, m_sheetRows, {}, &SheetRow::cells, &SheetRow::cells);
    return isSame ? std::nullopt : std::optional(sheetOf(m_sheetTop, cards));
}

Item withSheetTakenIn(const Item& table, std::size_t part, const Path& levelFile) {
    return CardList(table, part, levelFile).withSheetTakenIn();
}

std::vector<SheetEdit> sheetsFollowingRename(const Contents& level, const Path& levelFile,
                                             const std::string& oldId, const std::string& newId) {
    if (oldId.empty() || newId.empty() || idsIn(level).contains(oldId)) {
        return {};
    }
    const Renaming names{{oldId, newId}};
    std::vector<SheetEdit> sheets;
    for (const auto& [number, object] : level.objects()) {
        for (std::size_t part = 0; part < partCountOf(*object); ++part) {
            std::optional<SheetEdit> sheet = renamedSheetOf(*object, part, levelFile, names);
            // Two decks may share one file.
            if (sheet && std::ranges::find(sheets, sheet->file, &SheetEdit::file) == sheets.end()) {
                sheets.push_back(std::move(*sheet));
            }
        }
    }
    return sheets;
}

} // namespace tumblewick::editor
