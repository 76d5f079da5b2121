#include "render/high_quality.hpp"

namespace tumblewick {
namespace {

constexpr int samplesInPixel = 4;

/// The same in any window, so that a glow spreads over the same part of the picture.
PixelSize glowSizeFor(PixelSize window) {
    constexpr int height = 180;
    return {std::clamp(height * window.width / window.height, 1, 4 * height), height};
}

} // namespace

HighQuality::HighQuality(PixelSize window, Schemes& schemes)
    : m_schemes(schemes), m_scene(window, samplesInPixel), m_glow(glowSizeFor(window)),
      m_halfBlurred(glowSizeFor(window)) {}

Workload HighQuality::draw(const Cameras& cameras, Ogre::RenderTarget& window) {
    Workload workload =
        drawPass(m_schemes.shadowMap(), cameras.sun, {.scheme = Schemes::caster, .meshes = shadowCasters});
    workload += drawPass(m_scene.target(), cameras.eye, {.scheme = Schemes::high});
    workload += m_gather.draw(m_glow.target());
    workload += m_blurAcross.draw(m_halfBlurred.target());
    workload += m_blurDown.draw(m_glow.target());
    workload += m_addGlow.draw(window);
    return workload;
}

} // namespace tumblewick
