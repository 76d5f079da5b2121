#include "model/layers.hpp"

#include "model/document.hpp"

#include <fmt/core.h>

namespace tumblewick::editor {

EditLayer editLayerOf(const PieceType& type) {
    switch (type.behaviour) {
    case Behaviour::Button:
    case Behaviour::ColorGate:
    case Behaviour::ExitGate:
    case Behaviour::Teleporter:
        return EditLayer::Logic;
    case Behaviour::Scenery:
    case Behaviour::Weather:
    case Behaviour::Light:
        return EditLayer::Scenery;
    default:
        if (isWiring(type.behaviour)) {
            return EditLayer::Logic;
        }
        return type.layer == Layer::Tile ? EditLayer::Tiles : EditLayer::Pieces;
    }
}

EditLayer editLayerOf(const Item& item) {
    if (item.type() != nullptr) {
        return editLayerOf(*item.type());
    }
    return item.layer() == Layer::Tile ? EditLayer::Tiles : EditLayer::Pieces;
}

void Layers::require(const Item& item) const {
    const EditLayer layer = editLayerOf(item);
    if (!allows(layer)) {
        throw Refusal(
            fmt::format("The {} layer is {}.", editLayerNames[layer], shows(layer) ? "locked" : "hidden"));
    }
}

std::vector<ObjectNumber> Layers::objectsAt(const Contents& level, Cell cell) const {
    std::vector<ObjectNumber> numbers = level.objectsOver(CellBox::around(cell, 0));
    std::erase_if(numbers, [&](ObjectNumber number) {
        const Item& object = level.object(number);
        // An unseen area is held only by its token, or it would be in the way of all that it covers.
        return !allows(object) || (object.cell() != cell && object.type()->has(Trait::Bodiless));
    });
    std::ranges::sort(numbers, std::greater());
    std::ranges::stable_partition(numbers,
                                  [&](ObjectNumber number) { return !level.object(number).canSpread(); });
    std::ranges::stable_partition(numbers, [&](ObjectNumber number) {
        const PieceType* type = level.object(number).type();
        return type != nullptr && isMover(type->behaviour);
    });
    return numbers;
}

} // namespace tumblewick::editor
