#pragma once

#include "render/drawable.hpp"
#include "render/passes.hpp"
#include "render/schemes.hpp"

namespace tumblewick {

/// Draws the scene with cast shadows and smooth edges, and spreads the light of what glows.
class HighQuality {
public:
    HighQuality(PixelSize window, Schemes& schemes);

    Workload draw(const Cameras& cameras, Ogre::RenderTarget& window);

private:
    Schemes& m_schemes;
    Picture m_scene; ///< Its alpha says how much each pixel glows.
    Picture m_glow;
    Picture m_halfBlurred;
    ScreenPass m_gather{"gather_glow", {&m_scene}};
    ScreenPass m_blurAcross{"blur", {&m_glow}, "#define ACROSS\n"};
    ScreenPass m_blurDown{"blur", {&m_halfBlurred}};
    ScreenPass m_addGlow{"add_glow", {&m_scene, &m_glow}};
};

} // namespace tumblewick
