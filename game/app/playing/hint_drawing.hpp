#pragma once

#include "app/input/input.hpp"
#include "app/ui/canvas.hpp"
#include "play/hints.hpp"
#include "render/scene.hpp"

namespace tumblewick {

/// The bar at the foot of the screen while a hint is thought about or shown, and the steps' marks on the
/// level. `seconds` is only for animation.
void drawSolverHint(Canvas& canvas, const Hints& hints, const Scene& scene, const InputDevices& input,
                    float seconds);

} // namespace tumblewick
