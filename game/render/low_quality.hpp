#pragma once

#include "render/software/pixel_stretcher.hpp"
#include "render/still_layers.hpp"

#include <optional>

namespace tumblewick {

/// Draws the scene small, and stretches it over the window in crisp squares.
class LowQuality {
public:
    explicit LowQuality(PixelSize window);

    Workload draw(const Cameras& cameras, Ogre::RenderTarget& window);

private:
    Picture m_picture;
    StillLayers m_layers;
    std::optional<ScreenPass> m_stretch;
    std::optional<PixelStretcher> m_stretcher; ///< Instead, on a software renderer.
};

} // namespace tumblewick
