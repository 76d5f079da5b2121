#pragma once

#include "render/meshes.hpp"
#include "render/ogre_scene.hpp"
#include "render/picture.hpp"

// A frame is made of passes, each of which draws one camera's view into one target.
namespace tumblewick {

struct PassOptions {
    const char* scheme = nullptr; ///< See Schemes. With none, materials are drawn as they were made.
    std::uint32_t meshes = ~0U;   ///< A mask of those to draw.
    bool clearsDepth = true;
    bool clearsColor = false; ///< Seldom needed, since a backdrop paints all that nothing else does.
    bool drawsOverlay = false;
};

Workload drawPass(Ogre::RenderTarget& target, Ogre::Camera& camera, const PassOptions& options = {});

bool rendersInSoftware();

/// One fragment shader, run over the whole of a target.
class ScreenPass {
public:
    /// The shader knows the first picture as `picture` and any second as `second`. They must outlive this.
    ScreenPass(const std::string& shader, const std::vector<const Picture*>& pictures,
               const std::string& defines = {});

    Workload draw(Ogre::RenderTarget& target);

private:
    OwnedMaterial m_material;
    OgreScene m_screen;
    Mesh m_square;
};

} // namespace tumblewick
