#include "base/folders.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace tumblewick {
namespace {

/// The XDG rules say to ignore a relative path as if the variable were not set.
std::optional<Path> absolutePathIn(const char* variable) {
    const char* value = std::getenv(variable);
    if (value == nullptr || !Path(value).is_absolute()) {
        return std::nullopt;
    }
    return value;
}

Path homeFolder() {
    if (const std::optional<Path> home = absolutePathIn("HOME")) {
        return *home;
    }
    const passwd* user = getpwuid(getuid());
    return user == nullptr ? "." : user->pw_dir;
}

} // namespace

const Path& programFolder() {
    static const Path folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
    return folder;
}

const Path& dataFolder() {
    static const Path folder = programFolder().parent_path() / "share" / "tumblewick";
    return folder;
}

Path userCacheFolder() {
    return absolutePathIn("XDG_CACHE_HOME").value_or(homeFolder() / ".cache") / "tumblewick";
}

Path userDataFolder() {
    return absolutePathIn("XDG_DATA_HOME").value_or(homeFolder() / ".local" / "share") / "tumblewick";
}

Path userConfigFolder() {
    return absolutePathIn("XDG_CONFIG_HOME").value_or(homeFolder() / ".config") / "tumblewick";
}

} // namespace tumblewick
