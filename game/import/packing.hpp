#pragma once

#include "level/archive.hpp"
#include "level/blueprint.hpp"

namespace tumblewick {

/// A level set, checked and ready to be saved as one file.
struct Packing {
    ArchiveEntries entries;
    std::vector<Problem> problems;
    int levels = 0;
    int proven = 0;
};

enum class Proving : std::uint8_t { Wanted, Required };

/// With every file that its levels use, all its own definitions, and its README and licence. Throws
/// InputError if it is no set at all.
Packing gatherPack(const Path& folder, Proving proving);

/// The level as a set of one. Throws InputError.
Packing gatherLevel(const Path& file, Proving proving);

enum class Gathering : std::uint8_t { OwnFiles, WithMods };

/// What the level uses, by where each belongs in a set that has `root` as its folder. What comes from
/// elsewhere goes in mods/, where it is found as before.
ArchiveEntries filesUsedBy(const Level& level, const Path& root, Gathering gathering);

} // namespace tumblewick
