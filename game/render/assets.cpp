#include "render/assets.hpp"

#include "render/theme.hpp"

#include <OgreMaterial.h>
#include <OgreTechnique.h>

namespace tumblewick {
namespace {

Ogre::GpuProgramParameters& uniformsOf(const Ogre::MaterialPtr& material) {
    return *material->getTechnique(0)->getPass(0)->getVertexProgramParameters();
}

} // namespace

const Model& Assets::model(const Path& file) {
    auto found = m_models.find(file);
    if (found == m_models.end()) {
        found = m_models.emplace(file, loadModel(file)).first;
    }
    return found->second;
}

const Model& Assets::stockModel(const std::string& name) {
    return model(mediaFile("models") / (name + ".glb"));
}

const Ogre::MaterialPtr& Assets::material(Shader shader, const Path& picture) {
    const std::pair key(shader, picture);
    auto found = m_materials.find(key);
    if (found == m_materials.end()) {
        found = m_materials.emplace(key, makeMaterial(shader, picture.empty() ? nullptr : textureOf(picture)))
                    .first;
    }
    return found->second;
}

void Assets::light(const Theme& theme, const Vector3& mood, float time) {
    for (const auto& [key, material] : m_materials) {
        Ogre::GpuProgramParameters& uniforms = uniformsOf(material);
        uniforms.setNamedConstant("keyLight", colorOf(theme.keyLight));
        uniforms.setNamedConstant("fillLight", colorOf(theme.fillLight));
        uniforms.setNamedConstant("mood", mood);
        uniforms.setNamedConstant("time", time);
    }
}

void setBackdropWindow(const Ogre::MaterialPtr& material, float centreX, float centreY, float width,
                       float height) {
    uniformsOf(material).setNamedConstant("window", Ogre::Vector4(centreX, centreY, width, height));
}

} // namespace tumblewick
