#include "model/fields.hpp"

#include "base/limits.hpp"
#include "level/level.hpp"
#include "level/lua_scripts.hpp"
#include "level/place.hpp"
#include "level/theme.hpp"
#include "model/mentions.hpp"

#include <fmt/core.h>

namespace tumblewick::editor {
namespace {

bool areSame(const Property& one, const Property& other) {
    return one.name == other.name && one.type == other.type && one.choices == other.choices &&
           one.minimum == other.minimum && one.maximum == other.maximum;
}

bool isAxis(std::string_view name) {
    return name == "x" || name == "y";
}

bool isFarSide(std::string_view name) {
    return name == "maxx" || name == "maxy";
}

bool hasFarSides(const Item& object) {
    return object.canSpread() && object.cell() &&
           (!object.is(Behaviour::Detector) || object.text("shape") == "box");
}

void addPlaceFields(const Item& object, std::vector<Field>& fields) {
    const auto add = [&](const char* name, const char* help, int value) {
        const Property property{.name = name,
                                .type = ValueType::Integer,
                                .fallback = std::int64_t{0},
                                .maximum = limits::levelSide - 1,
                                .help = help};
        fields.push_back({property, object.cell() ? std::to_string(value) : object.text(name), 1});
    };
    const bool isNamedOften = object.type() != nullptr && isWiring(object.type()->behaviour);
    fields.insert(isNamedOften ? fields.begin() : fields.end(), idField(object.text("id")));
    add("x", "Cells from the west edge.", object.cell().value_or(Cell{}).x);
    add("y", "Cells from the north edge.", object.cell().value_or(Cell{}).y);
    if (hasFarSides(object)) {
        add("maxx", "The last column that it covers.", object.area().end.x - 1);
        add("maxy", "The last row that it covers.", object.area().end.y - 1);
    }
}

/// A detector has the settings of all three shapes.
bool isOfAnotherShape(const Item& item, const std::string& name) {
    const std::string shape = item.is(Behaviour::Detector) ? item.text("shape") : "";
    const bool isRectangles = name == "width" || name == "height" || name == "dir";
    return !shape.empty() &&
           ((name == "radius" && shape != "sphere") || (isRectangles && shape != "rectangle"));
}

/// A piece that names its own model need not offer a `look` as well.
bool isSecondLook(const Item& item, const Property& property) {
    const Property* file = item.property("file");
    return property.name == "look" && item.text("look").empty() && file != nullptr &&
           file->type == ValueType::Model;
}

/// A maker has the settings of all that it can make.
bool isOfAnotherProduct(const Item& item, const Property& property, const Catalog& catalog) {
    const auto has = [&](const std::string& made) {
        const PieceType* type = catalog.find(Layer::Object, made);
        return type != nullptr && findProperty(type->properties, property.name) != nullptr;
    };
    const Property* makes = item.property("makes");
    return makes != nullptr && !property.isCommon && item.text(property.name) == toText(property.fallback) &&
           !has(item.text("makes")) && std::ranges::any_of(makes->choices, has);
}

void addUnknownAttributes(const Item& item, std::vector<Field>& fields) {
    std::vector<std::string> known = placeNames(item.type());
    known.insert(known.end(), {"type", "id", "z"});
    if (item.type() != nullptr) {
        std::ranges::copy(item.type()->ignored, std::back_inserter(known));
    }
    for (const xml::Attribute& given : item.element().attributes) {
        const bool isKnown =
            std::ranges::find(known, given.name) != known.end() || item.property(given.name) != nullptr;
        if (!isKnown) {
            fields.push_back(
                {{.name = given.name, .help = "This version does not know it. Empty it to remove it."},
                 given.value,
                 1});
        }
    }
}

/// Nothing if it does not have the property.
std::optional<Item> changed(const Item& item, const Property& property, const std::string& text,
                            bool isAlone) {
    const Property* own = item.property(property.name);
    if (own != nullptr ? !areSame(*own, property) : !isAlone) {
        return std::nullopt;
    }
    if (own == nullptr && isAxis(property.name)) {
        Cell cell = item.cell().value_or(Cell{});
        (property.name == "x" ? cell.x : cell.y) = parseCoordinate(text).value_or(0);
        return item.at(cell);
    }
    if (own == nullptr && isFarSide(property.name) && hasFarSides(item)) {
        Cell last = item.area().end - Cell{1, 1};
        (property.name == "maxx" ? last.x : last.y) = parseCoordinate(text).value_or(0);
        return item.over(CellBox::spanning(*item.cell(), last));
    }
    const Item result = item.with(property.name, text);
    return property.name == "shape" && item.canSpread() && item.cell() ? result.over(item.area()) : result;
}

std::vector<std::string> handlersIfScript(const Property& property, const PieceType* type) {
    return property.type == ValueType::Script ? handlersOf(type) : std::vector<std::string>();
}

template <class Owner>
std::vector<Field> offeredSettings(const Owner& owner, const std::vector<Property>& properties) {
    std::vector<Field> fields;
    for (const Property& property : properties) {
        if (!property.help.empty()) {
            fields.push_back({property, owner.setting(property.name), 1});
        }
    }
    return fields;
}

} // namespace

Items itemsOf(const Contents& level, const Selection& selection) {
    Items items;
    for (const ObjectNumber number : selection.objects) {
        items.push_back(&level.object(number));
    }
    for (const Cell cell : selection.cells) {
        items.push_back(&level.tileAt(cell));
    }
    return items;
}

std::vector<Field> fieldsOf(const Items& items, bool areInLevel) {
    // Cells share their key's item, so a large selection has few different ones.
    std::map<const Item*, std::size_t> counts;
    Items different;
    for (const Item* item : items) {
        if (counts[item]++ == 0 && item->type() != nullptr) {
            different.push_back(item);
        }
    }
    std::vector<Field> fields;
    for (const Item* item : different) {
        for (const Property& property : item->type()->properties) {
            if (isOfAnotherShape(*item, property.name) || isSecondLook(*item, property) ||
                isOfAnotherProduct(*item, property, *stockCatalog())) {
                continue;
            }
            const std::string text = item->text(property.name);
            auto field = std::ranges::find_if(
                fields, [&](const Field& other) { return areSame(other.property, property); });
            if (field == fields.end()) {
                field = fields.insert(field, {property, text, 0, handlersIfScript(property, item->type())});
            }
            field->text = field->text == text ? field->text : std::nullopt;
            field->holders += counts[item];
        }
    }
    if (!areInLevel) { // A brush keeps the height of the cell that it paints.
        std::erase_if(fields, [](const Field& field) { return field.property.name == "z"; });
    } else if (items.size() == 1) {
        if (items.front()->layer() == Layer::Object) {
            addPlaceFields(*items.front(), fields);
        }
        addUnknownAttributes(*items.front(), fields);
    }
    return fields;
}

std::vector<Field> fieldsOfEntry(const Item& object, std::size_t entry) {
    std::vector<Field> fields;
    for (const Property& property : object.type()->entries.properties) {
        fields.push_back({property, object.entryText(entry, property), 1});
    }
    return fields;
}

std::vector<Field> settingsOf(const Contents& level) {
    std::vector<Field> fields = offeredSettings(level, levelProperties());
    for (Field& field : fields) {
        field.property = withChoicesOf(level.homes(), field.property);
        field.handlers = handlersIfScript(field.property, nullptr);
    }
    return fields;
}

std::vector<Field> settingsOf(const SetFile& set) {
    return offeredSettings(set, packProperties());
}

std::vector<Field> settingsOf(const SetFile& set, std::size_t entry) {
    const SetFile::Entry& listed = set.entries().at(entry);
    std::vector<Field> fields = offeredSettings(listed, listed.properties());
    for (Field& field : fields) {
        if (field.property.name == "branch_from") {
            field.property.type = ValueType::Choice;
            field.property.choices = set.forksFor(entry);
            field.property.choices.insert(field.property.choices.begin(), "");
        }
    }
    return fields;
}

std::string describe(const Items& items) {
    if (items.size() == 1) {
        return items.front()->name();
    }
    const PieceType* type = items.empty() ? nullptr : items.front()->type();
    if (type != nullptr &&
        std::ranges::all_of(items, [&](const Item* item) { return item->type() == type; })) {
        return fmt::format("{} × {}", items.size(), type->name);
    }
    const auto objects = std::ranges::count(items, Layer::Object, &Item::layer);
    const auto tiles = std::ssize(items) - objects;
    if (objects > 0 && tiles > 0) {
        return counted(objects, "object") + " and " + counted(tiles, "tile");
    }
    return objects > 0 ? counted(objects, "object") : counted(tiles, "tile");
}

void requireValue(const Property& property, const std::string& text) {
    if (!parseValue(property, text)) {
        throw Refusal(explainBadValue(property, text));
    }
}

void setField(Document& document, const Selection& selection, const Property& property,
              const std::string& text) {
    requireValue(property, text);
    const Contents& level = document.contents();
    const bool isAlone = selection.cells.size() + selection.objects.size() == 1;
    for (const ObjectNumber number : selection.objects) {
        if (property.name == "id" && isAlone) {
            renameObject(document, number, text);
        } else if (std::optional<Item> object = changed(level.object(number), property, text, isAlone)) {
            if ((isAxis(property.name) || property.name == "shape") && object->cell() &&
                !level.box().isEmpty()) {
                object = object->at(level.box().nearestTo(*object->cell()));
            }
            document.replaceObject(number, std::move(*object));
        }
    }
    std::map<KeyNumber, KeyNumber> changedKeys;
    for (const Cell cell : selection.cells) {
        const auto [key, isNew] = changedKeys.try_emplace(level.keyAt(cell), level.keyAt(cell));
        if (const std::optional<Item> tile =
                isNew ? changed(level.tileAt(cell), property, text, isAlone) : std::nullopt) {
            key->second = document.keyFor(*tile);
        }
        document.setTile(cell, key->second);
    }
}

Item nextVariant(const Item& item) {
    if (item.type() == nullptr) {
        return item;
    }
    const std::vector<Property>& properties = item.type()->properties;
    auto property = std::ranges::find(properties, ValueType::Color, &Property::type);
    if (property == properties.end()) {
        property = std::ranges::find_if(
            properties, [](const Property& other) { return !other.choices.empty() && other.name != "dir"; });
    }
    if (property == properties.end()) {
        return item;
    }
    const std::vector<std::string>& values = property->choices;
    const auto present = std::ranges::find(values, item.text(property->name)) - values.begin();
    return item.with(property->name, values[(present + 1) % values.size()]);
}

} // namespace tumblewick::editor
