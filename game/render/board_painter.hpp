#pragma once

#include "boards/falling_game.hpp"
#include "boards/match_game.hpp"
#include "level/piece.hpp"
#include "render/landscape.hpp"
#include "render/painter.hpp"

namespace tumblewick {

/// The middle of a board's top left cell, on the bed of its tray.
Vector3 originOf(const Piece& board, const Landscape& landscape);

/// The cells of the map that a board takes up on the screen, with its preview.
CellBox extentOf(const Piece& board);

/// How far a falling piece is drawn from where it is, while it catches up.
struct PieceLag {
    Vector3 shift = Vector3::ZERO;
    float turn = 0;
};

/// Draws one board, for one frame.
class BoardPainter {
public:
    /// `wash` goes over all of it. `seconds` is only for idle motion. Throws InputError.
    BoardPainter(Painter& painter, Assets& assets, const Piece& board, const Landscape& landscape,
                 const Paint& wash, float seconds);

    /// `early` is the part of the last tick that the picture has yet to reach.
    void drawGems(const MatchRules& rules, const MatchState& state, float early, bool isInUse) const;
    void drawBlocks(const FallingRules& rules, const FallingState& state, float early, const PieceLag& lag,
                    bool flashes) const;

    /// With `isAloft`, it is high enough to clear walls and scenery.
    void drawPreview(const FallingRules& rules, const FallingState& state, bool isAloft) const;

    /// Of a gem or a block, for its sparks.
    Vector3 colorOfCell(char cell) const;

private:
    const Part& part(std::string_view name) const;
    /// Which colour and mark a block has.
    std::size_t styleOf(char cell) const;
    void draw(std::string_view name, const Transform& place, const Vector3& tint = Vector3::UNIT_SCALE) const;
    /// Whether those cells, counted from the board's first, all rise above a tray at this height.
    bool isWalled(const CellBox& cells, float height) const;
    void drawTray(const CellBox& cells, bool isChequered, float height = 0) const;
    void drawCell(char cell, const Transform& place, float whiteness = 0) const;
    void drawPiece(const FallingState& state, const PieceLag& lag) const;

    Painter& m_painter;
    const Model& m_parts;
    const Piece& m_board;
    const Landscape& m_landscape;
    Vector3 m_origin;
    Paint m_wash;
    float m_seconds;
};

} // namespace tumblewick
