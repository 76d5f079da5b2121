#pragma once

#include "render/space.hpp"
#include "rules/state.hpp"

namespace tumblewick {

/// How a piece that has left play is shown.
struct Parting {
    Vector3 shift = Vector3::ZERO;
    Vector3 scale = Vector3::UNIT_SCALE;
    float spin = 0;
    Vector3 wash = Vector3::UNIT_SCALE;
    float washStrength = 0;
};

/// `seconds` after it left. Nothing once there is no more to show.
std::optional<Parting> partingOf(Presence presence, bool isCreature, float seconds);

} // namespace tumblewick
