#include "base/encoding.hpp"
#include "model/contents.hpp"

#include <utility>

namespace tumblewick::editor {
namespace {

using Nodes = std::vector<xml::Node>;

xml::Node& lastSection(xml::Node& root, std::string_view name) {
    if (root.findChild(name) == nullptr) {
        const auto place =
            root.findChild("tiles") == nullptr ? root.children.begin() : placeAfter(root.children, "tiles");
        root.children.insert(place, xml::element(std::string(name)));
    }
    return *std::prev(placeAfter(root.children, name));
}

std::string_view withoutLastSpaces(std::string_view row) {
    return row.substr(0, row.find_last_not_of(' ') + 1);
}

/// A row that has not changed is written as it was.
Nodes rowsFor(const Grid<KeyNumber>& cells, const TileKeys& keys, const xml::Node& tiles) {
    const std::vector<std::string> oldTexts = rowTexts(tiles);
    Nodes rows;
    std::ranges::copy_if(tiles.children, std::back_inserter(rows),
                         [](const xml::Node& child) { return child.isElement("row"); });
    rows.resize(cells.height(), xml::element("row"));
    for (int y = 0; y < cells.height(); ++y) {
        std::u32string symbols;
        for (int x = 0; x < cells.width(); ++x) {
            symbols += keys.symbolOf(cells[{x, y}]);
        }
        std::string text(withoutLastSpaces(toUtf8(symbols)));
        if (y < std::ssize(oldTexts) && withoutLastSpaces(oldTexts[y]) == text &&
            toCodePoints(oldTexts[y]).size() <= symbols.size()) {
            text = oldTexts[y];
        }
        std::erase_if(rows[y].children, [](const xml::Node& child) { return child.kind == xml::Kind::Text; });
        rows[y].children.insert(rows[y].children.begin(),
                                {.kind = xml::Kind::Text, .value = std::move(text)});
    }
    return rows;
}

} // namespace

xml::Document Contents::document() const {
    xml::Document document = m_opened->document;
    for (const auto& [name, value] : m_settings) {
        if (value != writtenValue(document.root, name)) {
            writeValue(document.root, name, value);
        }
    }
    if (m_terrain.cells != m_opened->cells) {
        writeTiles(document.root);
    }
    writeObjects(document.root);
    replaceChildren(document.root.children, "solution", m_solutions);
    return document;
}

std::string Contents::text() const {
    return canonicalText({.document = document()}, *catalog());
}

void Contents::writeTiles(xml::Node& root) const {
    xml::Node& tiles = lastSection(root, "tiles");
    std::vector<bool> isUsed(m_keys.size());
    for (const Cell cell : box().cells()) {
        isUsed[keyAt(cell)] = true;
    }
    Nodes rows = rowsFor(m_terrain.cells, m_keys, tiles);
    std::size_t longest = 0;
    for (const xml::Node& row : rows) {
        longest = std::max(longest, toCodePoints(row.text()).size());
    }
    if (tiles.findAttribute("width") != nullptr || std::cmp_not_equal(longest, box().width())) {
        tiles.set("width", std::to_string(box().width()));
    }
    if (tiles.findAttribute("height") != nullptr) {
        tiles.set("height", std::to_string(box().height()));
    }
    // With a height given, empty rows at the end need not be written.
    const std::size_t oldRowCount = rowTexts(tiles).size();
    while (tiles.findAttribute("height") != nullptr && rows.size() > oldRowCount &&
           rows.back().text().empty()) {
        rows.pop_back();
    }
    replaceChildren(tiles.children, "row", std::move(rows));

    auto place =
        tiles.findChild("key") == nullptr ? tiles.children.begin() : placeAfter(tiles.children, "key");
    for (KeyNumber key = m_keys.firstAdded(); key < m_keys.size(); ++key) {
        if (isUsed[key]) {
            place = std::next(tiles.children.insert(place, m_keys.elementOf(key)));
        }
    }
}

void Contents::writeObjects(xml::Node& root) const {
    ObjectNumber number = 0;
    for (xml::Node& section : root.children) {
        if (!section.isElement("objects")) {
            continue;
        }
        Nodes kept;
        for (xml::Node& child : section.children) {
            if (!child.isElement("object")) {
                kept.push_back(std::move(child));
            } else if (const auto found = m_objects.find(number++); found != m_objects.end()) {
                kept.push_back(found->second->element());
            }
        }
        section.children = std::move(kept);
    }
    const auto firstNew = m_objects.lower_bound(number);
    if (firstNew != m_objects.end()) {
        Nodes& children = lastSection(root, "objects").children;
        std::transform(firstNew, m_objects.end(), std::back_inserter(children),
                       [](const auto& entry) { return entry.second->element(); });
    }
}

} // namespace tumblewick::editor
