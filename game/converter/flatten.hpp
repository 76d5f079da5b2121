#pragma once

#include "converter/posing.hpp"
#include "models/shape.hpp"

namespace tumblewick::converter {

/// The picture of one material.
struct Skin {
    std::int32_t picture = -1;
    unsigned channel = 0;   ///< Which of a mesh's texture coordinates it uses.
    bool isWanted = false;  ///< The material names one, which may be missing.
    bool isImposed = false; ///< It is not the material's own.
};

struct FlattenOptions {
    bool isLinear = false;   ///< Its colours are amounts of light, and not those that a screen shows.
    bool keepsParts = false; ///< Otherwise there is one patch for each picture.
    std::vector<Skin> skins; ///< As the materials; empty for none.
    const aiAnimation* standing = nullptr; ///< It is taken as it is at the start of this.
};

/// One mesh at one node, and where its corners went.
struct Placing {
    std::size_t joint = 0;
    const aiMesh* mesh = nullptr;
    std::size_t patch = 0;
    std::size_t firstCorner = 0;
};

struct Flattening {
    models::Shape shape;
    std::vector<Placing> placings;
};

/// Folds the materials' colours into the corners, so that a patch takes one draw call.
Flattening flatten(const aiScene& scene, const FlattenOptions& options);

inline models::Triple tripleOf(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

} // namespace tumblewick::converter
