#pragma once

#include "render/landscape.hpp"
#include "render/model.hpp"

#include <map>

namespace tumblewick {

/// All that stands still in some cells, merged into one piece of geometry for each picture.
struct IslandGeometry {
    std::map<std::string, Geometry> floors; ///< By texture; the theme's own have none.
    Geometry kit;
    std::map<std::string, Geometry> liquids; ///< By texture.
};

IslandGeometry buildIsland(const Landscape& landscape, const Model& kit, const CellBox& cells);

} // namespace tumblewick
