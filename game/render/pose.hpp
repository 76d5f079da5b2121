#pragma once

#include "level/piece.hpp"
#include "render/painter.hpp"

#include <OgreAxisAlignedBox.h>

namespace tumblewick {

/// What a piece is doing. The motions in its definition turn this into movements of its parts.
struct Pose {
    float time = 0;   ///< In seconds, offset for each piece so that they do not all move in step.
    float stride = 0; ///< The phase of the walk, in radians.
    // These ease between 0 and 1:
    float walking = 0;
    float pushing = 0;
    float cheering = 0;
    float lowered = 0; ///< An open gate, a trigger that is on, or an object that is stood on.
    float dial = 0;    ///< The part of a timer that is left.
    float recoil = 0;
    float travel = 0;    ///< How far a belt has run, in cells.
    float crossings = 0; ///< Left in a bridge.
    float risen = 0;
    float shining = 0;
    float locked = 0;
    float stilts = 0; ///< How far a lift is above its ground, in cells.
    float secondsDead = 0;
    bool hasRoomToSwim = false;
    Ogre::Quaternion roll = Ogre::Quaternion::IDENTITY;
};

/// A pose's time, for the piece that starts in this cell.
inline float timeAt(Cell cell, float seconds) {
    return seconds + (0.37F * static_cast<float>(cell.x + (2 * cell.y)));
}

/// The piece's own colour: that of its colour word if it has one, and otherwise its look's.
Vector3 tintOf(const Piece& piece);

/// A piece's model, with its motions, colour and symbol looked up once.
class Figure {
public:
    /// A model that cannot be had gives way to a stand-in. Throws InputError if one of our own is damaged.
    Figure(const Piece& piece, Assets& assets, const Homes& homes);

    bool hasModel() const { return m_model != nullptr; }

    /// The halo of each of its lamps, and in the dark their light on the floor.
    void drawLamplight(Painter& painter, const Vector3& foot, const Pose& pose) const;

    /// How long its own clip takes; 0 if it has none.
    float secondsToDie() const;

    const Vector3& tint() const { return m_tint; }

    /// Of the model at rest; null for a tile that is only terrain.
    Ogre::AxisAlignedBox bounds() const;

    /// The corners of what shows in this pose; of a large model, some of them.
    std::vector<Vector3> points(const Pose& pose) const;

    void draw(Painter& painter, const Transform& transform, const Pose& pose, const Paint& paint) const;

private:
    /// Calls `visit` with each part that shows, and its place.
    template <class Visit>
    void placeParts(const Transform& transform, const Pose& pose, Visit visit) const;

    void takeModel(const Piece& piece, Assets& assets, const ModelChoice& choice);

    const Look* m_look;
    std::shared_ptr<const Model> m_model; ///< Null for a tile that is only terrain.
    const Part* m_symbol = nullptr;
    Vector3 m_tint;
    Transform m_facing;
    Transform m_fitting = Transform::IDENTITY;
    float m_scale = 1;      ///< Of that.
    bool m_waddles = false; ///< As a whole, since it has no way of its own to walk.
    std::vector<std::string_view> m_hidden;
};

} // namespace tumblewick
