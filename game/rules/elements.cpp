#include "rules/elements.hpp"

#include "rules/wired/parts.hpp"

namespace tumblewick {

std::vector<NamedValue> readableProperties(const World& world, std::int32_t object) {
    const Piece& piece = world.stage->level.objects[object];
    std::vector<NamedValue> values;
    for (const Readable& readable : readablesOf(*piece.type)) {
        const Reading reading = readable.reading;
        const bool isPlace = reading >= Reading::X && reading <= Reading::MaxY;
        const bool isOfElement = reading >= Reading::Enabled && reading <= Reading::Present;
        if ((isPlace && !piece.isPlaced) || (isOfElement && world.stage->elementOf(piece) == none)) {
            continue;
        }
        values.push_back({std::string(readable.name), readingOf(world, object, reading, readable.name, {}),
                          isPlace ? isMover(piece.behaviour()) : reading != Reading::Setting});
    }
    return values;
}

std::optional<Departure> departureOf(const World& world) {
    if (world.state.leftBy == none || world.state.outcome != Outcome::Won) {
        return std::nullopt;
    }
    const Piece& point = *world.stage->layout.elements[world.state.leftBy].piece;
    return Departure{std::string(trimmed(point.values.text("dest_map"))),
                     {point.destination(), world.state.inventory},
                     point.values.text("dest_text")};
}

} // namespace tumblewick
