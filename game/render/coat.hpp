#pragma once

#include "render/materials.hpp"
#include "render/model.hpp"

#include <map>

namespace tumblewick {

/// The picture and the frames of one part of a modder's model, with the materials that draw them.
class Coat {
public:
    Coat(OwnedTexture picture, const models::Patch& patch);

    /// Piece, FadedDepth or Faded.
    const Ogre::MaterialPtr& material(Shader shader) const { return *m_materials.at(shader); }

private:
    OwnedTexture m_picture;
    OwnedTexture m_frames;
    std::map<Shader, OwnedMaterial> m_materials;
};

/// With a coat for each part.
Model coatedModelOf(const models::Shape& shape);

/// Our own models have no place for a picture, so it is cast on to them from each side.
models::Shape wrappedIn(models::Image picture, models::Shape shape);

} // namespace tumblewick
