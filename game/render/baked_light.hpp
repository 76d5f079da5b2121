#pragma once

#include "render/landscape.hpp"

namespace tumblewick {

/// What the surroundings do to the light at a point on or near the floor.
struct BakedLight {
    float openness = 1; ///< Less in a corner.
    float sunshine = 1; ///< 0 in the shadow of a wall.
    float heat = 0;     ///< The glow of lava.
    float nearLand = 0; ///< 1 at a bank, for foam.
};

/// `point` is in or at the edge of `cell`.
BakedLight bakeLight(const Landscape& landscape, Cell cell, const Vector3& point);

} // namespace tumblewick
