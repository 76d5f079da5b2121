#include "model/slots.hpp"

#include "model/table_edits.hpp"

namespace tumblewick::editor {
namespace {

bool namesOthers(const Property& property, const Item& object) {
    const bool isPartOfLink =
        object.is(Behaviour::Link) && (property.name == "action" || property.name == "target");
    const bool isWatched = object.is(Behaviour::Detector) && property.name == "who";
    return property.type >= ValueType::ActionList || isPartOfLink || isWatched;
}

/// Of every card, template and effect within the element.
void addSlotsOfCards(const xml::Node& element, Item::Inner& path, std::vector<Slot>& slots) {
    static const std::array<Property, 3> naming{{{.name = "do", .type = ValueType::ActionList},
                                                 {.name = "do_on", .type = ValueType::Ids},
                                                 {.name = "choose_from", .type = ValueType::Ids}}};
    for (const Property& property : naming) {
        if (!path.empty() && writtenValue(element, property.name)) {
            slots.push_back({.property = &property, .inner = path});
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
        return object.innerText(inner, *property);
    }
    return entry ? object.entryText(*entry, *property) : object.text(property->name);
}

Item Slot::with(const Item& object, const std::string& text) const {
    if (!inner.empty()) {
        return object.withInnerText(inner, *property, text);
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

} // namespace tumblewick::editor
