#pragma once

#include "level/piece.hpp"
#include "render/painter.hpp"
#include "render/pose.hpp"

#include <OgreAxisAlignedBox.h>

namespace tumblewick {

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
    float m_scale = 1;      ///< Of m_fitting.
    bool m_waddles = false; ///< As a whole, since it has no way of its own to walk.
    std::vector<std::string_view> m_hidden;
};

} // namespace tumblewick
