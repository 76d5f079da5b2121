#include "level/piece_type.hpp"

namespace tumblewick {
namespace {

Property height() {
    constexpr int highest = 99;
    return {.name = "z",
            .type = ValueType::Integer,
            .fallback = std::int64_t{0},
            .minimum = -highest,
            .maximum = highest,
            .help = "Its height, in steps. Only stairs and lifts lead up.",
            .isCommon = true};
}

Property commonFlag(std::string name, std::string help) {
    return {.name = std::move(name),
            .type = ValueType::Boolean,
            .fallback = false,
            .help = std::move(help),
            .isCommon = true};
}

Property commonEvent(std::string name, std::string help) {
    return {
        .name = std::move(name), .type = ValueType::ActionList, .help = std::move(help), .isCommon = true};
}

Property ownLook() {
    return {.name = "look",
            .type = ValueType::Model,
            .help = "A model file to show in place of its own.",
            .isCommon = true};
}

} // namespace

Property scriptProperty() {
    return {.name = "script",
            .type = ValueType::Script,
            .help = "Lua that handles its events.",
            .isCommon = true};
}

std::vector<Property> commonProperties(Behaviour behaviour) {
    if (layerOf(behaviour) == Layer::Tile) {
        return {height(), ownLook()};
    }
    std::vector<Property> properties;
    if (behaviour == Behaviour::Box) {
        properties.push_back(commonEvent("on_pushed", "What happens when a push starts to move it."));
        properties.back().alias = "on_push";
    }
    if (behaviour == Behaviour::Box || behaviour == Behaviour::Monster) {
        properties.push_back(commonEvent("on_destroyed", "What happens when it is broken, burnt or sunk."));
    }
    if (behaviour == Behaviour::Pickup) {
        properties.push_back(commonEvent("on_pickup", "What happens when it is collected."));
    }
    properties.push_back(commonFlag("disabled", "It does nothing until an action enables it."));
    properties.push_back(commonFlag("absent", "It is not in the level until an action spawns it."));
    if (!isBoard(behaviour) && !isTablePart(behaviour)) {
        properties.push_back(ownLook());
    }
    properties.push_back(scriptProperty());
    return properties;
}

} // namespace tumblewick
