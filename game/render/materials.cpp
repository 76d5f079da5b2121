#include "render/materials.hpp"

#include "base/folders.hpp"
#include "base/problems.hpp"

#include <OgreGpuProgramManager.h>
#include <OgreHardwarePixelBuffer.h>
#include <OgreHighLevelGpuProgram.h>
#include <OgreHighLevelGpuProgramManager.h>
#include <OgreMaterialManager.h>
#include <OgreTechnique.h>
#include <OgreTextureManager.h>

#include <bit>

namespace tumblewick {
namespace {

Ogre::GpuProgramPtr programOf(std::string_view stem, Ogre::GpuProgramType type, const std::string& defines) {
    const bool isVertex = type == Ogre::GPT_VERTEX_PROGRAM;
    const std::string name = std::string(stem) + (isVertex ? ".vert" : ".frag");
    auto& programs = Ogre::HighLevelGpuProgramManager::getSingleton();
    Ogre::HighLevelGpuProgramPtr program = programs.getByName(defines + name, Ogre::RGN_DEFAULT);
    if (program) {
        return program;
    }
    const Path file = mediaFile("shaders") / name;
    const std::string shared =
        readTextFile(mediaFile(isVertex ? "shaders/lighting.glsl" : "shaders/finishing.glsl"));
    program = programs.createProgram(defines + name, Ogre::RGN_DEFAULT, "glsl", type);
    program->setSource("#version 330 core\n" + defines + shared + readTextFile(file));
    program->load();
    if (program->hasCompileError()) {
        throw InputError(file.string(), 1,
                         "this shader does not compile; set TUMBLEWICK_OGRE_LOG=1 to see why");
    }
    return program;
}

Ogre::GpuSharedParametersPtr sceneUniforms() {
    auto& programs = Ogre::GpuProgramManager::getSingleton();
    const std::string name = "scene";
    if (programs.getAvailableSharedParameters().contains(name)) {
        return programs.getSharedParameters(name);
    }
    Ogre::GpuSharedParametersPtr uniforms = programs.createSharedParameters(name);
    for (const char* color : {"keyLight", "fillLight", "waterTint", "mood"}) {
        uniforms->addConstantDefinition(color, Ogre::GCT_FLOAT3);
    }
    for (const char* amount : {"overcast", "snowCover", "time"}) {
        uniforms->addConstantDefinition(amount, Ogre::GCT_FLOAT1);
    }
    uniforms->addConstantDefinition("backdropWindow", Ogre::GCT_FLOAT4);
    uniforms->addConstantDefinition("sunProjection", Ogre::GCT_MATRIX_4X4);
    return uniforms;
}

/// Ogre's manager holds a pointer of its own, so a resource outlives all others unless it is removed.
template <class Manager, class Pointer>
std::shared_ptr<const Pointer> removedAtLastFrom(const Pointer& resource) {
    return {new Pointer(resource), [](const Pointer* owned) {
                Manager::getSingleton().remove(*owned);
                delete owned;
            }};
}

} // namespace

std::optional<Recipe> recipeOf(const Ogre::Material& material) {
    const Ogre::Any& note = material.getTechnique(0)->getUserObjectBindings().getUserAny();
    return note.has_value() ? std::optional(Ogre::any_cast<Recipe>(note)) : std::nullopt;
}

void lightScene(const SceneLight& light) {
    Ogre::GpuSharedParameters& uniforms = *sceneUniforms();
    uniforms.setNamedConstant("keyLight", light.key);
    uniforms.setNamedConstant("fillLight", light.fill);
    uniforms.setNamedConstant("waterTint", light.waterTint);
    uniforms.setNamedConstant("mood", light.atmosphere.mood);
    uniforms.setNamedConstant("overcast", light.atmosphere.overcast);
    uniforms.setNamedConstant("snowCover", light.atmosphere.snowCover);
    uniforms.setNamedConstant("time", light.time);
    uniforms.setNamedConstant("backdropWindow", light.backdropWindow);
    uniforms.setNamedConstant("sunProjection", light.sunProjection);
}

void usePrograms(Ogre::Pass& pass, std::string_view vertex, std::string_view fragment,
                 const std::string& defines) {
    using Parameters = Ogre::GpuProgramParameters;
    const Ogre::GpuProgramParametersSharedPtr former =
        pass.hasVertexProgram() ? pass.getVertexProgramParameters() : nullptr;
    pass.setGpuProgram(Ogre::GPT_VERTEX_PROGRAM, programOf(vertex, Ogre::GPT_VERTEX_PROGRAM, defines));
    pass.setGpuProgram(Ogre::GPT_FRAGMENT_PROGRAM, programOf(fragment, Ogre::GPT_FRAGMENT_PROGRAM, defines));
    pass.getFragmentProgramParameters()->setIgnoreMissingParams(true);
    Parameters& parameters = *pass.getVertexProgramParameters();
    parameters.setIgnoreMissingParams(true);
    if (former) {
        parameters.copyMatchingNamedConstantsFrom(*former);
    }
    parameters.addSharedParameters(sceneUniforms());
    parameters.setNamedAutoConstant("viewProjection", Parameters::ACT_VIEWPROJ_MATRIX);
    parameters.setNamedAutoConstant("worldViewProjection", Parameters::ACT_WORLDVIEWPROJ_MATRIX);
    parameters.setNamedAutoConstant("cameraPosition", Parameters::ACT_CAMERA_POSITION);
    parameters.setNamedAutoConstant("viewSize", Parameters::ACT_VIEWPORT_SIZE);
    parameters.setNamedAutoConstant("flip", Parameters::ACT_RENDER_TARGET_FLIPPING);
}

void useShader(Ogre::Pass& pass, const Recipe& recipe, const std::string& defines) {
    const std::string_view name = shaderNames[recipe.shader];
    usePrograms(pass, name, name, recipe.isCoated ? defines + "#define COATED\n" : defines);
}

Ogre::MaterialPtr blankMaterial() {
    Ogre::MaterialPtr material =
        Ogre::MaterialManager::getSingleton().create(uniqueName(), Ogre::RGN_DEFAULT);
    material->setLightingEnabled(false);
    return material;
}

Ogre::MaterialPtr makeMaterial(Shader shader, const Ogre::TexturePtr& picture,
                               const Ogre::TexturePtr& frames) {
    Ogre::MaterialPtr material = blankMaterial();
    const Recipe recipe{shader, frames != nullptr};
    material->getTechnique(0)->getUserObjectBindings().setUserAny(Ogre::Any(recipe));
    Ogre::Pass& pass = *material->getTechnique(0)->getPass(0);
    useShader(pass, recipe);
    if (picture) {
        Ogre::TextureUnitState& unit = *pass.createTextureUnitState();
        unit.setTexture(picture);
        unit.setTextureAddressingMode(shader == Shader::Liquid || frames ? Ogre::TAM_WRAP : Ogre::TAM_CLAMP);
        if (shader == Shader::Backdrop) { // It never shows much smaller than it is, and mipmaps take time.
            unit.setTextureFiltering(Ogre::FO_LINEAR, Ogre::FO_LINEAR, Ogre::FO_NONE);
        }
    }
    if (frames) {
        Ogre::TextureUnitState& unit = *pass.createTextureUnitState();
        unit.setTexture(frames);
        unit.setTextureFiltering(Ogre::TFO_NONE);
        pass.getVertexProgramParameters()->setNamedConstant("frames", 1);
        pass.setCullingMode(Ogre::CULL_NONE); // Other people's models are often open, or inside out.
    }
    if (shader == Shader::Backdrop || (blends(shader) && shader != Shader::Faded)) {
        pass.setCullingMode(Ogre::CULL_NONE);
        pass.setDepthWriteEnabled(false);
    }
    if (blends(shader)) {
        // With colours multiplied by their opacity beforehand, one batch can hold both smoke and light.
        pass.setSceneBlending(shader == Shader::Faded ? Ogre::SBF_SOURCE_ALPHA : Ogre::SBF_ONE,
                              Ogre::SBF_ONE_MINUS_SOURCE_ALPHA);
        pass.setTransparentSortingEnabled(false);
    }
    pass.setColourWriteEnabled(shader != Shader::FadedDepth);
    material->load();
    return material;
}

// A software renderer would compile a shader to make the mipmaps of each kind of texture, which takes far
// longer.
Ogre::TexturePtr textureOf(Pixels pixels, const std::string& name) {
    const auto [width, height] = pixels.size;
    const int mipmaps = static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(width, height)))) - 1;
    Ogre::TexturePtr texture = Ogre::TextureManager::getSingleton().createManual(
        name, Ogre::RGN_DEFAULT, Ogre::TEX_TYPE_2D, width, height, mipmaps, Ogre::PF_BYTE_RGBA,
        Ogre::TU_STATIC_WRITE_ONLY);
    for (int level = 0; level <= mipmaps; ++level, pixels = halved(pixels)) {
        texture->getBuffer(0, level)->blitFromMemory(Ogre::PixelBox(pixels.size.width, pixels.size.height, 1,
                                                                    Ogre::PF_BYTE_RGBA, pixels.bytes.data()));
    }
    return texture;
}

Ogre::TexturePtr textureOf(const Path& file) {
    auto& textures = Ogre::TextureManager::getSingleton();
    const Ogre::TexturePtr loaded = textures.getByName(file.string(), Ogre::RGN_DEFAULT);
    return loaded ? loaded : textureOf(readPixels(file), file.string());
}

OwnedTexture owning(const Ogre::TexturePtr& texture) {
    return removedAtLastFrom<Ogre::TextureManager>(texture);
}

OwnedMaterial owning(const Ogre::MaterialPtr& material) {
    return removedAtLastFrom<Ogre::MaterialManager>(material);
}

std::string uniqueName() {
    static std::uint64_t count = 0;
    return "tumblewick/" + std::to_string(++count);
}

} // namespace tumblewick
