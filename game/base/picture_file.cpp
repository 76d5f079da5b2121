#include "base/picture_file.hpp"

#include <fmt/format.h>
#include <stb/stb_image.h>

#include <algorithm>

namespace tumblewick {

std::optional<std::string> faultOfPictureSize(std::int64_t width, std::int64_t height, int longestSide) {
    if (std::abs(width) > longestSide || std::abs(height) > longestSide) {
        return fmt::format("is past the limit of {0} x {0} pixels", longestSide);
    }
    return std::nullopt;
}

std::optional<std::string> faultOfTexture(const Path& file) {
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info(file.c_str(), &width, &height, &channels) == 0) {
        return "is not a PNG, JPEG, BMP, TGA or GIF picture of a size that can be read";
    }
    return faultOfPictureSize(width, height);
}

bool isPictureFile(const Path& file) {
    return std::ranges::find(pictureEndings, endingOf(file)) != pictureEndings.end();
}

} // namespace tumblewick
