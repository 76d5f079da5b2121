#pragma once

#include "level/archive.hpp"
#include "level/level.hpp"

namespace tumblewick {

struct ClassicLevel {
    Level level;
    ArchiveEntries files; ///< The player's own that it uses, by the names that it knows them by.
    std::string id;       ///< From its cells, so that progress survives renaming.
};

/// Whatever cannot be carried over is a warning that lists its cells. Throws InputError.
ClassicLevel importClassicLevel(const Path& file, Problems& problems);

} // namespace tumblewick
