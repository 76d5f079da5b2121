#pragma once

#include "base/files.hpp"
#include "level/piece.hpp"

// The attributes that say where an object is.
namespace tumblewick {

inline constexpr std::array<std::string_view, 4> boundNames{"minx", "maxx", "miny", "maxy"};

/// Every name under which an object of this type may give its place.
const std::vector<std::string>& placeNames(const PieceType* type);

/// Sets the object's `isPlaced`, `cell` and `bounds`, which may be off any map. False, with a fatal problem,
/// if it needs a place and has none. Its type may be null.
bool readPlace(const xml::Node& element, Piece& object, Problems& problems);

/// Reads its id, values and entries too. A card table's decks are read from their files only if `levelFile`
/// is given.
bool readObject(const xml::Node& element, Piece& object, Problems& problems,
                const std::optional<Path>& levelFile = {});

} // namespace tumblewick
