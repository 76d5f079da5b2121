#pragma once

#include "render/board_painter.hpp"
#include "render/table_show.hpp"

namespace tumblewick {

/// Animates and draws the boards of a level in play.
class Boards {
public:
    Boards(const Landscape& landscape, Assets& assets) : m_landscape(landscape), m_assets(assets) {}

    /// Call once for each frame. Throws InputError if some art is missing.
    void draw(Painter& painter, Particles& particles, const Frame& frame, const CellBox& visible,
              float seconds, bool isCalm);

private:
    struct Falling {
        Tetromino piece;
        std::int64_t piecesLocked = 0;
        PieceLag lag;
    };

    PieceLag follow(std::int32_t number, const FallingState& state, float seconds);

    const Landscape& m_landscape;
    Assets& m_assets;
    std::map<std::int32_t, Falling> m_falling; ///< As each was last drawn.
    std::map<std::int32_t, TableShow> m_tables;
    float m_time = 0;
};

} // namespace tumblewick
