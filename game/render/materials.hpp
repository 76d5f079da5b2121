#pragma once

#include "base/files.hpp"
#include "base/names.hpp"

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

/// Gives the pass our programs, and connects what Ogre knows, such as the camera, to their uniforms.
void useShader(Ogre::Pass& pass, Shader shader, bool isCoated = false);

/// `picture` may be null. With `frames`, it is for a Coat.
Ogre::MaterialPtr makeMaterial(Shader shader, const Ogre::TexturePtr& picture,
                               const Ogre::TexturePtr& frames = {});

/// Throws InputError.
Ogre::Image readImage(const Path& file);

/// Loads a picture on first use. Throws InputError.
Ogre::TexturePtr textureOf(const Path& file);

/// A name that no other Ogre resource has.
std::string uniqueName();

} // namespace tumblewick
