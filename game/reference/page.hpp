#pragma once

#include "level/catalog.hpp"
#include "level/piece.hpp"

namespace tumblewick {

/// docs/reference.md: every piece, by group, with its help, properties and pictures.
std::string referencePage(const Catalog& catalog);

/// Where the page looks for a piece's picture, from docs/.
std::string pictureNameOf(const Piece& piece);

} // namespace tumblewick
