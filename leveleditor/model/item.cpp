#include "model/item.hpp"

#include "base/hash.hpp"
#include "level/board_settings.hpp"
#include "level/card_table.hpp"
#include "level/level.hpp"
#include "level/place.hpp"

namespace tumblewick::editor {
namespace {

xml::Node elementOf(const Piece& piece) {
    xml::Node element = xml::element(piece.type->layer == Layer::Tile ? "key" : "object");
    element.set("type", piece.type->type);
    for (std::size_t number = 0; number < piece.type->properties.size(); ++number) {
        const Property& property = piece.type->properties[number];
        writeValue(element, property.name, unlessDefault(property, toText(piece.values.all()[number])));
    }
    return element;
}

const PieceType* typeOf(const xml::Node& element, const Catalog& catalog) {
    return catalog.find(element.name == "key" ? Layer::Tile : Layer::Object, element.attribute("type"));
}

void removePlace(xml::Node& element, const PieceType* type) {
    for (const std::string& name : placeNames(type)) {
        writeValue(element, name, std::nullopt);
    }
}

void setCell(xml::Node& element, Cell cell) {
    element.set("x", std::to_string(cell.x)).set("y", std::to_string(cell.y));
}

void setBounds(xml::Node& element, const CellBox& area) {
    element.set("minx", std::to_string(area.first.x)).set("maxx", std::to_string(area.end.x - 1));
    element.set("miny", std::to_string(area.first.y)).set("maxy", std::to_string(area.end.y - 1));
}

/// Under its name or its alias.
std::optional<std::string> writtenText(const xml::Node& element, const Property& property) {
    const std::optional<std::string> text = writtenValue(element, property.name);
    return text || property.alias.empty() ? text : writtenValue(element, property.alias);
}

void writeText(xml::Node& element, const Property& property, const std::string& text) {
    if (!property.alias.empty()) {
        writeValue(element, property.alias, std::nullopt);
    }
    writeValue(element, property.name, unlessDefault(property, text));
}

template <class Node>
auto entryOf(Node& element, const PieceType& type, std::size_t entry) {
    return std::ranges::find_if(element.children, [&](const xml::Node& child) {
        return child.isElement(type.entries.name) && entry-- == 0;
    });
}

template <class Node>
Node& innerOf(Node& element, const Item::Inner& path) {
    Node* node = &element;
    for (const std::size_t child : path) {
        node = &node->children.at(child);
    }
    return *node;
}

} // namespace

Item::Item(const xml::Node& element, const Catalog& catalog) : Item(element, typeOf(element, catalog)) {}

Item::Item(const Piece& piece) : Item(elementOf(piece), piece.type) {}

Item::Item(xml::Node element, const PieceType* type) : m_element(std::move(element)), m_piece{type} {
    tidyPiece(m_element, type);
    Problems reportedByChecks("");
    if (layer() == Layer::Object) {
        readObject(m_element, m_piece, reportedByChecks);
    } else if (type != nullptr) {
        m_piece.values = Values(type->properties, m_element, {"symbol", "type"}, reportedByChecks);
    }
    m_piece.isPlaced = m_piece.isPlaced && layer() == Layer::Object;
    m_hash = hashBytes(spelling());
}

std::optional<Cell> Item::cell() const {
    return m_piece.isPlaced ? std::optional(m_piece.cell) : std::nullopt;
}

std::string Item::name() const {
    return type() == nullptr ? "Unknown: " + m_element.attribute("type") : m_piece.displayName();
}

const Property* Item::property(std::string_view name) const {
    return type() == nullptr ? nullptr : findProperty(type()->properties, name);
}

std::string Item::text(std::string_view name) const {
    const Property* known = property(name);
    if (known == nullptr) {
        return writtenValue(m_element, name).value_or("");
    }
    return writtenText(m_element, *known).value_or(toText(*m_piece.values.find(name)));
}

Item Item::with(std::string_view name, const std::string& text) const {
    const Property* known = property(name);
    const bool resizesBoard =
        hasCells() && known != nullptr && (known->name == "columns" || known->name == "rows");
    if (const std::optional<Value> side = resizesBoard ? parseValue(*known, text) : std::nullopt) {
        Piece resized = m_piece;
        resized.values.set(known->name, *side);
        if (is(Behaviour::MatchBoard)) { // It keeps its top, as a well does its bottom.
            resized.rows.resize(resized.area().height());
        }
        return withGrid(paintedGridOf(resized));
    }
    xml::Node changed = m_element;
    writeText(changed, known == nullptr ? Property{.name = std::string(name)} : *known, text);
    return {std::move(changed), type()};
}

Item Item::withGrid(const BoardGrid& grid) const {
    std::vector<std::string> lines = grid.lines();
    const auto firstPainted = std::ranges::find_if(lines, [](const std::string& line) {
        return line.find_first_not_of(emptyCell) != std::string::npos;
    });
    if (is(Behaviour::FallingBoard) || firstPainted == lines.end()) {
        lines.erase(lines.begin(), firstPainted);
    }
    std::vector<xml::Node> rows;
    std::ranges::transform(lines, std::back_inserter(rows),
                           [](const std::string& line) { return xml::element("row", line); });
    const bool isSizedByRows = is(Behaviour::MatchBoard) && !rows.empty();
    xml::Node changed = m_element;
    xml::replaceChildren(changed.children, "row", std::move(rows));
    writeText(changed, *property("columns"), isSizedByRows ? "" : std::to_string(grid.columns));
    writeText(changed, *property("rows"), isSizedByRows ? "" : std::to_string(grid.rows()));
    return {std::move(changed), type()};
}

Item Item::at(Cell cell) const {
    xml::Node changed = m_element;
    removePlace(changed, type());
    if (m_piece.bounds) {
        setBounds(changed, {cell, cell + m_piece.bounds->end - m_piece.bounds->first});
    } else {
        setCell(changed, cell);
    }
    return {std::move(changed), type()};
}

CellBox Item::area() const {
    if (!m_piece.isPlaced) {
        return {};
    }
    return canSpread() || isBoard() ? m_piece.area() : CellBox::around(m_piece.cell, 0);
}

Item Item::over(const CellBox& area) const {
    xml::Node changed = m_element;
    removePlace(changed, type());
    const std::string shape = property("radius") == nullptr ? "" : m_piece.values.text("shape");
    if (shape == "sphere") {
        const int radius = (std::min(area.width(), area.height()) - 1) / 2;
        setCell(changed, area.first + Cell{(area.width() - 1) / 2, (area.height() - 1) / 2});
        // Half a cell more makes it round rather than a diamond, but one that only moves keeps its own.
        if (m_piece.values.thousandths("radius") / 1000 != radius) {
            writeText(changed, *property("radius"), std::to_string(radius) + ".5");
        }
    } else if (shape == "rectangle") {
        setCell(changed, area.first);
        writeText(changed, *property("width"), std::to_string(area.width()));
        writeText(changed, *property("height"), std::to_string(area.height()));
    } else if (area.width() * area.height() == 1 && !m_piece.bounds) {
        setCell(changed, area.first);
    } else {
        setBounds(changed, area);
    }
    return {std::move(changed), type()};
}

std::string Item::entryText(std::size_t entry, const Property& property) const {
    return writtenText(*entryOf(m_element, *type(), entry), property).value_or(toText(property.fallback));
}

Item Item::withEntryText(std::size_t entry, const Property& property, const std::string& text) const {
    xml::Node changed = m_element;
    writeText(*entryOf(changed, *type(), entry), property, text);
    return {std::move(changed), type()};
}

Item Item::withNewEntry() const {
    xml::Node changed = m_element;
    changed.children.push_back(xml::element(type()->entries.name));
    return {std::move(changed), type()};
}

Item Item::withoutEntry(std::size_t entry) const {
    xml::Node changed = m_element;
    changed.children.erase(entryOf(changed, *type(), entry));
    return {std::move(changed), type()};
}

const xml::Node& Item::inner(const Inner& path) const {
    return innerOf(m_element, path);
}

Item Item::withInner(const Inner& path, const std::function<void(xml::Node&)>& change) const {
    xml::Node changed = m_element;
    change(innerOf(changed, path));
    return {std::move(changed), type()};
}

std::string Item::innerText(const Inner& path, const Property& property) const {
    return writtenText(inner(path), property).value_or(toText(property.fallback));
}

Item Item::withInnerText(const Inner& path, const Property& property, const std::string& text) const {
    return withInner(path, [&](xml::Node& element) { writeText(element, property, text); });
}

std::vector<const Piece*> Item::pieces() const {
    std::vector<const Piece*> all{&m_piece};
    for (std::size_t part = 0; m_piece.table && part < m_piece.table->parts.size(); ++part) {
        all.push_back(&m_piece.table->parts[part]);
    }
    return all;
}

Item Item::loose() const {
    xml::Node changed = m_element;
    removePlace(changed, type());
    writeValue(changed, "symbol", std::nullopt);
    writeValue(changed, "id", std::nullopt);
    return {std::move(changed), type()};
}

std::string Item::spelling() const {
    return xml::write({.root = m_element});
}

} // namespace tumblewick::editor
