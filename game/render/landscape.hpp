#pragma once

#include "level/blueprint.hpp"
#include "render/space.hpp"
#include "rules/view.hpp"

#include <set>

namespace tumblewick {

/// Low enough that no wall hides a hero standing behind it. The themes' kits are built to these.
inline constexpr std::array wallHeights{0.55F, 0.82F, 1.1F};

constexpr int floorStyles = 4;

/// What the island is like at one cell.
struct Ground {
    Terrain terrain = Terrain::None;
    int variety = 0; ///< A wall's step of height or a floor's style, from 0; -1 for a floor with no style.
    const Look* look = nullptr;
    int steps = 0; ///< Its `z`.
    bool isStairs = false;
    const PieceType* tile = nullptr; ///< Whose look it is.
    bool isTaken = false;            ///< A wall with an object on it, or a board beside it.

    bool isLand() const { return terrain == Terrain::Floor || terrain == Terrain::Wall; }

    /// Any liquid that glows is drawn as lava.
    bool isLava() const { return terrain == Terrain::Liquid && look->glow > 0; }

    /// Of the floor that it is, or stands on, or lies just below.
    float base() const { return static_cast<float>(steps) * heightStep; }

    /// Of its top, in cells.
    float height() const;

    bool operator==(const Ground&) const = default;
};

/// The shape of a level's island. A filled liquid stays a liquid here, since the box in it is what shows.
class Landscape {
public:
    /// The level must outlive this.
    explicit Landscape(const Blueprint& level);

    /// With a height range that is known to hold, which saves looking at every cell.
    Landscape(const Blueprint& level, std::pair<float, float> heightRange);

    /// Takes on the tiles that scripts have laid. True if it may have changed.
    bool follow(const View& view);

    const Homes& homes() const { return m_level->homes; }

    /// Void beyond the level's edge.
    Ground at(Cell cell) const;

    /// Marks the walls that have no room for a prop. True if they are not the same as before.
    bool takeWallsUnder(const std::vector<const Piece*>& objects);

    /// Looks at every cell. Until then, the top storey is the top of the height range.
    void findTopStorey();

    /// The middle of the cell, at the height of its base.
    Vector3 baseOf(Cell cell) const { return centreOf(cell) + raised(at(cell).base()); }

    /// The height that a board or a table stands at, clear of all the ground in its area.
    float heightUnder(const Piece& board) const;

    /// The middle of the cell, where a piece there has its feet: on top of a wall, or halfway up stairs.
    Vector3 footOf(Cell cell) const;

    /// The bases of the lowest and the highest ground.
    std::pair<float, float> heightRange() const { return m_heightRange; }

    /// The base of the highest floor that is more than a few pedestals.
    float topStorey() const { return m_topStorey; }

    CellBox clip(const CellBox& box) const { return box.within(m_level->cells.box()); }

    /// The smallest box that holds all that is not void; the whole map if all is.
    CellBox bounds() const;

private:
    const Blueprint* m_level;
    std::vector<Ground> m_grounds;                     ///< As the level's tiles.
    std::map<Cell, std::int32_t, ReadingOrder> m_laid; ///< By scripts: indexes into m_grounds.
    std::set<Cell, ReadingOrder> m_taken;
    Shared<Grid<Tile>> m_tilesFollowed;
    std::pair<float, float> m_heightRange;
    float m_topStorey = m_heightRange.second;
};

} // namespace tumblewick
