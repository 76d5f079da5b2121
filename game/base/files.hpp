#pragma once

#include "base/limits.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblewick {

using Path = std::filesystem::path;

/// Throws InputError if the file is missing, unreadable or past the size limit.
std::string readFile(const Path& path, std::size_t megabytes = limits::fileMegabytes);

/// For telling formats apart. Fewer if the file is short, and none if it is not an ordinary, readable one.
std::string firstBytesOf(const Path& file, std::size_t count);

/// readFile, then decodeText.
std::string readTextFile(const Path& path);

/// Writes a temporary file, flushes it to the disk and renames it, so that the old contents survive any
/// failure. Makes missing folders. Throws InputError.
void saveFile(const Path& path, std::string_view contents);

/// Likewise, for what a library must write itself. `write` is given the temporary file's path.
void replaceFile(const Path& path, const std::function<void(const Path&)>& write);

/// For a path that may have been written on Windows.
std::string withForwardSlashes(std::string_view path);

/// Where `relative` leads from `folder`, or nothing if it leaves the folder by way of "..", a link or an
/// absolute path. Backslashes count as slashes. The file need not exist.
std::optional<Path> pathInside(const Path& folder, std::string_view relative);

/// Like pathInside, but only for what exists, and in any letter case if the very name is not there. Files
/// that were made on Windows rely on that.
std::optional<Path> findInside(const Path& folder, std::string_view relative);

/// Absolute, with no "." or ".." and no slash at its end. Links are not followed. An empty path is the
/// current folder.
Path wholePathOf(const Path& path);

/// Absolute, with links followed as far as it exists. Empty if it cannot be examined.
Path resolvedPath(const Path& path);

/// Whether `path` is the folder or is below it, once links are followed.
bool isWithin(const Path& path, const Path& folder);

/// Such as ".xml", in lower case.
std::string endingOf(const Path& file);

/// A folder's entries in name order, without hidden ones. Throws InputError.
std::vector<Path> folderEntries(const Path& folder);

/// When the file was last written; the earliest time if that cannot be told.
std::filesystem::file_time_type timeOfChange(const Path& path);

/// It changes when the file does, and is 0 if there is none.
std::uint64_t stampOf(const Path& path);

// Unlike their std::filesystem twins, these answer false instead of throwing when a path cannot be examined.
bool isFile(const Path& path);
bool isFolder(const Path& path);

} // namespace tumblewick
