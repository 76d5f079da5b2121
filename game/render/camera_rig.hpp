#pragma once

#include "render/framing.hpp"
#include "render/space.hpp"

namespace tumblewick {

/// Decides where the camera is: it frames a small level whole, and follows the hero in a large one.
class CameraRig {
public:
    static constexpr float fieldOfView = 28 * pi / 180; ///< From top to bottom.

    /// North, and down.
    static Ogre::Quaternion orientation();

    /// `land` holds every cell that is not void.
    explicit CameraRig(CellBox land) : m_land(land) {}

    /// The first call puts the camera in place; later ones glide.
    void update(const Framing& framing, float aspect, const Vector3& hero, float seconds);

    const Vector3& position() const { return m_position; }

    /// The point of the floor in the middle of the view.
    Vector3 focus() const { return floorUnder(0, 0); }

    /// Every cell that may show, and a margin. It can reach beyond the level.
    CellBox visibleCells() const;

private:
    Vector3 positionToFit(const Vector3& low, const Vector3& high, const Framing& framing) const;
    Vector3 wantedPosition(const Framing& framing, const Vector3& hero) const;

    /// `across` and `up` run from -1 to 1 over the view.
    Vector3 floorUnder(float across, float up) const;

    CellBox m_land;
    float m_aspect = 0;
    Vector3 m_position = Vector3::ZERO;
};

} // namespace tumblewick
