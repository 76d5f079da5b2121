#pragma once

#include "base/files.hpp"

namespace tumblewick {

/// The folder with tiles/, objects/, levels/ and media/, found relative to the running program.
const Path& dataFolder();

inline Path mediaFile(const Path& relative) {
    return dataFolder() / "media" / relative;
}

/// Where progress is kept: tumblewick/ in the XDG data folder.
Path userDataFolder();

/// Likewise for settings.
Path userConfigFolder();

/// Likewise for what can be made again.
Path userCacheFolder();

/// Where the running program is, and so the others too.
const Path& programFolder();

} // namespace tumblewick
