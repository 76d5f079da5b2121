#pragma once

#include "level/looks.hpp"
#include "render/coat.hpp"

#include <map>

namespace tumblewick {

/// Models and materials, loaded on first use and shared by all scenes.
class Assets {
public:
    /// Throws InputError.
    const Model& model(const Path& file);
    const Model& stockModel(const std::string& name);

    /// Null if it is missing or cannot be loaded. One that is not ours stays loaded only while it is in use,
    /// and is loaded again if any of its files has changed.
    std::shared_ptr<const Model> model(const ModelChoice& choice);

    /// Call as a scene is made. It lets go of the pictures that have changed, and those that no recent scene
    /// used.
    void forgetStalePictures();

    /// `picture` is empty for a shader that needs none. Throws InputError if one of our own is damaged.
    const Ogre::MaterialPtr& material(Shader shader, const Path& picture = {});

private:
    struct Custom {
        std::weak_ptr<const Model> model;
        models::Report report;
    };

    struct Painted {
        OwnedTexture texture; ///< Null if it has no picture.
        OwnedMaterial material;
        std::uint64_t stamp = 0;
        std::uint64_t lastUse = 0;
    };

    std::map<Path, Model> m_models;
    std::map<models::Request, Custom> m_customs;
    std::map<std::pair<Shader, Path>, Painted> m_materials;
    std::uint64_t m_scenesMade = 0;
};

} // namespace tumblewick
