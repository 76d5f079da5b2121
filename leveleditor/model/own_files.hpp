#pragma once

#include "model/contents.hpp"

// The models, pictures, sounds and scripts that lie beside a level. All of this throws InputError.
namespace tumblewick::editor {

/// A file that a level can now name.
struct OwnFile {
    std::string name;
    std::vector<Path> made; ///< The files that were copied for it; none if it was there already.
};

/// The level's pack, or else its own folder. Throws Refusal if it has never been saved.
Path ownFolderOf(const Homes& homes);

/// Copies it there, unless it is there already, and a model with all its textures. No file is overwritten.
OwnFile bringIn(const Path& file, ValueType type, const Homes& homes);

/// Removes the copies.
void takeOut(const OwnFile& file, const Homes& homes);

/// The names that a property of this type could have.
std::vector<std::string> namesToOffer(ValueType type, const Homes& homes);

/// Where the script of that name is, or will be once it is saved. Throws Refusal for a name that cannot be
/// one.
Path scriptFileNamed(const std::string& name, const Homes& homes);

/// For a level that has just been saved in another folder: copies what it no longer finds. Returns how many.
int copyFilesAlong(const Contents& level, const Path& newFile);

} // namespace tumblewick::editor
