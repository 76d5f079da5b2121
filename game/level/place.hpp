#pragma once

#include "base/files.hpp"
#include "level/piece.hpp"

// The attributes that say where an object is.
namespace tumblewick {

/// Every name under which an object of this type may give its place.
const std::vector<std::string>& placeNames(const PieceType* type);

/// Reads the object's place, which may be off any map, and its id, values and entries. Its type may be null.
/// False, with a fatal problem, if it needs a place and has none. A card table's decks are read from their
/// files only if `levelFile` is given.
bool readObject(const xml::Node& element, Piece& object, Problems& problems,
                const std::optional<Path>& levelFile = {});

} // namespace tumblewick
