#pragma once

#include "level/blueprint.hpp"

#include <functional>

namespace tumblewick {

// What the editor asks to have drawn: a level that is not in play, and marks over it.

enum class Highlight : std::uint8_t { None, Selected, Ghost, Doomed };

struct PlanObject {
    std::int32_t number = 0; ///< The caller's own, which picking gives back.
    const Piece* piece = nullptr;
    Highlight highlight = Highlight::None;
    bool isPickable = true;
};

struct Plan {
    const Blueprint* terrain = nullptr; ///< Its objects are not used.
    std::uint64_t revision = 0;         ///< Changes whenever the terrain does.
    std::function<std::vector<PlanObject>(const CellBox&)> objectsIn;
    std::function<bool(const PieceType&)> showsTile;
    bool showsIsland = true;
    std::vector<const Piece*> ambience; ///< Weather and light.
};

/// Cells that are tinted and outlined.
struct AreaMark {
    CellBox bounds;
    std::function<bool(Cell)> contains; ///< Empty for all within the bounds.
    std::uint32_t color = 0;
    float fill = 0.2F;
};

/// An arc from one cell to another.
struct WireMark {
    Cell from;
    Cell to;
    std::uint32_t color = 0;
};

/// A line along the ground.
struct TrailMark {
    std::vector<Cell> cells;
    std::uint32_t color = 0;
};

/// A grip on a cell, tied to the corner of the area that it resizes.
struct HandleMark {
    Cell cell;
    Cell inward; ///< Toward the area.
    std::uint32_t color = 0;
};

/// The way in which a cell must be entered.
struct ArrowMark {
    Cell cell;
    Direction direction = Direction::South;
    std::uint32_t color = 0;
};

struct Marks {
    bool showsGrid = false;
    bool showsEdge = false; ///< Of the map.
    float pixelScale = 1;   ///< Lines are this much wider on a dense screen.
    std::vector<AreaMark> areas;
    std::vector<WireMark> wires;
    std::vector<TrailMark> trails;
    std::vector<HandleMark> handles;
    std::vector<ArrowMark> arrows;
};

/// What is under a point of the view.
struct Pick {
    Cell cell; ///< It may be off the map.
    std::optional<std::int32_t> object;
    float height = 0; ///< Of the point that was hit.
};

} // namespace tumblewick
