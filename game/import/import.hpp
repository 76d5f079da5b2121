#pragma once

#include "level/level.hpp"
#include "level/pack.hpp"

#include <functional>

namespace tumblewick {

/// Another program's file as a level set.
struct ImportedSet {
    Pack pack; ///< Has no folder.

    /// Makes one of the pack's levels. They are made on demand because a collection can hold thousands.
    std::function<Level(std::size_t)> level;
};

/// Whether text from decodeText is in one of our own formats, and so needs no importing.
bool isNativeFormat(const std::string& text, const Path& file);

/// A set that holds just this level of our own.
ImportedSet setOfOneLevel(Level level);

/// Tells the format by the content of text from decodeText. A level that cannot be read is left out, with an
/// error in `problems`. Throws InputError if none can.
ImportedSet importText(const std::string& text, const Path& file, Problems& problems);

/// Names and contents.
using SetFiles = std::vector<std::pair<Path, std::string>>;

/// The levels, and then their pack.xml.
SetFiles filesOf(const ImportedSet& set);

/// A file that is already in the folder, with other contents.
std::optional<Path> firstClash(const SetFiles& files, const Path& folder);

} // namespace tumblewick
