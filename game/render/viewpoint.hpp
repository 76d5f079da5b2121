#pragma once

#include "base/grid.hpp"

namespace tumblewick {

/// A camera that is placed by hand, and looks at a point.
struct Viewpoint {
    static constexpr float playingPitch = 0.96F; ///< 55 degrees.
    static constexpr float closeUpPitch = 1.33F; ///< 76 degrees, for a board or a table.

    Spot focus;
    float height = 0; ///< Of the focus, in cells.
    float distance = 20;
    float yaw = 0; ///< In radians; 0 looks north.
    float pitch = playingPitch;

    bool operator==(const Viewpoint&) const = default;
};

/// A point of the view: `across` and `up` run from -1 to 1.
struct ViewSpot {
    float across = 0;
    float up = 0;
    float aspect = 1; ///< Of the view.
};

/// Where the ray through that point comes to this height.
Spot spotUnder(const Viewpoint& viewpoint, const ViewSpot& point, float height);

/// From the same angle, but near enough and no nearer to show all these cells.
Viewpoint viewpointShowing(const CellBox& cells, Viewpoint viewpoint, float aspect);

} // namespace tumblewick
