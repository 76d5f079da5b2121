#include "render/wired_pieces.hpp"

namespace tumblewick {
namespace {

float yawOfDoor(const Landscape& landscape, Cell cell) {
    const auto closedness = [&](Direction side) {
        const Terrain terrain = landscape.at(neighbour(cell, side)).terrain;
        return (terrain == Terrain::Wall ? 1 : 0) + (terrain == Terrain::Floor ? 0 : 1);
    };
    const int across = closedness(Direction::West) + closedness(Direction::East);
    return closedness(Direction::North) + closedness(Direction::South) > across ? -pi / 2 : 0;
}

} // namespace

bool looksOn(const Piece& piece, const Element& element) {
    if (piece.behaviour() == Behaviour::Travelpoint) {
        return element.enabled;
    }
    const bool isSpent = piece.behaviour() == Behaviour::PushButton && element.latched;
    return element.on || isSpent || (piece.behaviour() == Behaviour::Door && element.busy);
}

Vector3 topOfDeck(const Piece& deck, float steps, const Landscape& landscape, Cell cell) {
    if (deck.behaviour() == Behaviour::Platform) {
        steps =
            static_cast<float>(std::max<std::int64_t>(deck.values.number("minz"), landscape.at(cell).steps));
    }
    return centreOf(cell) + raised(steps * heightStep);
}

float stepsOfLift(const Piece& lift, const Element& element, float tick) {
    const auto steps = static_cast<float>(element.count);
    if (element.due == 0 || element.busy) {
        return steps;
    }
    const auto ticks =
        static_cast<float>(std::max<std::int64_t>(timing::ticksIn(lift.values.number("speed")), 1));
    const float part = std::clamp(1 - ((static_cast<float>(element.due) - tick) / ticks), 0.0F, 1.0F);
    return element.latched ? steps - part : steps + part;
}

Standing standingOf(const Piece& piece, float steps, const Landscape& landscape, Cell cell) {
    if (isLiftOrPlatform(piece.behaviour())) {
        const Vector3 top = topOfDeck(piece, steps, landscape, cell);
        const Ground ground = landscape.at(cell);
        constexpr float intoTheDepths = 0.6F;
        return {top, 0, top.y - ground.base() + (ground.isLand() ? 0 : intoTheDepths)};
    }
    const bool isDoor = piece.behaviour() == Behaviour::Door && !piece.has(Trait::Area);
    return {landscape.footOf(cell), isDoor ? yawOfDoor(landscape, cell) : 0};
}

Paint dulled(Paint paint, float amount) {
    if (amount > 0.01F && paint.washStrength == 0) {
        paint.wash = colorOf(0x5a5866);
        paint.washStrength = 0.55F * amount;
    }
    return paint;
}

} // namespace tumblewick
