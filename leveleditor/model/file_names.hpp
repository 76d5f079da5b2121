#pragma once

#include "base/files.hpp"

#include <functional>

namespace tumblewick::editor {

/// A title made safe as a file's name, with no extension.
std::string fileNameFor(const std::string& title);

/// The first of "name", "name-2", "name-3" and so on that is not taken.
std::string firstFreeName(const std::string& name, const std::function<bool(const std::string&)>& isTaken);

/// A name for a level in the folder that no file has, made from this title.
Path freeFileIn(const Path& folder, const std::string& title);

} // namespace tumblewick::editor
