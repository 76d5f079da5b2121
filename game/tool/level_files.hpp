#pragma once

#include "level/level.hpp"

#include <functional>

namespace tumblewick {

/// Throws InputError.
using LevelLoader = std::function<Level()>;

struct FoundLevels {
    std::vector<LevelLoader> levels; ///< Whatever could not be read is here too, as a loader that throws.
    std::vector<Problem> problems;   ///< Of the packs and collections that hold them.
};

/// The levels of a file, a collection, a pack, or a folder and the folders in it.
FoundLevels findLevels(const Path& path);

/// A level of ours, or the only level of a file that can be imported. Throws InputError.
Level readOneLevel(const Path& file);

} // namespace tumblewick
