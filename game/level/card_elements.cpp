#include "level/card_columns.hpp"
#include "level/card_table.hpp"

#include <fmt/core.h>

// Cards that are written in a level.

namespace tumblewick {
namespace {

/// Its attributes, and the child elements that stand for long ones.
std::vector<xml::Attribute> cellsOfCard(const xml::Node& element, Problems& problems) {
    std::vector<xml::Attribute> cells = element.attributes;
    for (const xml::Node& child : element.children) {
        if (child.isElement() && !isCardEffect(child)) {
            cells.push_back(longValueOf(child, problems));
        }
    }
    return cells;
}

void refuseCell(const xml::Attribute& cell, const std::string& wanted, Problems& problems) {
    problems.error(cell.line,
                   fmt::format("{} is {}, but must be {}", cell.name, inQuotes(cell.value), wanted));
}

void readCell(const xml::Attribute& cell, bool isInEffect, cards::Design& design, Problems& problems) {
    const CardColumn* column = cardColumnNamed(cell.name);
    if (column == nullptr || (isInEffect && !column->isOfEffect)) {
        std::vector<std::string> known{"count", "prefab"};
        std::ranges::transform(cardColumns(), std::back_inserter(known), &CardColumn::attribute);
        problems.warning(cell.line, fmt::format("unknown attribute {}{}", inQuotes(cell.name),
                                                column == nullptr ? suggestion(cell.name, known)
                                                                  : "; it belongs to the card"));
    } else if (!isBlank(cell.value) && !column->set(design, trimmed(cell.value))) {
        refuseCell(cell, column->wanted, problems);
    } else if (column->name == "Script" && !isBlank(cell.value)) {
        design.scriptLine = cell.line;
    }
}

void addEffects(const xml::Node& element, cards::Design& design, Problems& problems) {
    for (const xml::Node& child : element.children) {
        if (!isCardEffect(child)) {
            continue;
        }
        if (std::ssize(design.effects) == CardTable::mostEffects) {
            problems.fatal(child.line,
                           fmt::format("the card is past the limit of {} effects", CardTable::mostEffects));
            return;
        }
        cards::Design alone{.effects = {{}}};
        for (const xml::Attribute& cell : cellsOfCard(child, problems)) {
            readCell(cell, true, alone, problems);
        }
        design.effects.push_back(alone.effects.front());
    }
}

} // namespace

Problem CardOrigin::problem(Severity severity, const cards::Design& card, std::string_view text) const {
    const std::string where = row > 0 ? fmt::format("row {}, ", row) : "";
    return {file, line, severity, fmt::format("{}the card {}: {}", where, inQuotes(card.shownTitle()), text)};
}

DeckEntry readCard(const xml::Node& element, const DeckSheetOptions& options, Problems& problems) {
    const std::string named = element.attribute("prefab");
    const cards::Design* prefab = prefabNamed(options.prefabs, isBlank(named) ? options.prefab : named);
    DeckEntry entry{.design = prefab == nullptr ? cards::Design() : *prefab, .line = element.line};
    for (const xml::Attribute& cell : cellsOfCard(element, problems)) {
        if (cell.name == "count" && !isBlank(cell.value)) {
            const std::optional<std::int32_t> count = countInCell(trimmed(cell.value));
            entry.count = count.value_or(1);
            if (!count) {
                refuseCell(cell, wantedCount(), problems);
            }
        } else if (cell.name == "prefab" && prefab == nullptr && !isBlank(named)) {
            refuseCell(cell, wantedPrefab(options.prefabs, named), problems);
        } else if (cell.name == "id" && element.findAttribute("name") == nullptr) {
            entry.design.name = trimmed(cell.value);
        } else if (cell.name != "prefab" && cell.name != "count" && cell.name != "id") {
            readCell(cell, false, entry.design, problems);
        }
    }
    addEffects(element, entry.design, problems);
    return entry;
}

} // namespace tumblewick
