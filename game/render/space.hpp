#pragma once

#include "base/grid.hpp"

#include <OgreMatrix4.h>

#include <algorithm>
#include <cmath>
#include <numbers>

// One unit is one cell. X runs east, Y up and Z south, and a cell's centre is at whole numbers on the floor.
namespace tumblewick {

using Vector3 = Ogre::Vector3;
using Transform = Ogre::Affine3;

constexpr float pi = std::numbers::pi_v<float>;
constexpr float liquidSurface = -0.28F; ///< From the floor beside it.
constexpr float boxHeight = 0.72F;
constexpr float heightStep = 0.55F; ///< What one step of `z` rises, which is as much as the lowest wall.

inline Vector3 centreOf(Cell cell) {
    return {static_cast<float>(cell.x), 0, static_cast<float>(cell.y)};
}

inline Vector3 raised(float height) {
    return {0, height, 0};
}

inline Cell cellAt(const Vector3& point) {
    return {static_cast<int>(std::lround(point.x)), static_cast<int>(std::lround(point.z))};
}

inline Vector3 vectorOf(Direction direction) {
    return centreOf(neighbour({}, direction));
}

/// The turn about Y that makes a model, which faces south, face this way.
inline float yawOf(Direction direction) {
    return static_cast<float>(2 - static_cast<int>(direction)) * pi / 2;
}

inline Ogre::Quaternion turn(const Vector3& axis, float radians) {
    return {Ogre::Radian(radians), axis};
}

/// The turn that makes a square which faces +Z face up, with its top to the north.
inline Ogre::Quaternion lyingFlat() {
    return turn(Vector3::UNIT_X, -pi / 2);
}

inline Transform placed(const Vector3& position, float yaw = 0, const Vector3& scale = Vector3::UNIT_SCALE) {
    return {position, turn(Vector3::UNIT_Y, yaw), scale};
}

/// Red, green and blue from 0 to 1.
inline Vector3 colorOf(std::uint32_t rgb) {
    const auto channel = [&](unsigned shift) {
        return static_cast<float>((rgb >> shift) & 0xffU) / 255;
    };
    return {channel(16), channel(8), channel(0)};
}

inline float amountIf(bool condition) {
    return condition ? 1.0F : 0.0F;
}

/// Eases from 0 at `from` to 1 at `to`, which may be either way round.
inline float smoothStep(float from, float to, float value) {
    const float part = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
    return part * part * (3 - (2 * part));
}

template <class Value>
Value mix(const Value& from, const Value& to, float part) {
    return from + ((to - from) * part);
}

/// A time in which any easing ends, for what must start in its place.
constexpr float secondsToSnap = 60;

/// Closes most of the gap in 1 / `rate` seconds, the same at any frame rate.
template <class Value>
void easeToward(Value& value, const Value& target, float rate, float seconds) {
    value = mix(value, target, 1 - std::exp(-rate * seconds));
}

} // namespace tumblewick
