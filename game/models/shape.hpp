#pragma once

#include "base/fields.hpp"
#include "base/names.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

// A model as plain values, whatever format it came in. +Y is up.
namespace tumblewick::models {

using Triple = std::array<float, 3>;

/// Four fractions from 0 to 1, a byte each.
using Bytes = std::array<std::uint8_t, 4>;

inline std::uint8_t toByte(float fraction) {
    // A comparison, since that is false of what is not a number.
    return static_cast<std::uint8_t>((fraction > 0 ? std::min(fraction, 1.0F) * 255 : 0) + 0.499F);
}

struct Corner {
    Triple position{};
    Triple normal{};
    float u = 0;
    float v = 0;
    Bytes color{};
    Bytes surface{}; ///< Glow, gloss and share of the tint.
};

/// Where a corner is in one frame of a clip.
struct PosedCorner {
    Triple position{};
    float normal = 0; ///< A whole number with a byte for each axis, x lowest.
};

/// What one named node shows in one picture. A node with several pictures is several patches of one name.
struct Patch {
    std::string name;
    std::int32_t parent = -1;  ///< Always earlier in the list.
    std::int32_t picture = -1; ///< Among the shape's; -1 for none.
    Triple offset{};           ///< Of its pivot, from its parent's. Its corners count from the pivot.
    std::vector<Corner> corners;
    std::vector<std::uint32_t> indices;
    std::vector<PosedCorner> frames; ///< All its corners, for each frame of the shape in turn.
};

struct Image {
    std::int32_t width = 0;
    std::int32_t height = 0;
    std::vector<Bytes> pixels; ///< From the top left.
};

enum class ClipKind : std::uint8_t { Idle, Walk, Push, Die, Cheer };
inline constexpr auto clipNames = namesOf<ClipKind>("idle", "walk", "push", "die", "cheer");

/// Its frames are evenly spaced, and the last is at its very end.
struct Clip {
    std::int32_t firstFrame = 0;
    std::int32_t frameCount = 0; ///< 0 if the model does not have it; otherwise at least 2.
    float seconds = 0;
};

using Clips = std::array<Clip, clipNames.size()>;

struct Shape {
    std::vector<Patch> patches;
    std::vector<Image> pictures;
    Clips clips{};
    std::int32_t frameCount = 0;
    Triple low{}; ///< The corners of a box round it, as it stands idle.
    Triple high{};

    /// Whether every number that is used as an index is in range.
    bool isSound() const;
};

/// What makes a model of this size fit a space that is so wide and so high.
float scaleToFit(const Triple& size, float width = 0.9F, float height = 1);

/// A file that a conversion has looked at, or a folder in which it has looked in vain.
struct Source {
    std::string path;
    std::uint64_t stamp = 0;
};

/// How a conversion went.
struct Report {
    std::string failure; ///< Empty if there is a shape.
    std::int64_t triangles = 0;
    Triple size{};
    std::vector<std::string> texturesFound;
    std::vector<std::string> texturesMissing;
    std::vector<std::string> clips;
    std::vector<std::string> warnings;
    std::vector<Source> sources;
};

TUMBLEWICK_FIELDS(Patch, name, parent, picture, offset, corners, indices, frames)
TUMBLEWICK_FIELDS(Image, width, height, pixels)
TUMBLEWICK_FIELDS(Shape, patches, pictures, clips, frameCount, low, high)
TUMBLEWICK_FIELDS(Source, path, stamp)
TUMBLEWICK_FIELDS(Report, failure, triangles, size, texturesFound, texturesMissing, clips, warnings, sources)

} // namespace tumblewick::models
