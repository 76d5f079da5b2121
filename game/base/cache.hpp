#pragma once

#include "base/files.hpp"

#include <functional>

// What is made from a user's file, and can be made again: unpacked packs and converted models.
namespace tumblewick {

/// The folder for whatever `key` stands for. It may not exist yet. One that goes unasked for a month is
/// removed. Throws InputError if there is nowhere to write.
Path cacheEntry(std::string_view key);

/// Likewise, but if it is not there, `fill` is given a folder to fill, which then takes its place whole.
Path filledCacheEntry(std::string_view key, const std::function<void(const Path&)>& fill);

bool isInCache(const Path& path);

/// For messages: without the entry's own folder, which means nothing to a user.
std::string withoutCacheEntry(const std::string& path);

} // namespace tumblewick
