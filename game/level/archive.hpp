#pragma once

#include "base/files.hpp"

#include <map>
#include <variant>

// A level set as one zip file.
namespace tumblewick {

inline constexpr std::string_view archiveEnding = ".twpack";

/// By its ending, or else by how it starts.
bool isArchive(const Path& file);

/// The set's folder, in the cache. Throws InputError, before unpacking anything, if an entry would lie
/// outside it or the pack is past a limit.
Path unpackedFolder(const Path& archive);

/// By their paths in the set: each is a file to copy, or its very contents.
using ArchiveEntries = std::map<std::string, std::variant<Path, std::string>>;

/// Throws InputError.
std::string contentsOf(const ArchiveEntries::mapped_type& entry);

/// The same entries give the same bytes. Throws InputError, and then any old file is as it was.
void saveArchive(const ArchiveEntries& entries, const Path& file);

} // namespace tumblewick
