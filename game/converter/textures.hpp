#pragma once

#include "converter/flatten.hpp"
#include "converter/model_files.hpp"

namespace tumblewick::converter {

struct Textures {
    std::vector<models::Image> pictures;
    std::vector<Skin> skins; ///< As the materials.
};

/// Each material's colour picture, embedded or loose. A model that names none takes one that has its own
/// name. The report is told of each that is found or missing.
Textures texturesOf(const aiScene& scene, const models::Request& request, ModelFiles& files,
                    models::Report& report);

} // namespace tumblewick::converter
