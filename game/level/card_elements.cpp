#include "base/folders.hpp"
#include "base/limits.hpp"
#include "level/card_columns.hpp"
#include "level/card_table.hpp"

#include <fmt/core.h>

#include <fstream>

// Cards that are written in a level, and the pictures that cards name.

namespace tumblewick {
namespace {

/// Its attributes, and the child elements that stand for long ones.
std::vector<xml::Attribute> cellsOfCard(const xml::Node& element) {
    std::vector<xml::Attribute> cells = element.attributes;
    for (const xml::Node& child : element.children) {
        if (child.isElement() && !isCardEffect(child)) {
            cells.push_back({child.name, longValue(child), child.line});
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
        for (const xml::Attribute& cell : cellsOfCard(child)) {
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
    for (const xml::Attribute& cell : cellsOfCard(element)) {
        if (cell.name == "count" && !isBlank(cell.value)) {
            const std::optional<std::int32_t> count =
                wholeNumberInCell(trimmed(cell.value), 0, DeckEntry::mostCards);
            entry.count = count.value_or(1);
            if (!count) {
                refuseCell(cell, "a whole number from 0 to " + withThousands(DeckEntry::mostCards), problems);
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

std::optional<Path> findCardPicture(std::string_view name, const Path& levelFile) {
    for (const Path& folder : {levelFile.parent_path(), dataFolder() / "media" / "textures" / "cards"}) {
        for (const std::string_view ending : {"", ".png"}) {
            std::optional<Path> file =
                isBlank(name) ? std::nullopt : pathInside(folder, fmt::format("{}{}", trimmed(name), ending));
            if (file && isFile(*file)) {
                return file;
            }
        }
    }
    return std::nullopt;
}

// Only the header is read, so that a small file cannot ask for a vast picture.
std::optional<std::string> faultOfPicture(const Path& file) {
    constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
    constexpr std::size_t widthAt = 16;
    constexpr std::size_t heightAt = 20;
    std::string header(heightAt + 4, '\0');
    std::ifstream(file, std::ios::binary).read(header.data(), std::ssize(header));
    if (!header.starts_with(signature)) {
        return "is not a PNG file";
    }
    for (const std::size_t first : {widthAt, heightAt}) {
        std::uint32_t side = 0;
        for (const char byte : header.substr(first, 4)) {
            side = (side << 8U) | static_cast<unsigned char>(byte);
        }
        if (side > limits::pictureSide) {
            return fmt::format("is past the limit of {0} x {0} pixels", limits::pictureSide);
        }
    }
    return std::nullopt;
}

} // namespace tumblewick
