#include "models/shape.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tumblewick::models {
namespace {

bool isPatchSound(const Patch& patch, const Shape& shape) {
    const auto isCorner = [&](std::uint32_t index) {
        return index < patch.corners.size();
    };
    const auto isFinite = [](const Corner& corner) {
        return std::isfinite(corner.position[0] + corner.position[1] + corner.position[2]);
    };
    return patch.parent >= -1 && patch.parent < &patch - shape.patches.data() && patch.picture >= -1 &&
           patch.picture < std::ssize(shape.pictures) && patch.indices.size() % 3 == 0 &&
           std::cmp_equal(patch.frames.size(), std::ssize(patch.corners) * shape.frameCount) &&
           std::ranges::all_of(patch.indices, isCorner) && std::ranges::all_of(patch.corners, isFinite);
}

bool isImageSound(const Image& image) {
    return image.width > 0 && image.height > 0 &&
           std::cmp_equal(image.pixels.size(), std::int64_t{image.width} * image.height);
}

} // namespace

bool Shape::isSound() const {
    const auto isClipSound = [this](const Clip& clip) {
        return clip.frameCount == 0 || (clip.firstFrame >= 0 && clip.frameCount >= 2 && clip.seconds > 0 &&
                                        std::int64_t{clip.firstFrame} + clip.frameCount <= frameCount);
    };
    return std::ranges::all_of(patches, [this](const Patch& patch) { return isPatchSound(patch, *this); }) &&
           std::ranges::all_of(pictures, isImageSound) && std::ranges::all_of(clips, isClipSound);
}

float scaleToFit(const Triple& size, float width, float height) {
    const float excess = std::max({size[0] / width, size[1] / height, size[2] / width});
    return excess > 0 ? 1 / excess : 1;
}

} // namespace tumblewick::models
