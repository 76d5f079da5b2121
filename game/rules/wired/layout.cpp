#include "rules/wired/layout.hpp"

namespace tumblewick {
namespace {

bool isElement(const Piece& object) {
    return isWiring(object.behaviour()) || !object.id.empty() || object.values.flag("disabled") ||
           object.values.flag("absent") || hasLua(object);
}

bool isRoom(const ElementRule& rule) {
    return rule.behaviour == Behaviour::MoveHistory && rule.piece->bounds;
}

bool hasBody(const ElementRule& rule) {
    return isRoom(rule) || rule.behaviour == Behaviour::Detector ||
           (isWiring(rule.behaviour) && !rule.piece->has(Trait::Bodiless));
}

} // namespace

Layout::Layout(const Blueprint& level) : elementOf(level.objects.size(), none) {
    for (std::int32_t object = 0; object < std::ssize(level.objects); ++object) {
        if (isElement(level.objects[object])) {
            add(level.objects[object], object, level.cells.box());
        }
    }
    for (std::int32_t gate = 0; gate < std::ssize(elements); ++gate) {
        for (const Name& input : level.wiring->of(elements[gate].object).ids) {
            if (isLogicGate(elements[gate].behaviour) && input.meaning != unbound) {
                elements[elementOf[input.meaning]].gates.push_back(gate);
            }
        }
    }
    mapAreas(level.cells.box());
    if (!level.wiring->attachments.empty()) {
        listLua(level, unbound);
        for (std::int32_t object = 0; object < std::ssize(level.objects); ++object) {
            listLua(level, object);
        }
    }
    isWired = !elements.empty() || !level.wiring->scripts.empty();
}

void Layout::add(const Piece& object, std::int32_t number, const CellBox& map) {
    constexpr std::int32_t anyHeight = 1000;
    const auto element = static_cast<std::int32_t>(elements.size());
    const Behaviour behaviour = object.behaviour();
    const std::int32_t reach =
        isLiftOrPlatform(behaviour) ? anyHeight : 0; // Its minz and maxz are its own heights.
    elementOf[number] = element;
    elements.push_back({.piece = &object,
                        .object = number,
                        .behaviour = behaviour,
                        .area = object.isPlaced ? object.area().within(map) : CellBox(),
                        .lowest = static_cast<std::int32_t>(object.values.number("minz", -anyHeight)) - reach,
                        .highest = static_cast<std::int32_t>(object.values.number("maxz", anyHeight)) + reach,
                        .ownHeight = static_cast<std::int32_t>(object.values.number("minz"))});
    if (const std::string_view message = trimmed(object.values.text("message")); !message.empty()) {
        hearers[std::string(message)].push_back(element);
    }
    if (!isBlank(object.values.text("save_best_as"))) {
        keepers.push_back(element);
    }
    if (behaviour == Behaviour::Panel || behaviour == Behaviour::Display) {
        (behaviour == Behaviour::Panel ? panels : displays).push_back(element);
    } else if (isBoard(behaviour)) {
        boardElements.push_back(element);
    } else if (isRoom(elements.back())) {
        roomElements.push_back(element);
    } else if (behaviour == Behaviour::MoveHistory && history == none) {
        history = element;
    }
}

void Layout::listLua(const Blueprint& level, std::int32_t object) {
    const PieceType* type = object == unbound ? nullptr : level.objects[object].type;
    if (level.wiring->luaOf(object, type, "on_tick") != nullptr) {
        luaTickers.push_back(object);
    }
    // A listener hears its own message as it is.
    const bool isListener = type != nullptr && type->behaviour == Behaviour::Listener;
    if (!isListener && level.wiring->luaOf(object, type, "on_message") != nullptr) {
        luaHearers.push_back(object);
    }
}

void Layout::mapAreas(const CellBox& map) {
    const auto mapOf = [&](const auto& isWanted) {
        std::vector<AreaMap::Entry> entries;
        for (std::int32_t element = 0; element < std::ssize(elements); ++element) {
            if (!elements[element].area.isEmpty() && isWanted(elements[element])) {
                entries.push_back({elements[element].area, element});
            }
        }
        return AreaMap(entries, map);
    };
    bodies = mapOf(hasBody);
    doors = mapOf([](const ElementRule& rule) { return rule.behaviour == Behaviour::Door; });
    decks = mapOf([](const ElementRule& rule) { return isLiftOrPlatform(rule.behaviour); });
    rooms = mapOf(isRoom);
    boards = mapOf([](const ElementRule& rule) { return isBoard(rule.behaviour); });
}

} // namespace tumblewick
