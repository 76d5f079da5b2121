#pragma once

#include "render/drawable.hpp"
#include "render/passes.hpp"
#include "render/software/frame_copy.hpp"

namespace tumblewick {

/// Draws scenes into one target. In software, while the camera and the light hold steady, it draws what has
/// never moved only once, and starts each later frame from a copy of that.
class StillLayers {
public:
    Workload draw(Ogre::RenderTarget& target, const Cameras& cameras, const char* scheme = nullptr);

private:
    struct Layer {
        std::uint32_t meshes = 0;
        /// Of its meshes in the copy. Nothing while that is of no use.
        std::optional<std::uint64_t> revision;
        std::optional<FrameCopy> copy; ///< With the layers below.
    };

    bool m_canCopy = rendersInSoftware();
    std::uint64_t m_lastOutlook = 0;
    /// The ground has a layer of its own, so that it need not be drawn again when a box first moves.
    std::array<Layer, 2> m_layers{{{groundMeshes}, {stillMeshes}}};
};

} // namespace tumblewick
