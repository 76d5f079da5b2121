#pragma once

#include "base/files.hpp"
#include "base/names.hpp"
#include "render/pixels.hpp"
#include "render/space.hpp"

#include <OgrePrerequisites.h>
#include <OgreSharedPtr.h>

namespace tumblewick {

/// Each is a pair of files in media/shaders. They are drawn in this order, so that what is in front is drawn
/// first and the pixels that it hides cost nothing.
///
/// A faded piece is drawn twice: first only its depth, so that none of its inner faces show, and then
/// blended.
enum class Shader : std::uint8_t {
    Piece,
    Terrain,
    Liquid,
    Backdrop,
    Decal,
    Sprite,
    FadedDepth,
    Faded,
    Mark,
    Interface
};
inline constexpr auto shaderNames = namesOf<Shader>("piece", "terrain", "liquid", "backdrop", "decal",
                                                    "sprite", "piece", "piece", "mark", "interface");

constexpr bool blends(Shader shader) {
    return shader == Shader::Decal || shader == Shader::Sprite || shader == Shader::Faded ||
           shader == Shader::Mark;
}

struct Recipe {
    Shader shader = Shader::Piece;
    bool isCoated = false;
};

/// Nothing unless makeMaterial made it.
std::optional<Recipe> recipeOf(const Ogre::Material& material);

/// What weather and coloured light do to the whole picture.
struct Atmosphere {
    Vector3 mood = Vector3::UNIT_SCALE; ///< Colours are multiplied by this.
    float overcast = 0;                 ///< How far the backdrop is greyed by cloud.
    float snowCover = 0;

    /// From 0 by day to 1 at night.
    float darkness() const {
        return std::max(smoothStep(0.95F, 0.6F, mood.dotProduct({0.3F, 0.6F, 0.1F})),
                        0.6F * smoothStep(0.55F, 0.8F, overcast));
    }
};

/// What all shaders are told of the scene that is about to be drawn.
struct SceneLight {
    Vector3 key = Vector3::UNIT_SCALE;
    Vector3 fill = Vector3::ZERO;
    Vector3 waterTint = Vector3::UNIT_SCALE;
    Atmosphere atmosphere;
    float time = 0;
    Ogre::Vector4 backdropWindow{0.5F, 0.5F, 1, 1}; ///< The centre and size of the part of it that shows.
    Ogre::Matrix4 sunProjection = Ogre::Matrix4::IDENTITY;
};

void lightScene(const SceneLight& light);

/// Gives the pass these programs of media/shaders, and connects what Ogre knows, such as the camera, to their
/// uniforms.
void usePrograms(Ogre::Pass& pass, std::string_view vertex, std::string_view fragment,
                 const std::string& defines);
void useShader(Ogre::Pass& pass, const Recipe& recipe, const std::string& defines = {});

/// With one unlit pass.
Ogre::MaterialPtr blankMaterial();

/// `picture` may be null. With `frames`, it is for a Coat.
Ogre::MaterialPtr makeMaterial(Shader shader, const Ogre::TexturePtr& picture,
                               const Ogre::TexturePtr& frames = {});

/// With mipmaps. It stays until it is removed from Ogre's manager.
Ogre::TexturePtr textureOf(Pixels pixels, const std::string& name);

/// Loads a picture on first use. Throws InputError.
Ogre::TexturePtr textureOf(const Path& file);

/// A texture that leaves the graphics card with the last copy of this.
using OwnedTexture = std::shared_ptr<const Ogre::TexturePtr>;
OwnedTexture owning(const Ogre::TexturePtr& texture);

/// Likewise for a material.
using OwnedMaterial = std::shared_ptr<const Ogre::MaterialPtr>;
OwnedMaterial owning(const Ogre::MaterialPtr& material);

/// A name that no other Ogre resource has.
std::string uniqueName();

} // namespace tumblewick
