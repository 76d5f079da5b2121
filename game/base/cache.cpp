#include "base/cache.hpp"

#include "base/folders.hpp"
#include "base/hash.hpp"
#include "base/problems.hpp"

#include <unistd.h>

#include <cstdlib>
#include <mutex>

namespace tumblewick {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view entryPrefix = "made-";

bool isEntryName(std::string_view name) {
    constexpr std::size_t hashDigits = 16;
    return name.size() == entryPrefix.size() + hashDigits && name.starts_with(entryPrefix) &&
           name.find_first_not_of("0123456789abcdef", entryPrefix.size()) == std::string_view::npos;
}

/// A new folder, which goes when this does unless it has been renamed.
class PassingFolder {
public:
    explicit PassingFolder(const Path& parent) {
        std::string pattern = parent / "tumblewick-XXXXXX";
        if (mkdtemp(pattern.data()) == nullptr) {
            throw InputError(parent.string(), 1,
                             "cannot make a folder here: " + std::generic_category().message(errno));
        }
        m_path = pattern;
    }
    PassingFolder(const PassingFolder&) = delete;
    PassingFolder& operator=(const PassingFolder&) = delete;
    ~PassingFolder() {
        std::error_code ignored;
        fs::remove_all(m_path, ignored);
    }

    const Path& path() const { return m_path; }

private:
    Path m_path;
};

void removeUnusedEntries(const Path& cache) {
    const fs::file_time_type longAgo = fs::file_time_type::clock::now() - std::chrono::days(30);
    for (const Path& entry : folderEntries(cache)) {
        if (std::error_code ignored; timeOfChange(entry) < longAgo) {
            fs::remove_all(entry, ignored);
        }
    }
}

Path writableCache() {
    Path cache = userCacheFolder() / "made";
    std::error_code error;
    fs::create_directories(cache, error);
    if (error || access(cache.c_str(), W_OK) != 0) {
        static const PassingFolder forThisRun(fs::temp_directory_path());
        return forThisRun.path();
    }
    static std::once_flag tidied;
    std::call_once(tidied, removeUnusedEntries, cache);
    return cache;
}

} // namespace

Path cacheEntry(std::string_view key) {
    Path entry = writableCache() / (std::string(entryPrefix) + hashText(hashBytes(key)));
    // Its time says when it was last asked for. Setting that fails harmlessly for a new one.
    std::error_code isNew;
    fs::last_write_time(entry, fs::file_time_type::clock::now(), isNew);
    return entry;
}

Path filledCacheEntry(std::string_view key, const std::function<void(const Path&)>& fill) {
    Path entry = cacheEntry(key);
    if (!isFolder(entry)) {
        const PassingFolder folder(entry.parent_path());
        fill(folder.path());
        std::error_code anotherProgramWasFirst;
        fs::rename(folder.path(), entry, anotherProgramWasFirst);
    }
    return entry;
}

bool isInCache(const Path& path) {
    return withoutCacheEntry(path.string()) != path.string();
}

std::string withoutCacheEntry(const std::string& path) {
    const Path whole(path);
    Path rest;
    bool isInEntry = false;
    for (const Path& part : whole) {
        if (isInEntry) {
            rest /= part;
        } else {
            isInEntry = isEntryName(part.native());
        }
    }
    return rest.empty() ? path : rest.string();
}

} // namespace tumblewick
