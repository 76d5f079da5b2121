#pragma once

#include "render/sightlines.hpp"
#include "rules/frame.hpp"

namespace tumblewick {

/// Animates and draws the tiles that have moving parts.
class TilePieces {
public:
    /// Throws InputError.
    TilePieces(const View& view, const Landscape& landscape, Assets& assets);

    void update(const Frame& frame, float seconds);
    void draw(Painter& painter, const View& view, const CellBox& visible, Sightlines& sightlines) const;

private:
    Pose poseOf(const View& view, Cell cell) const;

    const Landscape& m_landscape;
    std::map<std::int32_t, Figure> m_samples;       ///< Of what a factory makes, by its tile.
    std::vector<Figure> m_figures;                  ///< As the level's tiles.
    std::vector<float> m_buttons;                   ///< How far down each is.
    std::array<float, circuitCount> m_circuits{};   ///< How far on each is.
    std::array<float, circuitCount> m_beltTravel{}; ///< In cells.
    float m_blend = 0;
    float m_time = 0;
};

/// What a tile's state does to the floor round it.
void drawTileLight(Painter& painter, Behaviour behaviour, const Vector3& centre, const Vector3& tint,
                   const Pose& pose);

/// What a factory makes, in small on top of it.
void drawSample(Painter& painter, const Figure& sample, const Vector3& centre, float time);

} // namespace tumblewick
