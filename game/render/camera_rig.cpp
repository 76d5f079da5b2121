#include "render/camera_rig.hpp"

#include <OgreCamera.h>
#include <OgreSceneNode.h>

#include <limits>

namespace tumblewick {
namespace {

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

void CameraRig::place(const Viewpoint& viewpoint, float aspect) {
    m_aspect = aspect;
    m_shownHeights = {viewpoint.height, viewpoint.height};
    m_orientation = turn(Vector3::UNIT_Y, viewpoint.yaw) * turn(Vector3::UNIT_X, -viewpoint.pitch);
    const Vector3 focus(viewpoint.focus.x, viewpoint.height, viewpoint.focus.y);
    m_position = focus + (m_orientation * Vector3(0, 0, viewpoint.distance));
}

void CameraRig::update(const Framing& framing, float aspect, const Vector3& hero, float seconds) {
    const bool isNewView = aspect != m_aspect;
    m_aspect = aspect;
    // Beyond a few steps up or down, the view follows the hero instead of holding it all.
    constexpr float mostShown = 5 * heightStep;
    m_shownHeights = stretchAround(hero.y, std::min(m_heights.second - m_heights.first, mostShown),
                                   m_heights.first, m_heights.second);
    tilt(isNewView ? secondsToSnap : seconds);
    const Vector3 wanted = wantedPosition(framing, hero);
    easeToward(m_position, wanted, glideRate, seconds);
    if (isNewView) {
        m_position = wanted;
    }
}

/// About the point in the middle of the view, which so stays where it is.
void CameraRig::tilt(float seconds) {
    constexpr float overheadPitch = 1.5F; // Not quite straight down, so that pieces still show a face.
    const Vector3 pivot = focus();
    const float distance = pivot.distance(m_position);
    const float usualPitch = m_closeUp ? Viewpoint::closeUpPitch : Viewpoint::playingPitch;
    easeToward(m_pitch, m_gaze.isOverhead ? overheadPitch : usualPitch, 2 * glideRate, seconds);
    m_orientation = turn(Vector3::UNIT_X, -m_pitch);
    m_position = pivot + (m_orientation * Vector3(0, 0, distance));
}

Vector3 CameraRig::wantedPosition(const Framing& framing, const Vector3& hero) {
    if (m_closeUp) {
        return positionToFit(m_closeUp->first, m_closeUp->second, framing);
    }
    const Vector3 low = centreOf(m_land.first) - Vector3(0.5F);
    const Vector3 high = centreOf(m_land.end) - Vector3(0.5F);
    const Vector3 size = high - low;
    const bool fitsWhole = size.x <= largestWholeWidth && size.z <= largestWholeDepth;
    const float width = std::clamp(size.x, smallestWidth, fitsWhole ? largestWholeWidth : followedWidth);
    const float depth = std::clamp(size.z, smallestDepth, fitsWhole ? largestWholeDepth : followedDepth);
    const float roundHeroes = m_spread == Vector3::ZERO ? 0 : 6;
    const float shownWidth = std::max(width / m_gaze.zoom, std::min(m_spread.x + roundHeroes, size.x));
    const float shownDepth = std::max(depth / m_gaze.zoom, std::min(m_spread.z + roundHeroes, size.z));
    const Spot subject = m_gaze.centre.value_or(Spot{hero.x, hero.z});
    const auto [west, east] = stretchAround(subject.x, shownWidth, low.x, high.x);
    const auto [north, south] = stretchAround(subject.y, shownDepth, low.z, high.z);
    m_centre = {(west + east) / 2, (north + south) / 2};
    return positionToFit({west, m_shownHeights.first - islandThickness, north},
                         {east, m_shownHeights.second + tallestPiece, south}, framing);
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

void CameraRig::aim(Ogre::Camera& camera) const {
    camera.setFOVy(Ogre::Radian(fieldOfView));
    camera.setNearClipDistance(2);
    camera.setFarClipDistance(800);
    camera.setAspectRatio(m_aspect);
    camera.getParentSceneNode()->setPosition(m_position);
    camera.getParentSceneNode()->setOrientation(m_orientation);
}

Vector3 CameraRig::rayThrough(float across, float up) const {
    const float halfHeight = std::tan(fieldOfView / 2);
    return orientation() * Vector3(across * halfHeight * m_aspect, up * halfHeight, -1);
}

Vector3 CameraRig::floorUnder(float across, float up, float height) const {
    const Vector3 ray = rayThrough(across, up);
    return m_position - (ray * (std::max(m_position.y - height, 0.0F) / ray.y));
}

ViewSpot CameraRig::spotShowing(const Vector3& point) const {
    const Vector3 seen = m_orientation.Inverse() * (point - m_position);
    const float halfHeight = std::max(-seen.z, 0.01F) * std::tan(fieldOfView / 2);
    return {seen.x / (halfHeight * m_aspect), seen.y / halfHeight, m_aspect};
}

CellBox CameraRig::visibleCells() const {
    constexpr int margin = 2;
    Vector3 low = focus();
    Vector3 high = low;
    for (const Cell corner : {Cell{-1, -1}, Cell{-1, 1}, Cell{1, -1}, Cell{1, 1}}) {
        for (const float height : {m_heights.first, m_heights.second}) {
            const Vector3 point =
                floorUnder(static_cast<float>(corner.x), static_cast<float>(corner.y), height);
            low.makeFloor(point);
            high.makeCeil(point);
        }
    }
    return CellBox{cellAt(low), cellAt(high + Vector3::UNIT_SCALE)}.grown(margin);
}

} // namespace tumblewick
