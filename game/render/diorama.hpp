#pragma once

#include "render/camera_rig.hpp"
#include "render/drawable.hpp"
#include "render/island.hpp"
#include "render/ogre_scene.hpp"
#include "render/painter.hpp"

namespace tumblewick {

/// What a level in play and a level being edited are both drawn on: an island before its backdrop, and a
/// camera.
class Diorama {
public:
    /// The landscape must outlive this. Throws InputError.
    Diorama(Assets& assets, const Landscape& landscape, Theme theme);

    Island& island() { return m_island; }
    Painter& painter() { return m_painter; }
    Ogre::SceneManager& manager() { return m_ogre.manager(); }

    void placeCamera(const CameraRig& rig);
    void setDrifts(bool drifts) { m_drifts = drifts; }
    Cameras prepareToDraw(const Atmosphere& atmosphere, float time);

private:
    void placeSun(const CellBox& cells);
    std::uint64_t outlookIn(const Atmosphere& atmosphere);
    Ogre::Vector4 backdropWindow(float time);

    Assets& m_assets;
    const Landscape& m_landscape;
    Theme m_theme;
    OgreScene m_ogre;
    Ogre::Camera& m_sun = m_ogre.addCamera("sun");
    Island m_island;
    Mesh m_backdrop;
    Painter m_painter;
    bool m_drifts = true; ///< The backdrop.
};

} // namespace tumblewick
