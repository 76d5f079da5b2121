#pragma once

#include "base/files.hpp"

namespace tumblewick {

/// The folder with tiles/, objects/, levels/ and media/, found relative to the running program.
const Path& dataFolder();

/// Where progress is kept: tumblewick/ in the XDG data folder.
Path userDataFolder();

/// Likewise for settings.
Path userConfigFolder();

} // namespace tumblewick
