#include "level/card_columns.hpp"
#include "level/card_table.hpp"
#include "level/level.hpp"
#include "level/place.hpp"

namespace tumblewick {
namespace {

/// Spells each known value in the one way, and sorts the attributes: those in `order`, then the properties,
/// then unknown ones by name. A value that cannot be read is kept as it is.
void tidyAttributes(xml::Node& element, std::vector<std::string> order,
                    const std::vector<Property>& properties) {
    for (const Property& property : properties) {
        order.push_back(property.name);
        order.push_back(property.alias);
    }
    for (xml::Attribute& attribute : element.attributes) {
        const Property* property = findProperty(properties, attribute.name);
        if (property == nullptr || isBlank(attribute.value)) {
            continue;
        }
        if (const std::optional<Value> value = parseValue(*property, attribute.value)) {
            attribute.value = toText(*value);
        }
    }
    std::ranges::sort(element.attributes, {}, [&](const xml::Attribute& attribute) {
        return std::pair(std::ranges::find(order, attribute.name), std::string_view(attribute.name));
    });
}

void tidyCard(xml::Node& element) {
    if (!isCard(element) && !isCardTemplate(element) && !isCardEffect(element)) {
        return;
    }
    std::vector<std::string> order{"prefab"};
    std::ranges::transform(cardColumns(), std::back_inserter(order), &CardColumn::attribute);
    order.emplace_back("count");
    tidyAttributes(element, std::move(order), {});
    std::ranges::for_each(element.children, tidyCard);
}

void removeText(xml::Node& element) {
    std::erase_if(element.children, [](const xml::Node& child) { return child.kind == xml::Kind::Text; });
}

void replaceText(xml::Node& element, std::string text) {
    removeText(element);
    element.children.insert(element.children.begin(), {.kind = xml::Kind::Text, .value = std::move(text)});
}

void tidyTiles(xml::Node& tiles, const Catalog& catalog) {
    tidyAttributes(tiles, {}, tilesProperties());
    std::vector<std::string> rows = rowTexts(tiles);
    auto nextRow = rows.begin();
    for (xml::Node& child : tiles.children) {
        if (child.isElement("key")) {
            tidyPiece(child, catalog.find(Layer::Tile, child.attribute("type")));
        } else if (child.isElement("row")) {
            // A row that spans lines is an error, and is left for its author to mend.
            if (child.text() != *nextRow && nextRow->find('\n') == std::string::npos) {
                replaceText(child, std::move(*nextRow));
            }
            ++nextRow;
        }
    }
}

void tidyObjects(xml::Node& objects, const Catalog& catalog) {
    if (isBlank(objects.text())) {
        removeText(objects);
    }
    for (xml::Node& child : objects.children) {
        if (child.isElement("object")) {
            tidyPiece(child, catalog.find(Layer::Object, child.attribute("type")));
        }
    }
}

void tidySolution(xml::Node& solution) {
    tidyAttributes(solution, {}, solutionProperties());
    const std::string moves = joined(listItems(solution.text(), '\n'), "\n");
    if (moves != solution.text()) {
        replaceText(solution, moves);
    }
}

} // namespace

void tidyPiece(xml::Node& element, const PieceType* type) {
    if (type != nullptr) {
        element.set("type", type->type);
    }
    std::vector<std::string> order{"symbol", "type", "id"};
    for (const std::string& axis : placeNames(type)) {
        order.push_back(axis);
        if (const std::optional<std::int64_t> number = parseInteger(element.attribute(axis))) {
            element.set(axis, std::to_string(*number));
        }
    }
    static const std::vector<Property> none;
    tidyAttributes(element, std::move(order), type == nullptr ? none : type->properties);
    for (xml::Node& child : element.children) {
        if (type != nullptr && child.isElement(type->entries.name)) {
            tidyAttributes(child, {}, type->entries.properties);
        } else if (const PieceType* part = type == nullptr ? nullptr : partTypeOf(child, *type)) {
            tidyAttributes(child, {"type", "id"}, part->properties);
            std::ranges::for_each(child.children, tidyCard);
        } else if (type != nullptr && type->behaviour == Behaviour::CardTable) {
            tidyCard(child);
        }
    }
}

std::string canonicalText(const Level& level, const Catalog& catalog) {
    xml::Document document = level.document;
    tidyAttributes(document.root, {}, levelProperties());
    for (xml::Node& section : document.root.children) {
        if (section.isElement("tiles")) {
            tidyTiles(section, catalog);
        } else if (section.isElement("solution")) {
            tidySolution(section);
        } else if (section.isElement("objects")) {
            tidyObjects(section, catalog);
        }
    }
    return xml::write(document);
}

} // namespace tumblewick
