#pragma once

#include "level/level.hpp"
#include "level/pack.hpp"
#include "rules/stage.hpp"

#include <functional>
#include <map>

namespace tumblewick {

/// Throws InputError.
using LevelLoader = std::function<Level()>;

struct FoundLevels {
    std::vector<LevelLoader> levels;  ///< Whatever could not be read is here too, as a loader that throws.
    std::vector<LevelLoader> scenery; ///< The maps and story scenes of packs, which are not for playing.
    std::vector<Problem> problems;    ///< Of the packs and collections that hold them.
    std::map<std::size_t, PackLevel> entries; ///< Of those levels that are in a pack.
};

/// The levels of a file, a collection, a pack, or a folder and the folders in it.
FoundLevels findLevels(const Path& path);

/// A level of ours, or the only level of a file that can be imported. Throws InputError.
Level readOneLevel(const Path& file);

/// Problems that let play go on are written to standard error. Throws InputError.
std::shared_ptr<const Stage> makeStageAndReport(const Level& level);

/// Throws InputError if the level was imported, and so has nowhere to store a solution.
void requireOwnFormat(const Level& level);

std::vector<xml::Node> solutionElementsOf(const Level& level);

/// In its canonical form. Throws InputError, also if the file has changed since it was read.
void saveWithSolutions(Level level, std::vector<xml::Node> solutions);

} // namespace tumblewick
