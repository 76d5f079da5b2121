#include "rules/elements.hpp"

#include "rules/wired/parts.hpp"

namespace tumblewick {

namespace {

/// For the kinds that are wanted or have been cleared.
void addGemCounts(const World& world, std::int32_t object, std::vector<NamedValue>& values) {
    const std::int32_t number = world.stage->roles[object].board;
    const GemCounts& wanted = world.stage->matchBoards[number].collect;
    const GemCounts& cleared = world.state.matchBoards[number].cleared;
    for (int kind = 0; kind < gemKinds; ++kind) {
        if (wanted.at(kind) + cleared.at(kind) == 0) {
            continue;
        }
        for (const char* count : {"cleared_", "to_collect_"}) {
            const std::string name = count + std::to_string(kind);
            values.push_back({name, readingOfBoard(world, object, name), true});
        }
    }
}

} // namespace

std::vector<NamedValue> readableProperties(const World& world, std::int32_t object) {
    const Piece& piece = world.stage->level.objects[object];
    std::vector<NamedValue> values;
    for (const Readable& readable : readablesOf(*piece.type)) {
        const Reading reading = readable.reading;
        const bool isPlace = reading >= Reading::X && reading <= Reading::MaxY;
        const bool isOfElement = reading >= Reading::Enabled && reading <= Reading::Present;
        if (readable.isPattern() || (isPlace && !piece.isPlaced) ||
            (isOfElement && world.stage->elementOf(piece) == none)) {
            continue;
        }
        values.push_back({std::string(readable.name), readingOf(world, object, reading, readable.name, {}),
                          isPlace ? isMover(piece.behaviour()) : reading != Reading::Setting});
    }
    if (piece.behaviour() == Behaviour::MatchBoard) {
        addGemCounts(world, object, values);
    }
    return values;
}

std::vector<std::string> gridOf(const World& world, std::int32_t object) {
    const std::int32_t number = world.stage->roles[object].board;
    const Piece& piece = world.stage->level.objects[object];
    if (!isBoard(piece.behaviour())) {
        return {};
    }
    if (piece.table) {
        std::vector<std::string> piles;
        for (const cards::Place place : piece.table->places) {
            piles.push_back(toText(readingOfBoard(world, world.stage->objectAt(number, place), "cards")));
        }
        return piles;
    }
    const bool hasGems = piece.behaviour() == Behaviour::MatchBoard;
    return (hasGems ? world.state.matchBoards[number].grid : world.state.fallingBoards[number].grid).lines();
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
