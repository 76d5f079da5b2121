#include "rules/elements.hpp"

namespace tumblewick {

std::vector<NamedValue> readableProperties(const View& view, std::int32_t object) {
    const Piece& piece = view.stage->level.objects[object];
    const SeenObject& seen = view.objects[object];
    const Cell cell = piece.has(Trait::Bodiless) ? piece.cell : seen.motion.nearestCell();
    std::vector<NamedValue> values;
    if (piece.isPlaced) {
        values = {{"x", std::int64_t{cell.x}},
                  {"y", std::int64_t{cell.y}},
                  {"z", std::int64_t{view.heightAt(cell)}}};
    }
    for (std::size_t number = 0; number < piece.type->properties.size(); ++number) {
        values.push_back({piece.type->properties[number].name, piece.values.all()[number]});
    }
    if (piece.behaviour() == Behaviour::Hero || piece.behaviour() == Behaviour::Monster) {
        std::erase_if(values,
                      [](const NamedValue& value) { return value.name == "dir"; }); // That was the first.
        values.push_back({"dir", std::string(nameOf(seen.motion.facing))});
    }
    if (piece.behaviour() == Behaviour::Hero) {
        values.push_back({"controlled", object == view.controlled});
    } else if (piece.behaviour() == Behaviour::Goal) {
        values.push_back({"covered", seen.covered});
    } else if (piece.has(Trait::Cargo)) {
        values.push_back({"on_goal", seen.covered});
    }
    return values;
}

} // namespace tumblewick
