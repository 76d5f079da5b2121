#include "render/camera_rig.hpp"

#include <limits>

namespace tumblewick {
namespace {

constexpr float pitch = 55 * pi / 180;

// In cells. A level up to the largest size is shown whole; a tiny one is not blown up past the smallest.
constexpr float largestWholeWidth = 32;
constexpr float largestWholeDepth = 20;
constexpr float followedWidth = 22;
constexpr float followedDepth = 13;
constexpr float smallestWidth = 9;
constexpr float smallestDepth = 6;

constexpr float tallestPiece = 0.9F;
constexpr float islandThickness = 1.2F;
constexpr float glideRate = 5;

/// A stretch of `size` that holds `centre` near its middle, but stays between `low` and `high` if it can.
std::pair<float, float> stretchAround(float centre, float size, float low, float high) {
    const float half = size / 2;
    const float middle = high - low <= size ? (low + high) / 2 : std::clamp(centre, low + half, high - half);
    return {middle - half, middle + half};
}

} // namespace

Ogre::Quaternion CameraRig::orientation() {
    static const Ogre::Quaternion lookingDown = turn(Vector3::UNIT_X, -pitch);
    return lookingDown;
}

void CameraRig::update(const Framing& framing, float aspect, const Vector3& hero, float seconds) {
    const bool isNewView = aspect != m_aspect;
    m_aspect = aspect;
    const Vector3 wanted = wantedPosition(framing, hero);
    easeToward(m_position, wanted, glideRate, seconds);
    if (isNewView) {
        m_position = wanted;
    }
}

Vector3 CameraRig::wantedPosition(const Framing& framing, const Vector3& hero) const {
    const Vector3 low = centreOf(m_land.first) - Vector3(0.5F);
    const Vector3 high = centreOf(m_land.end) - Vector3(0.5F);
    const Vector3 size = high - low;
    const bool fitsWhole = size.x <= largestWholeWidth && size.z <= largestWholeDepth;
    const float width = std::clamp(size.x, smallestWidth, fitsWhole ? largestWholeWidth : followedWidth);
    const float depth = std::clamp(size.z, smallestDepth, fitsWhole ? largestWholeDepth : followedDepth);
    const auto [west, east] = stretchAround(hero.x, width, low.x, high.x);
    const auto [north, south] = stretchAround(hero.z, depth, low.z, high.z);
    return positionToFit({west, -islandThickness, north}, {east, tallestPiece, south}, framing);
}

// In the camera's own axes, each edge of the framing is a plane through the camera with a known slope.
// Sliding each plane up to the box gives two pairs that meet in a line each; the camera goes on the farther
// line.
Vector3 CameraRig::positionToFit(const Vector3& low, const Vector3& high, const Framing& framing) const {
    const float halfHeight = std::tan(fieldOfView / 2);
    const float halfWidth = halfHeight * m_aspect;
    const float leftSlope = ((2 * framing.left) - 1) * halfWidth;
    const float rightSlope = ((2 * framing.right) - 1) * halfWidth;
    const float bottomSlope = (1 - (2 * framing.bottom)) * halfHeight;
    const float topSlope = (1 - (2 * framing.top)) * halfHeight;

    float left = std::numeric_limits<float>::max();
    float bottom = left;
    float right = -left;
    float top = -left;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const Vector3 inWorld((corner & 1U) != 0 ? high.x : low.x, (corner & 2U) != 0 ? high.y : low.y,
                              (corner & 4U) != 0 ? high.z : low.z);
        const Vector3 point = orientation().UnitInverse() * inWorld;
        left = std::min(left, point.x + (leftSlope * point.z));
        right = std::max(right, point.x + (rightSlope * point.z));
        bottom = std::min(bottom, point.y + (bottomSlope * point.z));
        top = std::max(top, point.y + (topSlope * point.z));
    }
    const float back =
        std::max((right - left) / (rightSlope - leftSlope), (top - bottom) / (topSlope - bottomSlope));
    const float across = (left + right - ((leftSlope + rightSlope) * back)) / 2;
    const float up = (bottom + top - ((bottomSlope + topSlope) * back)) / 2;
    return orientation() * Vector3(across, up, back);
}

Vector3 CameraRig::floorUnder(float across, float up) const {
    const float halfHeight = std::tan(fieldOfView / 2);
    const Vector3 ray = orientation() * Vector3(across * halfHeight * m_aspect, up * halfHeight, -1);
    return m_position - (ray * (m_position.y / ray.y));
}

CellBox CameraRig::visibleCells() const {
    constexpr int margin = 2;
    const Cell northWest = cellAt(floorUnder(-1, 1));
    const int east = cellAt(floorUnder(1, 1)).x;
    const int south = cellAt(floorUnder(0, -1)).y;
    return CellBox{northWest, {east + 1, south + 1}}.grown(margin);
}

} // namespace tumblewick
