#include "model/item.hpp"

#include "base/hash.hpp"
#include "level/level.hpp"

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

} // namespace

Item::Item(const xml::Node& element, const Catalog& catalog) : Item(element, typeOf(element, catalog)) {}

Item::Item(const Piece& piece) : Item(elementOf(piece), piece.type) {}

Item::Item(xml::Node element, const PieceType* type) : m_element(std::move(element)), m_piece{type} {
    tidyPiece(m_element, type);
    if (type != nullptr) {
        Problems reportedByChecks("");
        m_piece.values =
            Values(type->properties, m_element, {"symbol", "type", "id", "x", "y"}, reportedByChecks);
    }
    const std::optional<std::int32_t> x = parseCoordinate(m_element.attribute("x"));
    const std::optional<std::int32_t> y = parseCoordinate(m_element.attribute("y"));
    m_piece.id = trimmed(m_element.attribute("id"));
    m_piece.isPlaced = x && y;
    m_piece.cell = {x.value_or(0), y.value_or(0)};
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
    return writtenValue(m_element, name).value_or(known == nullptr ? "" : toText(known->fallback));
}

Item Item::with(std::string_view name, const std::string& text) const {
    const Property plainText;
    const Property* known = property(name);
    xml::Node changed = m_element;
    writeValue(changed, name, unlessDefault(known == nullptr ? plainText : *known, text));
    return {std::move(changed), type()};
}

Item Item::at(Cell cell) const {
    xml::Node changed = m_element;
    changed.set("x", std::to_string(cell.x)).set("y", std::to_string(cell.y));
    return {std::move(changed), type()};
}

Item Item::loose() const {
    xml::Node changed = m_element;
    for (const std::string_view name : {"symbol", "id", "x", "y"}) {
        writeValue(changed, name, std::nullopt);
    }
    return {std::move(changed), type()};
}

std::string Item::spelling() const {
    return xml::write({.root = m_element});
}

std::optional<std::string> writtenValue(const xml::Node& element, std::string_view name) {
    if (const xml::Attribute* attribute = element.findAttribute(name)) {
        return attribute->value;
    }
    const xml::Node* child = element.findChild(name);
    return child == nullptr ? std::nullopt : std::optional(longValue(*child));
}

void writeValue(xml::Node& element, std::string_view name, const std::optional<std::string>& value) {
    const auto isThatChild = [&](const xml::Node& child) {
        return child.isElement(name);
    };
    const auto child = std::ranges::find_if(element.children, isThatChild);
    // A child's text is read without its indentation, so some text survives only in an attribute.
    if (value && child != element.children.end() && element.findAttribute(name) == nullptr) {
        *child = xml::element(std::string(name), *value);
        if (longValue(*child) == *value) {
            return;
        }
    }
    std::erase_if(element.children, isThatChild);
    if (value) {
        element.set(name, *value);
    } else {
        std::erase_if(element.attributes, [&](const xml::Attribute& given) { return given.name == name; });
    }
}

std::optional<std::string> unlessDefault(const Property& property, const std::string& text) {
    const std::string storable = xml::storableText(text);
    const std::optional<Value> value = parseValue(property, storable);
    if (value == property.fallback) {
        return std::nullopt;
    }
    return value ? toText(*value) : storable;
}

} // namespace tumblewick::editor
