#pragma once

#include "model/clip.hpp"

namespace tumblewick::editor {

/// A clip that the builder has named and kept. Each is a small level in the user's stamps folder.
struct SavedStamp {
    Path file;
    std::string name;
    Clip clip;
};

/// In the order of their files' names. One that cannot be read is reported on standard error and left out.
std::vector<SavedStamp> savedStamps(const std::shared_ptr<const Catalog>& catalog);

/// Never replaces another of the same name. Throws InputError.
void saveStamp(const Clip& clip, const std::string& name, const std::shared_ptr<const Catalog>& catalog);

} // namespace tumblewick::editor
