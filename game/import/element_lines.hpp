#pragma once

#include "level/level.hpp"

// Text with one object to a line, such as `button x=10; y=5; on_activate=unlock:door;`.
namespace tumblewick {

/// Whether some line of the text is such an object: one that ends in ";", or whose type the catalog has.
bool holdsElementLines(std::string_view text, const Catalog& catalog);

/// An <object> for each of them. Other lines are passed over, with a warning unless they are comments.
std::vector<xml::Node> readElementLines(std::string_view text, const Catalog& catalog, Problems& problems);

/// An open floor that holds them all where they are, with a hero at 0,0 unless they bring one. Throws
/// InputError.
Level levelOfElementLines(const std::string& text, const Path& file, Problems& problems);

} // namespace tumblewick
