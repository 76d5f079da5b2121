#pragma once

#include "rules/world.hpp"

namespace tumblewick {

struct NamedValue {
    std::string name;
    Value value;
    bool isLive = false; ///< It can change in play.
};

/// All that `[id.name]` can read of an object. One that has no place has no coordinates here, and one that
/// is not an element is never disabled.
std::vector<NamedValue> readableProperties(const World& world, std::int32_t object);

/// The rows of a board, or the cards in each part of a card table; none for any other object.
std::vector<std::string> gridOf(const World& world, std::int32_t object);

/// Where a travelpoint has led.
struct Departure {
    std::string map;
    Arrival arrival;
    std::string caption;
};

/// Nothing unless the world was won by leaving for another level.
std::optional<Departure> departureOf(const World& world);

} // namespace tumblewick
