#include "render/passes.hpp"

#include <OgreMaterial.h>
#include <OgreRenderSystem.h>
#include <OgreRenderTarget.h>
#include <OgreTechnique.h>
#include <OgreViewport.h>

namespace tumblewick {
namespace {

Ogre::MaterialPtr screenMaterial(const std::string& shader, const std::vector<const Picture*>& pictures,
                                 const std::string& defines) {
    Ogre::MaterialPtr material = blankMaterial();
    Ogre::Pass& pass = *material->getTechnique(0)->getPass(0);
    usePrograms(pass, "screen", shader, defines);
    pass.setCullingMode(Ogre::CULL_NONE);
    pass.setDepthCheckEnabled(false);
    pass.setDepthWriteEnabled(false);
    for (const Picture* picture : pictures) {
        Ogre::TextureUnitState& unit = *pass.createTextureUnitState();
        unit.setTexture(picture->texture());
        unit.setTextureAddressingMode(Ogre::TAM_CLAMP);
    }
    pass.getFragmentProgramParameters()->setNamedConstant("second", 1);
    material->load();
    return material;
}

} // namespace

Workload drawPass(Ogre::RenderTarget& target, Ogre::Camera& camera, const PassOptions& options) {
    Ogre::Viewport& viewport = *target.addViewport(&camera);
    viewport.setOverlaysEnabled(options.drawsOverlay);
    viewport.setVisibilityMask(options.meshes);
    viewport.setClearEveryFrame(options.clearsDepth,
                                Ogre::FBT_DEPTH | (options.clearsColor ? Ogre::FBT_COLOUR : 0));
    if (options.scheme != nullptr) {
        viewport.setMaterialScheme(options.scheme);
    }
    // For a texture, a swap is what blends its samples into pixels.
    target.update(target.requiresTextureFlipping());
    target.removeViewport(viewport.getZOrder());
    return {target.getStatistics().batchCount, target.getStatistics().triangleCount};
}

bool rendersInSoftware() {
    const Ogre::RenderSystem& system = *Ogre::Root::getSingleton().getRenderSystem();
    return system.getCapabilities()->getDeviceName().starts_with("llvmpipe");
}

ScreenPass::ScreenPass(const std::string& shader, const std::vector<const Picture*>& pictures,
                       const std::string& defines)
    : m_material(owning(screenMaterial(shader, pictures, defines))),
      m_square(m_screen.manager(), unitSquare(), Shader::Backdrop, *m_material) {}

Workload ScreenPass::draw(Ogre::RenderTarget& target) {
    return drawPass(target, m_screen.camera(), {.clearsDepth = false});
}

} // namespace tumblewick
