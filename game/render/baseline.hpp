#pragma once

#include "render/graphics.hpp"

namespace tumblewick {

/// The median time, in milliseconds, to draw and show one textured floor that fills the window, with Ogre's
/// default filtering and no multisampling. It is the measure of a machine. `presents` false leaves the window
/// as it is, and so is not held up by the screen's refresh.
float timeBaseline(Graphics& graphics, int frames, bool presents);

/// The best that should keep up with the screen, on a machine whose baseline takes this long.
Quality qualityFor(float baselineMilliseconds);

} // namespace tumblewick
