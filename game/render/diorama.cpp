#include "render/diorama.hpp"

#include "base/hash.hpp"
#include "render/schemes.hpp"

#include <OgreTechnique.h>

namespace tumblewick {

Diorama::Diorama(Assets& assets, const Landscape& landscape, Theme theme)
    : m_assets(assets), m_landscape(landscape), m_theme(std::move(theme)),
      m_island(m_ogre.manager(), assets, landscape, m_theme),
      m_backdrop(m_ogre.manager(), unitSquare(), Shader::Backdrop,
                 assets.material(Shader::Backdrop, m_theme.backdrop)),
      m_painter(m_ogre.manager(), assets) {
    m_sun.setProjectionType(Ogre::PT_ORTHOGRAPHIC);
    const Vector3 towardKey(-0.5F, 0.8F, 0.42F); // As in lighting.glsl.
    m_sun.getParentSceneNode()->setOrientation(Vector3::UNIT_Z.getRotationTo(towardKey));
}

void Diorama::placeCamera(const CameraRig& rig) {
    rig.aim(m_ogre.camera());
    m_painter.setCameraOrientation(rig.orientation());
    placeSun(m_landscape.clip(rig.visibleCells()));
}

// Its view changes size only in large steps, and moves by whole texels, or the edges of shadows would crawl.
void Diorama::placeSun(const CellBox& cells) {
    constexpr float headroom = 2.5F;
    constexpr float sizeStep = 4;
    const auto [lowest, highest] = m_landscape.heightRange();
    const Vector3 low = centreOf(cells.first) + raised(lowest) - Vector3::UNIT_SCALE;
    const Vector3 high = centreOf(cells.end) + raised(highest + headroom);
    const float size = sizeStep * std::ceil(low.distance(high) / sizeStep);
    const float texel = size / Schemes::shadowMapSide;

    Ogre::SceneNode& node = *m_sun.getParentSceneNode();
    const Vector3 middle = node.getOrientation().UnitInverse() * low.midPoint(high);
    const Vector3 place(texel * std::round(middle.x / texel), texel * std::round(middle.y / texel),
                        middle.z + size);
    node.setPosition(node.getOrientation() * place);
    m_sun.setOrthoWindow(size, size);
    m_sun.setNearClipDistance(size / 2);
    m_sun.setFarClipDistance(size * 1.5F);
}

// The picture covers the view whatever its shape, and drifts a little as if the island were afloat.
Ogre::Vector4 Diorama::backdropWindow(float time) {
    const Ogre::MaterialPtr& material = m_assets.material(Shader::Backdrop, m_theme.backdrop);
    const auto [width, height] =
        material->getTechnique(0)->getPass(0)->getTextureUnitState(0)->getTextureDimensions();
    const float pictureAspect = static_cast<float>(width) / static_cast<float>(height);
    constexpr float shown = 0.94F;
    const float aspect = m_ogre.camera().getAspectRatio();
    const float drift = (1 - shown) / 2;
    return {0.5F + (drift * std::sin(time * 0.09F)), 0.5F + (drift * std::sin(time * 0.13F)),
            shown * std::min(aspect / pictureAspect, 1.0F), shown * std::min(pictureAspect / aspect, 1.0F)};
}

Cameras Diorama::prepareToDraw(const Atmosphere& atmosphere, float time) {
    lightScene({.key = colorOf(m_theme.keyLight),
                .fill = colorOf(m_theme.fillLight),
                .waterTint = colorOf(m_theme.waterTint),
                .atmosphere = atmosphere,
                .time = time,
                .backdropWindow = backdropWindow(m_drifts ? time : 0),
                .sunProjection = m_sun.getProjectionMatrixWithRSDepth() * m_sun.getViewMatrix()});
    return {m_ogre.camera(), m_sun, outlookIn(atmosphere)};
}

// Rounded finer than can be seen, since easing never quite ends.
std::uint64_t Diorama::outlookIn(const Atmosphere& atmosphere) {
    const Ogre::Camera& eye = m_ogre.camera();
    const Vector3 weather(atmosphere.snowCover, eye.getAspectRatio(), 0);
    std::vector<long> numbers;
    for (const Vector3& scaled : {eye.getDerivedPosition() * 500, eye.getDerivedDirection() * 20'000,
                                  eye.getDerivedUp() * 20'000, atmosphere.mood * 200, weather * 200}) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            numbers.push_back(std::lround(scaled[axis]));
        }
    }
    return hashBytes({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(long)});
}

} // namespace tumblewick
