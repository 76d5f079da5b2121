#include "model/listing.hpp"

#include <fmt/core.h>

namespace tumblewick::editor {

std::string Listed::line() const {
    const std::string place = cell ? fmt::format("{},{}", cell->x, cell->y) : "no position";
    const std::string id = item->id().empty() ? "" : " " + inQuotes(item->id());
    return item->name() + id + "  ·  " + place;
}

bool Listed::isIn(const Selection& selection) const {
    return number ? selection.objects.contains(*number) : selection.cells.contains(*cell);
}

void Listed::addTo(Selection& selection) const {
    if (number) {
        selection.objects.insert(*number);
    } else {
        selection.cells.insert(*cell);
    }
}

bool Listed::operator==(const Listed& other) const {
    return number == other.number && cell == other.cell && item->hash() == other.item->hash();
}

std::vector<Listed> listingOf(const Contents& level, std::string_view search) {
    std::vector<Listed> listing;
    for (const auto& [number, object] : level.objects()) {
        listing.push_back({number, object->cell(), object});
    }
    std::vector<Object> logicTiles(level.keys().size());
    for (KeyNumber key = 0; key < level.keys().size(); ++key) {
        if (editLayerOf(level.keys()[key]) == EditLayer::Logic) {
            logicTiles[key] = std::make_shared<const Item>(level.keys()[key]);
        }
    }
    for (const Cell cell : level.box().cells()) {
        if (const Object& tile = logicTiles[level.keyAt(cell)]) {
            listing.push_back({std::nullopt, cell, tile});
        }
    }
    if (const std::string wanted = lowerCase(trimmed(search)); !wanted.empty()) {
        std::erase_if(listing, [&](const Listed& listed) {
            return lowerCase(listed.line() + " " + listed.item->text("type")).find(wanted) ==
                   std::string::npos;
        });
    }
    return listing;
}

} // namespace tumblewick::editor
