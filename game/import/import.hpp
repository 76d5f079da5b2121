#pragma once

#include "level/archive.hpp"
#include "level/level.hpp"
#include "level/pack.hpp"

#include <functional>

namespace tumblewick {

/// Another program's file as a level set.
struct ImportedSet {
    Pack pack; ///< Has no folder.

    /// Makes one of the pack's levels. They are made on demand because a collection can hold thousands.
    std::function<Level(std::size_t)> level;
    ArchiveEntries files; ///< Those that its levels use.
};

/// "001.xml" for 1.
std::string importedLevelName(std::size_t number);

/// Whether a file is in one of our own formats, and so needs no importing. `text` is from decodeText.
bool isNativeFormat(const std::string& text, const Path& file);

/// A set that holds just this level of our own.
ImportedSet setOfOneLevel(Level level);

/// Tells the format by the content. `text` is the file's, from decodeText. A level that cannot be read is
/// left out, with an error in `problems`. Throws InputError if none can.
ImportedSet importText(const std::string& text, const Path& file, Problems& problems);

/// With those of its subfolders, in name order. Throws InputError.
std::vector<Path> classicFilesIn(const Path& folder);

/// Nothing if it is a set of our own, or has no classic levels. Levels of ours that lie among those come too.
std::optional<ImportedSet> importFolder(const Path& folder, std::vector<Problem>& problems);

/// `source` names the set. Throws InputError if none can be read.
ImportedSet importClassic(const std::vector<Path>& files, const Path& source, std::vector<Problem>& problems);

/// Names and contents.
using SetFiles = std::vector<std::pair<Path, std::string>>;

/// The levels and the files that they use, and then their pack.xml.
SetFiles filesOf(const ImportedSet& set);

SetFiles filesOf(const ArchiveEntries& entries);

/// A file that is already in the folder, with other contents.
std::optional<Path> firstClash(const SetFiles& files, const Path& folder);

} // namespace tumblewick
