#include "render/materials.hpp"

#include "base/folders.hpp"
#include "base/problems.hpp"

#include <OgreHighLevelGpuProgram.h>
#include <OgreHighLevelGpuProgramManager.h>
#include <OgreMaterialManager.h>
#include <OgreTechnique.h>
#include <OgreTextureManager.h>

namespace tumblewick {
namespace {

Ogre::GpuProgramPtr programOf(Shader shader, Ogre::GpuProgramType type, bool isCoated) {
    const bool isVertex = type == Ogre::GPT_VERTEX_PROGRAM;
    const std::string name = std::string(shaderNames[shader]) + (isVertex ? ".vert" : ".frag");
    const std::string defines = isCoated ? "#define COATED\n" : "";
    auto& programs = Ogre::HighLevelGpuProgramManager::getSingleton();
    Ogre::HighLevelGpuProgramPtr program = programs.getByName(defines + name, Ogre::RGN_DEFAULT);
    if (program) {
        return program;
    }
    const Path file = mediaFile("shaders") / name;
    const std::string shared = isVertex ? readTextFile(mediaFile("shaders/lighting.glsl")) : "";
    program = programs.createProgram(defines + name, Ogre::RGN_DEFAULT, "glsl", type);
    program->setSource("#version 330 core\n" + defines + shared + readTextFile(file));
    program->load();
    if (program->hasCompileError()) {
        throw InputError(file.string(), 1,
                         "this shader does not compile; set TUMBLEWICK_OGRE_LOG=1 to see why");
    }
    return program;
}

} // namespace

void useShader(Ogre::Pass& pass, Shader shader, bool isCoated) {
    using Parameters = Ogre::GpuProgramParameters;
    pass.setGpuProgram(Ogre::GPT_VERTEX_PROGRAM, programOf(shader, Ogre::GPT_VERTEX_PROGRAM, isCoated));
    pass.setGpuProgram(Ogre::GPT_FRAGMENT_PROGRAM, programOf(shader, Ogre::GPT_FRAGMENT_PROGRAM, isCoated));
    Parameters& parameters = *pass.getVertexProgramParameters();
    parameters.setIgnoreMissingParams(true);
    parameters.setNamedConstant("mood", Ogre::Vector3::UNIT_SCALE);
    parameters.setNamedAutoConstant("viewProjection", Parameters::ACT_VIEWPROJ_MATRIX);
    parameters.setNamedAutoConstant("worldViewProjection", Parameters::ACT_WORLDVIEWPROJ_MATRIX);
    parameters.setNamedAutoConstant("cameraPosition", Parameters::ACT_CAMERA_POSITION);
    parameters.setNamedAutoConstant("viewSize", Parameters::ACT_VIEWPORT_SIZE);
    parameters.setNamedAutoConstant("flip", Parameters::ACT_RENDER_TARGET_FLIPPING);
}

Ogre::MaterialPtr makeMaterial(Shader shader, const Ogre::TexturePtr& picture,
                               const Ogre::TexturePtr& frames) {
    Ogre::MaterialPtr material =
        Ogre::MaterialManager::getSingleton().create(uniqueName(), Ogre::RGN_DEFAULT);
    Ogre::Pass& pass = *material->getTechnique(0)->getPass(0);
    pass.setLightingEnabled(false);
    useShader(pass, shader, frames != nullptr);
    if (picture) {
        Ogre::TextureUnitState& unit = *pass.createTextureUnitState();
        unit.setTexture(picture);
        unit.setTextureAddressingMode(shader == Shader::Liquid || frames ? Ogre::TAM_WRAP : Ogre::TAM_CLAMP);
    }
    if (frames) {
        Ogre::TextureUnitState& unit = *pass.createTextureUnitState();
        unit.setTexture(frames);
        unit.setTextureFiltering(Ogre::TFO_NONE);
        pass.getVertexProgramParameters()->setNamedConstant("frames", 1);
        pass.setCullingMode(Ogre::CULL_NONE); // Other people's models are often open, or inside out.
    }
    const bool blends = shader == Shader::Decal || shader == Shader::Sprite || shader == Shader::Mark;
    if (shader == Shader::Backdrop || blends) {
        pass.setCullingMode(Ogre::CULL_NONE);
        pass.setDepthWriteEnabled(false);
    }
    if (blends) {
        // With colours multiplied by their opacity beforehand, one batch can hold both smoke and light.
        pass.setSceneBlending(Ogre::SBF_ONE, Ogre::SBF_ONE_MINUS_SOURCE_ALPHA);
        pass.setTransparentSortingEnabled(false);
    }
    pass.setColourWriteEnabled(shader != Shader::FadedDepth);
    if (shader == Shader::Faded) {
        pass.setSceneBlending(Ogre::SBT_TRANSPARENT_ALPHA);
        pass.setTransparentSortingEnabled(false);
    }
    material->load();
    return material;
}

Ogre::Image readImage(const Path& file) {
    std::string bytes = readFile(file, limits::packMegabytes);
    Ogre::Image image;
    try {
        image.load(std::make_shared<Ogre::MemoryDataStream>(bytes.data(), bytes.size()), "png");
    } catch (const Ogre::Exception& error) {
        throw InputError(file.string(), 1, "cannot load this picture: " + error.getDescription());
    }
    return image;
}

Ogre::TexturePtr textureOf(const Path& file) {
    auto& textures = Ogre::TextureManager::getSingleton();
    const Ogre::TexturePtr loaded = textures.getByName(file.string(), Ogre::RGN_DEFAULT);
    return loaded ? loaded : textures.loadImage(file.string(), Ogre::RGN_DEFAULT, readImage(file));
}

std::string uniqueName() {
    static std::uint64_t count = 0;
    return "tumblewick/" + std::to_string(++count);
}

} // namespace tumblewick
