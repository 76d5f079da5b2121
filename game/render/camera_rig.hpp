#pragma once

#include "render/framing.hpp"
#include "render/space.hpp"
#include "render/viewpoint.hpp"

namespace tumblewick {

/// Decides where the camera is: it frames a small level whole, and follows the hero in a large one.
class CameraRig {
public:
    static constexpr float fieldOfView = 28 * pi / 180; ///< From top to bottom.

    /// `land` holds every cell that is not void, and `heights` the lowest and highest of its floors.
    explicit CameraRig(CellBox land, std::pair<float, float> heights = {})
        : m_land(land), m_heights(heights) {}

    /// One that is already in place.
    CameraRig(const Viewpoint& viewpoint, float aspect) { place(viewpoint, aspect); }

    /// The first call puts the camera in place; later ones glide.
    void update(const Framing& framing, float aspect, const Vector3& hero, float seconds);

    void setGaze(const Gaze& gaze) { m_gaze = gaze; }

    /// How far apart the heroes are that it must show. update() is then given their middle.
    void setSpread(const Vector3& spread) { m_spread = spread; }

    /// The camera swings in over this box, and back out when there is none.
    void setCloseUp(const std::optional<std::pair<Vector3, Vector3>>& corners) { m_closeUp = corners; }

    /// The middle of the land that the view is heading for.
    Spot centre() const { return m_centre; }

    /// Instead of update().
    void place(const Viewpoint& viewpoint, float aspect);

    /// After place(): moves, without turning, until this box fills the view.
    void fit(const Vector3& low, const Vector3& high) { m_position = positionToFit(low, high, {}); }

    /// Puts Ogre's camera where this is.
    void aim(Ogre::Camera& camera) const;

    const Vector3& position() const { return m_position; }
    const Ogre::Quaternion& orientation() const { return m_orientation; }

    /// From the camera through a point of the view. `across` and `up` run from -1 to 1.
    Vector3 rayThrough(float across, float up) const;

    /// Where that ray comes to this height.
    Vector3 floorUnder(float across, float up, float height) const;

    /// Where a point in front of the camera shows.
    ViewSpot spotShowing(const Vector3& point) const;

    /// The point of the floor in the middle of the view.
    Vector3 focus() const { return floorUnder(0, 0, m_shownHeights.first); }

    /// Every cell that may show, and a margin. It can reach beyond the level.
    CellBox visibleCells() const;

private:
    Vector3 positionToFit(const Vector3& low, const Vector3& high, const Framing& framing) const;
    Vector3 wantedPosition(const Framing& framing, const Vector3& hero);
    void tilt(float seconds);

    CellBox m_land;
    std::pair<float, float> m_heights;
    std::pair<float, float> m_shownHeights;
    Ogre::Quaternion m_orientation = turn(Vector3::UNIT_X, -Viewpoint::playingPitch);
    float m_pitch = Viewpoint::playingPitch;
    Gaze m_gaze;
    Vector3 m_spread = Vector3::ZERO;
    std::optional<std::pair<Vector3, Vector3>> m_closeUp;
    Spot m_centre;
    float m_aspect = 0;
    Vector3 m_position = Vector3::ZERO;
};

} // namespace tumblewick
