#pragma once

#include "level/blueprint.hpp"
#include "models/conversion.hpp"

namespace tumblewick {

/// The pictures of a theme that is plain blocks. Those for shade go on the faces that the light misses.
enum class Face : std::uint8_t {
    FloorA,
    FloorB,
    FloorC,
    FloorD,
    WallTop,
    WallSide,
    WallShade,
    Bank,
    BankShade,
    FakeSide,
    FakeShade
};
inline constexpr auto faceNames =
    namesOf<Face>("floor_a", "floor_b", "floor_c", "floor_d", "wall_top", "wall_side", "wall_shade", "bank",
                  "bank_shade", "fake_side", "fake_shade");

/// The files and colours that give a level its look.
struct Theme {
    FoundFile kit; ///< The parts that walls, banks and cliffs are built from.
    Path kitPicture;
    Path floorPicture; ///< A row for each style of floor, and a column for each variant.
    Path backdrop;
    std::uint32_t keyLight = 0;
    std::uint32_t fillLight = 0;
    std::uint32_t waterTint = 0xffffff; ///< Over every liquid that does not glow.
    std::vector<Path> faces; ///< By Face. If there are any, they take the place of the kit and the floors.

    const Path& face(Face which) const { return faces.at(static_cast<std::size_t>(which)); }
};

/// Whatever is missing or cannot be read is reported, and gives way to the default. Throws InputError only
/// if the game's own files are damaged.
Theme themeOf(const Blueprint& level, Problems& problems);

inline Theme themeOf(const Blueprint& level) {
    Problems reportedByChecks("");
    return themeOf(level, reportedByChecks);
}

/// The level's `theme`, `backdrop` or `music`, with the choices that its homes add.
Property withChoicesOf(const Homes& homes, Property setting);

} // namespace tumblewick
