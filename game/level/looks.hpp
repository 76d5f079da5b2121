#pragma once

#include "level/piece.hpp"
#include "models/conversion.hpp"

namespace tumblewick {

/// Which model a piece shows, and how.
struct ModelChoice {
    std::string name;              ///< As it was asked for. Empty for a tile that is only terrain.
    std::optional<FoundFile> file; ///< Nothing if that is missing.
    std::string skinName;
    Path skin; ///< Empty if it has none, or that is missing.
    Scale scale;
    float rotation = 0; ///< In degrees, clockwise from above.
    UpAxis up = UpAxis::Y;

    /// Only for a file that is not stock.
    models::Request request() const { return {file->path, file->bounds, skin}; }
};

/// The level's own `look` or `file` comes before the definition's.
ModelChoice modelOf(const Piece& piece, const Homes& homes);

ModelChoice debrisOf(const PieceType& type, const Homes& homes);

/// Of a floor or a liquid. Empty for the theme's own floor.
Path textureOf(const PieceType& tile, const Homes& homes);

/// So that the homes know the files that a model is made of, and see them change.
void noteSources(const models::Report& report, const Homes& homes);

/// Whether it shows anything that did not come with the game.
bool hasOwnLook(const Piece& piece);

} // namespace tumblewick
