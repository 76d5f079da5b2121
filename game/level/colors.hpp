#pragma once

#include "base/names.hpp"

namespace tumblewick {

/// The colours that link pieces, such as a button and its gates.
enum class Color : std::uint8_t { Red, Yellow, Green, Cyan, Blue, Magenta, White, Black };
inline constexpr auto colorNames =
    namesOf<Color>("red", "yellow", "green", "cyan", "blue", "magenta", "white", "black");

/// As 0xRRGGBB.
std::uint32_t rgbOf(Color color);

/// Reads a colour's name, "#rrggbb" or "#rgb".
std::optional<std::uint32_t> parseTint(std::string_view text);

} // namespace tumblewick
