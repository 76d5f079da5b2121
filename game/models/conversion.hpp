#pragma once

#include "base/files.hpp"
#include "models/shape.hpp"

// Models that are not ours. Assimp can crash on a bad file, so another process converts each into the cache.
namespace tumblewick::models {

struct Request {
    Path file;
    Path bounds; ///< No file outside this folder is read.
    Path skin;   ///< If set, this picture takes the place of all the model's own.
    int seconds = limits::modelSeconds;
    int megabytes = limits::modelMegabytes;

    auto operator<=>(const Request&) const = default;
};

/// Converts it, unless that has been done since any of its files last changed.
Report inspect(const Request& request);

/// Nothing if it cannot be converted; inspect() says why.
std::optional<Shape> shapeOf(const Request& request);

/// Whether none of its sources has changed.
bool isCurrent(const Report& report);

/// By its ending.
bool isModelFile(const Path& file);
inline constexpr std::array modelEndings{".glb", ".gltf", ".obj", ".fbx",  ".dae", ".3ds",
                                         ".x",   ".b3d",  ".md2", ".mesh", ".ply", ".stl"};

} // namespace tumblewick::models
