#pragma once

#include "render/figure.hpp"
#include "render/landscape.hpp"

namespace tumblewick {

/// What comes between the camera and the things that a player must see.
class Sightlines {
public:
    Sightlines(const Landscape& landscape, const Vector3& eye) : m_landscape(landscape), m_eye(eye) {}

    /// Notes a point that must be seen. Returns whether a wall or higher ground hides it.
    bool watch(const Vector3& point);

    /// Whether something that fills this box hides any of those points.
    bool isInTheWay(const Ogre::AxisAlignedBox& box) const;

    /// Draws a figure again, faintly and in front of all else, so that what hides it seems to fade.
    void showThrough(Painter& painter, const Figure& figure, const Transform& place, const Pose& pose,
                     Paint paint) const;

private:
    const Landscape& m_landscape;
    Vector3 m_eye;
    std::vector<Vector3> m_watched;
};

} // namespace tumblewick
