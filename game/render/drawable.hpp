#pragma once

#include <cstdint>

namespace Ogre {
class Camera;
}

namespace tumblewick {

struct Cameras {
    Ogre::Camera& eye;
    Ogre::Camera& sun;         ///< It looks along the key light, at all the land that the eye sees.
    std::uint64_t outlook = 0; ///< The same for as long as the eye and the light are.
};

/// What Graphics and Picture can draw.
class Drawable {
public:
    Drawable() = default;
    Drawable(const Drawable&) = delete;
    Drawable& operator=(const Drawable&) = delete;
    virtual ~Drawable() = default;

    /// Sets the shaders up for this scene.
    virtual Cameras prepareToDraw() = 0;
    /// Whether it shows text that could not be read at less than full size.
    virtual bool hasSmallPrint() const { return false; }
};

} // namespace tumblewick
