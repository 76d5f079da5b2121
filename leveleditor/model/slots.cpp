#include "model/slots.hpp"

#include "level/card_columns.hpp"
#include "model/table_edits.hpp"

#include <set>

namespace tumblewick::editor {
namespace {

bool namesOthers(const Property& property, const Item& object) {
    const bool isPartOfLink =
        object.is(Behaviour::Link) && (property.name == "action" || property.name == "target");
    const bool isWatched = object.is(Behaviour::Detector) && property.name == "who";
    return property.type >= ValueType::ActionList || isPartOfLink || isWatched;
}

Property spelledProperty(const Slot& slot) {
    Property property = *slot.property;
    property.name = slot.spelling.empty() ? property.name : slot.spelling;
    return property;
}

/// Of its attributes, and of the children that may stand for long ones.
std::set<std::string> namesWrittenIn(const xml::Node& element) {
    std::set<std::string> names;
    for (const xml::Attribute& given : element.attributes) {
        names.insert(given.name);
    }
    for (const xml::Node& child : element.children) {
        if (child.isElement()) {
            names.insert(child.name);
        }
    }
    return names;
}

/// Of every card, template and effect within the element.
void addSlotsOfCards(const xml::Node& element, Item::Inner& path, std::vector<Slot>& slots) {
    if (isCard(element) || isCardTemplate(element) || isCardEffect(element)) {
        for (const std::string& name : namesWrittenIn(element)) {
            if (const Property* column = namingColumnOf(name)) {
                slots.push_back({.property = column, .inner = path, .spelling = name});
            }
        }
    }
    for (std::size_t child = 0; child < element.children.size(); ++child) {
        path.push_back(child);
        addSlotsOfCards(element.children[child], path, slots);
        path.pop_back();
    }
}

} // namespace

std::string Slot::textIn(const Item& object) const {
    if (!inner.empty()) {
        return object.innerText(inner, spelledProperty(*this));
    }
    return entry ? object.entryText(*entry, *property) : object.text(property->name);
}

Item Slot::with(const Item& object, const std::string& text) const {
    if (!inner.empty()) {
        return object.withInnerText(inner, spelledProperty(*this), text);
    }
    return entry ? object.withEntryText(*entry, *property, text) : object.with(property->name, text);
}

std::vector<Slot> slotsOf(const Item& object) {
    std::vector<Slot> slots;
    const auto addSlots = [&](const std::vector<Property>& properties, std::optional<std::size_t> entry,
                              const Item::Inner& inner = {}) {
        for (const Property& property : properties) {
            if (namesOthers(property, object)) {
                slots.push_back({&property, entry, inner});
            }
        }
    };
    if (object.type() != nullptr) {
        addSlots(object.type()->properties, std::nullopt);
    }
    for (std::size_t entry = 0; entry < object.entryCount(); ++entry) {
        addSlots(object.type()->entries.properties, entry);
    }
    for (std::size_t part = 0; part < partCountOf(object); ++part) {
        addSlots(partOf(object, part).type->properties, std::nullopt, pathOfPart(object, part));
    }
    if (object.is(Behaviour::CardTable)) {
        Item::Inner path;
        addSlotsOfCards(object.element(), path, slots);
    }
    return slots;
}

const Property* namingColumnOf(std::string_view heading) {
    static const std::array<Property, 4> columns{{{.name = "do", .type = ValueType::ActionList},
                                                  {.name = "do_on", .type = ValueType::Ids},
                                                  {.name = "with", .type = ValueType::LiveText},
                                                  {.name = "choose_from", .type = ValueType::Ids}}};
    const std::string word = bareWord(heading);
    for (const Property& column : columns) {
        if (bareWord(column.name) == word) {
            return &column;
        }
    }
    return nullptr;
}

} // namespace tumblewick::editor
