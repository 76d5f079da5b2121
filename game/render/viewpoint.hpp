#pragma once

#include "base/grid.hpp"

namespace tumblewick {

/// A camera that is placed by hand, and looks at a point.
struct Viewpoint {
    static constexpr float playingPitch = 0.96F; ///< 55 degrees.

    Spot focus;
    float height = 0; ///< Of the focus, in cells.
    float distance = 20;
    float yaw = 0; ///< In radians; 0 looks north.
    float pitch = playingPitch;

    bool operator==(const Viewpoint&) const = default;
};

} // namespace tumblewick
