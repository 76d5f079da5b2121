#include "render/sightlines.hpp"

#include <OgreRay.h>

namespace tumblewick {

bool Sightlines::watch(const Vector3& point) {
    constexpr float stride = 0.15F;
    m_watched.push_back(point);
    const Vector3 step = (m_eye - point).normalisedCopy() * stride;
    const float ceiling = std::min(m_landscape.heightRange().second + wallHeights.back(), m_eye.y);
    for (Vector3 place = point; place.y < ceiling && step.y > 0; place += step) {
        const Ground ground = m_landscape.at(cellAt(place));
        if (ground.isLand() && ground.height() > place.y && cellAt(place) != cellAt(point)) {
            return true;
        }
    }
    return false;
}

bool Sightlines::isInTheWay(const Ogre::AxisAlignedBox& box) const {
    return std::ranges::any_of(m_watched, [&](const Vector3& point) {
        return Ogre::Math::intersects(Ogre::Ray(point, m_eye - point), box).first;
    });
}

void Sightlines::showThrough(Painter& painter, const Figure& figure, const Transform& place, const Pose& pose,
                             Paint paint) const {
    // Shrunk toward the eye, it covers the very same pixels but is nearer than the island.
    constexpr float nearer = 0.55F;
    paint.opacity = 0.62F;
    paint.isPhantom = true;
    figure.draw(painter, placed(m_eye * (1 - nearer), 0, Vector3(nearer)) * place, pose, paint);
}

} // namespace tumblewick
