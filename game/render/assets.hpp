#pragma once

#include "render/materials.hpp"
#include "render/model.hpp"

#include <map>

namespace tumblewick {

struct Theme;

/// Models and materials, loaded on first use and shared by all scenes.
class Assets {
public:
    /// Throws InputError.
    const Model& model(const Path& file);
    const Model& stockModel(const std::string& name);

    /// `picture` is empty for a shader that needs none. Throws InputError.
    const Ogre::MaterialPtr& material(Shader shader, const Path& picture = {});

    /// Sets what the shaders need for the scene that is about to be drawn.
    void light(const Theme& theme, const Vector3& mood, float time);

private:
    std::map<Path, Model> m_models;
    std::map<std::pair<Shader, Path>, Ogre::MaterialPtr> m_materials;
};

/// The part of a backdrop's picture that fills the view, as fractions of the picture.
void setBackdropWindow(const Ogre::MaterialPtr& material, float centreX, float centreY, float width,
                       float height);

} // namespace tumblewick
