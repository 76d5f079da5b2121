#pragma once

#include <OgreMaterialManager.h>

namespace tumblewick {

/// The other ways to draw a material. Each is worked out from the plain way when a pass first asks for it,
/// so that a setting which is never used costs nothing.
class Schemes : private Ogre::MaterialManager::Listener {
public:
    static constexpr const char* low = "low";       ///< With a backdrop and liquids that are not filtered.
    static constexpr const char* caster = "caster"; ///< Depth alone, as the sun sees it.
    static constexpr const char* high = "high";     ///< With shadows, and with glow in place of alpha.

    static constexpr int shadowMapSide = 2048;

    Schemes();
    Schemes(const Schemes&) = delete;
    Schemes& operator=(const Schemes&) = delete;
    ~Schemes() override;

    /// What the high scheme takes its shadows from.
    Ogre::RenderTarget& shadowMap();

private:
    Ogre::Technique* handleSchemeNotFound(unsigned short index, const Ogre::String& scheme,
                                          Ogre::Material* material, unsigned short detail,
                                          const Ogre::Renderable* renderable) override;
    void receiveShadows(Ogre::Pass& pass);

    Ogre::TexturePtr m_shadowMap;
};

} // namespace tumblewick
