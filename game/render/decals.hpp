#pragma once

#include "render/meshes.hpp"
#include "render/pixels.hpp"

#include <functional>
#include <map>

namespace tumblewick {

struct Paint;

/// A picture that is only painted if it is not on the graphics card already.
struct Decal {
    std::string key;               ///< The same for the same picture.
    std::function<Pixels()> paint; ///< With its colours multiplied by their opacity.
};

/// Pictures on flat squares in the scene, each drawn over those before it. They take a draw call each.
class Decals {
public:
    explicit Decals(Ogre::SceneManager& scene) : m_scene(scene) {}

    /// `transform` places a unit square that faces +Z.
    void draw(const Decal& decal, const Transform& transform, const Paint& paint);
    /// Ends the frame's list.
    void submit();

private:
    struct Loaded {
        OwnedTexture texture;
        OwnedMaterial material;
        bool isInUse = false; ///< In this frame.
    };

    Ogre::SceneManager& m_scene;
    std::map<std::string, Loaded> m_loaded;
    std::vector<Mesh> m_squares;
    std::size_t m_squaresUsed = 0;
};

} // namespace tumblewick
