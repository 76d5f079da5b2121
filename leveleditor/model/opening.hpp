#pragma once

#include "level/user_levels.hpp"
#include "model/level_file.hpp"

namespace tumblewick::editor {

/// A level that has been read whole, and can now take the open one's place.
struct OpenedLevel {
    Contents contents;
    LevelFile file;
};

/// What a path turned out to hold.
struct Opening {
    std::optional<OpenedLevel> level; ///< Nothing for a set with no levels yet.
    std::optional<Path> set;
    std::vector<Problem> problems; ///< Of an import.
    bool isImport = false;
};

/// Opens a level, a set's folder or its pack.xml. Anything else that can be imported is: one level as a level
/// that is not saved yet, and more, or one with files of its own, as a new set among the user's levels.
/// Throws InputError.
Opening openPath(const Path& path);

/// A backup or a recovered copy, as unsaved changes to its real file. Throws InputError.
OpenedLevel openCopy(const Path& copy, const Path& realFile);

OpenedLevel openNewLevel();

} // namespace tumblewick::editor
