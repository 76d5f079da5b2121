#pragma once

#include "render/figure.hpp"

#include <memory>

namespace tumblewick {

/// No model is taller, so a ray need start no higher above the ground.
constexpr float tallestModel = 4;

/// Finds how far along a ray it first meets each shape, by Bullet's ray tests.
class Picker {
public:
    Picker();
    Picker(const Picker&) = delete;
    Picker& operator=(const Picker&) = delete;
    ~Picker();

    /// Bullet loses precision on a long ray, so give only the stretch that matters.
    void aim(const Vector3& from, const Vector3& to);

    // Each gives the point that is hit if it is nearer than any since aim().

    std::optional<Vector3> hitsBox(const Vector3& low, const Vector3& high);

    /// The whole width of a cell, between two heights.
    std::optional<Vector3> hitsColumn(Cell cell, float bottom, float top);

    /// The figure must outlive this, which keeps its convex hull.
    std::optional<Vector3> hitsFigure(const Figure& figure, const Vector3& position, float yaw);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tumblewick
