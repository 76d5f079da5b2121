#pragma once

#include "base/files.hpp"

#include <array>

namespace tumblewick {

/// "is past the limit of ...", or nothing. A side may be negative, as in a BMP file that runs downward.
std::optional<std::string> faultOfPictureSize(std::int64_t width, std::int64_t height,
                                              int longestSide = limits::textureSide);

/// Nothing if it is a picture that can be shown. Only its header is read, so a small file cannot ask for a
/// vast picture.
std::optional<std::string> faultOfTexture(const Path& file);

/// By its ending.
bool isPictureFile(const Path& file);
inline constexpr std::array pictureEndings{".png", ".jpg", ".jpeg", ".bmp", ".tga"};

} // namespace tumblewick
