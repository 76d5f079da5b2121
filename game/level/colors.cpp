#include "level/colors.hpp"

#include <charconv>

namespace tumblewick {

std::uint32_t rgbOf(Color color) {
    constexpr std::array<std::uint32_t, colorNames.size()> values{0xf5453d, 0xffd93b, 0x47d45a, 0x3fe0e6,
                                                                  0x4277ff, 0xee55d6, 0xfafafa, 0x4a4858};
    return values.at(static_cast<std::size_t>(color));
}

std::optional<std::uint32_t> parseTint(std::string_view text) {
    if (const std::optional<Color> color = colorNames.find(text)) {
        return rgbOf(*color);
    }
    text = trimmed(text);
    if (!text.starts_with('#')) {
        return std::nullopt;
    }
    std::string digits(text.substr(1));
    if (digits.size() == 3) {
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    }
    std::uint32_t rgb = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 6 || std::from_chars(digits.data(), end, rgb, 16).ptr != end) {
        return std::nullopt;
    }
    return rgb;
}

} // namespace tumblewick
