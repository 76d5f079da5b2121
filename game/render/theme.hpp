#pragma once

#include "level/blueprint.hpp"

namespace tumblewick {

/// The files and colours that give a level its look.
struct Theme {
    Path kit; ///< The parts that walls, banks and cliffs are built from.
    Path kitPicture;
    Path floorPicture; ///< A row for each style of floor, and a column for each variant.
    Path backdrop;
    std::uint32_t keyLight = 0;
    std::uint32_t fillLight = 0;
};

Path mediaFile(const Path& relative);

/// A theme or backdrop that has no art gives way to the default. Throws InputError.
Theme themeOf(const Blueprint& level);

} // namespace tumblewick
