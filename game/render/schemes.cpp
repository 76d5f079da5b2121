#include "render/schemes.hpp"

#include "render/passes.hpp"

#include <OgreHardwarePixelBuffer.h>
#include <OgreRenderTexture.h>
#include <OgreTechnique.h>
#include <OgreTextureManager.h>

namespace tumblewick {
namespace {

/// In software it would take longer than all the rest of the frame.
void sharpenSlantedPictures(Ogre::Pass& pass) {
    if (pass.getNumTextureUnitStates() > 0 && !rendersInSoftware()) {
        pass.getTextureUnitState(0)->setTextureFiltering(Ogre::TFO_ANISOTROPIC);
        pass.getTextureUnitState(0)->setTextureAnisotropy(4);
    }
}

} // namespace

Schemes::Schemes() {
    Ogre::MaterialManager::getSingleton().addListener(this);
}

Schemes::~Schemes() {
    Ogre::MaterialManager::getSingleton().removeListener(this);
}

Ogre::RenderTarget& Schemes::shadowMap() {
    if (!m_shadowMap) {
        m_shadowMap = Ogre::TextureManager::getSingleton().createManual(
            uniqueName(), Ogre::RGN_DEFAULT, Ogre::TEX_TYPE_2D, shadowMapSide, shadowMapSide, 0,
            Ogre::PF_DEPTH16, Ogre::TU_RENDERTARGET);
    }
    return *m_shadowMap->getBuffer()->getRenderTarget();
}

Ogre::Technique* Schemes::handleSchemeNotFound(unsigned short /*index*/, const Ogre::String& scheme,
                                               Ogre::Material* material, unsigned short /*detail*/,
                                               const Ogre::Renderable* /*renderable*/) {
    const std::optional<Recipe> recipe = recipeOf(*material);
    if (!recipe || (scheme != low && scheme != caster && scheme != high)) {
        return nullptr;
    }
    Ogre::Technique& technique = *material->createTechnique();
    technique = *material->getTechnique(0);
    technique.setSchemeName(scheme);
    Ogre::Pass& pass = *technique.getPass(0);
    if (scheme == low) {
        if (recipe->shader == Shader::Backdrop || recipe->shader == Shader::Liquid) {
            pass.setTextureFiltering(Ogre::TFO_NONE);
        }
    } else if (scheme == caster) {
        useShader(pass, *recipe, "#define CASTER\n");
    } else if (blends(recipe->shader)) {
        useShader(pass, *recipe, "#define OVER_SHADOWS\n");
        pass.setColourWriteEnabled(true, true, true, false);
    } else if (recipe->shader != Shader::FadedDepth) {
        useShader(pass, *recipe, "#define HIGH\n");
        if (recipe->shader == Shader::Terrain) {
            sharpenSlantedPictures(pass);
        }
        receiveShadows(pass);
    }
    material->touch();
    return &technique;
}

void Schemes::receiveShadows(Ogre::Pass& pass) {
    pass.getFragmentProgramParameters()->setNamedConstant("shadowMap",
                                                          static_cast<int>(pass.getNumTextureUnitStates()));
    Ogre::TextureUnitState& unit = *pass.createTextureUnitState();
    unit.setTexture(m_shadowMap);
    unit.setTextureAddressingMode(Ogre::TAM_CLAMP);
    unit.setTextureFiltering(Ogre::FO_LINEAR, Ogre::FO_LINEAR, Ogre::FO_NONE);
    unit.setTextureCompareEnabled(true);
    unit.setTextureCompareFunction(Ogre::CMPF_LESS_EQUAL);
}

} // namespace tumblewick
