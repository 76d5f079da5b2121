#pragma once

#include "render/island_blocks.hpp"

#include <map>

namespace tumblewick {

/// All that stands still in some cells, merged into one piece of geometry for each picture.
struct IslandGeometry {
    /// By the tile whose texture they have; null for the theme's.
    std::map<const PieceType*, Geometry> floors;
    Geometry kit;
    std::map<const PieceType*, Geometry> liquids;
    FacePieces faces;
};

/// With no kit, it is built of plain blocks.
IslandGeometry buildIsland(const Landscape& landscape, const Model* kit, const CellBox& cells);

} // namespace tumblewick
