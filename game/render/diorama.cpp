#include "render/diorama.hpp"

#include <OgreTechnique.h>

namespace tumblewick {

Diorama::Diorama(Assets& assets, const Landscape& landscape, Theme theme)
    : m_assets(assets), m_theme(std::move(theme)), m_island(m_ogre.manager(), assets, landscape, m_theme),
      m_backdrop(m_ogre.manager(), unitSquare(), Shader::Backdrop,
                 assets.material(Shader::Backdrop, m_theme.backdrop)),
      m_painter(m_ogre.manager(), assets) {
    m_ogre.camera().setFOVy(Ogre::Radian(CameraRig::fieldOfView));
    m_ogre.camera().setNearClipDistance(2);
    m_ogre.camera().setFarClipDistance(800);
}

void Diorama::placeCamera(const CameraRig& rig, float aspect) {
    m_ogre.camera().setAspectRatio(aspect);
    m_ogre.camera().getParentSceneNode()->setPosition(rig.position());
    m_ogre.camera().getParentSceneNode()->setOrientation(rig.orientation());
    m_painter.setCameraOrientation(rig.orientation());
}

// The picture covers the view whatever its shape, and drifts a little as if the island were afloat.
void Diorama::placeBackdrop(float time) {
    const Ogre::MaterialPtr& material = m_assets.material(Shader::Backdrop, m_theme.backdrop);
    const auto [width, height] =
        material->getTechnique(0)->getPass(0)->getTextureUnitState(0)->getTextureDimensions();
    const float pictureAspect = static_cast<float>(width) / static_cast<float>(height);
    constexpr float shown = 0.94F;
    const float aspect = m_ogre.camera().getAspectRatio();
    const float drift = (1 - shown) / 2;
    setBackdropWindow(material, 0.5F + (drift * std::sin(time * 0.09F)),
                      0.5F + (drift * std::sin(time * 0.13F)), shown * std::min(aspect / pictureAspect, 1.0F),
                      shown * std::min(pictureAspect / aspect, 1.0F));
}

Ogre::Camera& Diorama::prepareToDraw(const Vector3& mood, float time) {
    placeBackdrop(m_drifts ? time : 0);
    m_assets.light(m_theme, mood, time);
    return m_ogre.camera();
}

} // namespace tumblewick
