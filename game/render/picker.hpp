#pragma once

#include "render/figure.hpp"

#include <memory>

namespace tumblewick {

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

    /// The figure must outlive this, which keeps its convex hull.
    std::optional<Vector3> hitsFigure(const Figure& figure, const Vector3& position, float yaw);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tumblewick
