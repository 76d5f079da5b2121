#pragma once

#include "render/tile_pieces.hpp"
#include "rules/frame.hpp"

namespace tumblewick {

/// Animates and draws the objects, and the tiles that have moving parts.
class Pieces {
public:
    /// Starts with everything settled as the view has it. Throws InputError.
    Pieces(const View& view, const Landscape& landscape, Assets& assets);

    void update(const Frame& frame, float seconds);

    /// Whatever hides something that matters from `eye` fades, over the `seconds` of a few calls.
    void draw(Painter& painter, const View& view, const CellBox& visible, const Vector3& eye, float seconds);

    /// Whether objects with no body show, as tokens.
    void setShowsTokens(bool shows) { m_showsTokens = shows; }

    /// Points at the controlled hero, if there are several.
    void drawMarker(Painter& painter, const View& view) const;

    /// On the ground, or on a lift or a platform over it.
    Vector3 footOf(const View& view, Cell cell) const;

    /// Where the object is drawn.
    Vector3 positionOf(std::int32_t object) const { return m_actors[object].position + m_actors[object].lag; }
    const Pose& poseOf(std::int32_t object) const { return m_actors[object].pose; }

private:
    /// What drawing remembers about one object, to smooth over what the rules do at once.
    struct Actor {
        Figure figure;
        Vector3 position = Vector3::ZERO;
        Vector3 lag = Vector3::ZERO; ///< Left by an undo or a bump, and shrinking.
        float yaw = 0;
        float secondsGone = 0; ///< Since it left play.
        float grown = 1;       ///< Since an undo brought it back.
        float covered = 0;
        float dullness = 0;
        float steps = 0; ///< The height of a lift.
        Vector3 coverTint = Vector3::UNIT_SCALE;
        Pose pose;
        float faded = 0;
        std::optional<Ogre::AxisAlignedBox> bulk; ///< Of scenery, once it has been in view.
    };

    Vector3 placeOf(const View& view, const Mover& mover) const;
    void react(const Event& event, const Stage& stage);
    /// Returns whether it travelled, and did not rest or jump.
    bool moveActor(std::int32_t object, const Frame& frame, float seconds);
    void updateWiring(std::int32_t object, const Frame& frame, float seconds);
    void updateActor(std::int32_t object, const Frame& frame, float seconds);
    void updateCreature(std::int32_t object, const Frame& frame, bool isTravelling, float seconds);

    void drawActor(Painter& painter, const View& view, std::int32_t object, Sightlines& sightlines) const;
    static void fadeIfInTheWay(Actor& actor, const Sightlines& sightlines, float seconds);
    void drawArea(Painter& painter, const View& view, std::int32_t object, const CellBox& visible) const;

    const Landscape& m_landscape;
    std::vector<Actor> m_actors; ///< As the level's objects.
    TilePieces m_tiles;
    const Model& m_marker;
    Vector3 m_markerPosition = Vector3::ZERO;
    float m_time = 0;
    bool m_showsTokens = false;
};

/// An object's shadow, and the light that it throws.
void drawFloorLight(Painter& painter, const Piece& piece, const Figure& figure, const Vector3& onFloor,
                    const Pose& pose);

} // namespace tumblewick
