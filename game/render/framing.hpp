#pragma once

#include "base/grid.hpp"

namespace tumblewick {

/// The part of the view that a level should fit in, in fractions of the view from its top left.
struct Framing {
    float left = 0.03F;
    float top = 0.03F;
    float right = 0.97F;
    float bottom = 0.97F;

    bool operator==(const Framing&) const = default;
};

/// How the player has moved the camera from where it would be.
struct Gaze {
    float zoom = 1;
    std::optional<Spot> centre; ///< Instead of the hero.
    bool isOverhead = false;
};

} // namespace tumblewick
