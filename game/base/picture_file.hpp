#pragma once

#include "base/files.hpp"

#include <array>

namespace tumblewick {

/// Such as "is past the limit of ...". Nothing if it is a picture that can be shown. Only its header is read,
/// so a small file cannot ask for a vast picture.
std::optional<std::string> faultOfTexture(const Path& file);

/// By its ending.
bool isPictureFile(const Path& file);
inline constexpr std::array pictureEndings{".png", ".jpg", ".jpeg", ".bmp", ".tga"};

} // namespace tumblewick
