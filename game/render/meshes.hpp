#pragma once

#include "render/materials.hpp"
#include "render/model.hpp"

#include <memory>

namespace tumblewick {

/// One copy of a mesh. Shaders get it as uv1 to uv6, and each gives `color` and `extra` its own meaning.
struct Instance {
    std::array<float, 12> transform{};
    std::array<float, 4> color{};
    std::array<float, 4> extra{};
    /// For a Coat: two of its frames, how far between them, and 1 to use them.
    std::array<float, 4> frames{};

    Instance(const Transform& where, const std::array<float, 4>& ink, const std::array<float, 4>& more);
    bool operator==(const Instance&) const = default;
};

// Masks for PassOptions.
constexpr std::uint32_t groundMeshes = 1;
constexpr std::uint32_t stillMeshes = 2; ///< Pieces that are drawn in every frame just as in their first.
constexpr std::uint32_t movingMeshes = 4;
constexpr std::uint32_t shadowCasters = 8;

/// It changes whenever one of the scene's meshes joins or leaves that one of the masks.
std::uint64_t revisionOf(Ogre::SceneManager& scene, std::uint32_t mask);

/// Geometry on the graphics card, in a scene for as long as this lives. It takes one draw call.
class Mesh {
public:
    /// The geometry must not be empty.
    Mesh(Ogre::SceneManager& scene, const Geometry& geometry, Shader shader,
         const Ogre::MaterialPtr& material);
    Mesh(Mesh&&) noexcept;
    Mesh& operator=(Mesh&&) noexcept;
    ~Mesh();

    /// Draws these copies from now on, instead of the geometry where it stands.
    void setInstances(const std::vector<Instance>& instances);
    /// Among the meshes of one shader, a higher `layer` is drawn later.
    void setLook(const Ogre::MaterialPtr& material, std::uint16_t layer);

private:
    class Renderable;
    std::unique_ptr<Renderable> m_renderable;
};

/// One unit across, centred, facing +Z.
Geometry unitSquare();

} // namespace tumblewick
