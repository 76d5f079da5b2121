#pragma once

#include "converter/model_files.hpp"

#include <assimp/scene.h>

// What Ogre reads better than Assimp, which knows only one old version of Ogre's own format.
namespace tumblewick::converter {

/// With the colours and textures that the .material files beside it give. Throws std::exception.
std::unique_ptr<aiScene> readOgreMesh(const Path& file, ModelFiles& files);

/// Throws std::invalid_argument.
models::Image decodeDds(std::string_view bytes);

} // namespace tumblewick::converter
