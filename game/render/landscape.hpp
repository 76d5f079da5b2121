#pragma once

#include "level/blueprint.hpp"
#include "render/space.hpp"

namespace tumblewick {

/// What the island is like at one cell.
struct Ground {
    Terrain terrain = Terrain::None;
    int variety = 0; ///< A wall's step of height or a floor's style, from 0; -1 for a floor with no style.
    const Look* look = nullptr;

    bool isLand() const { return terrain == Terrain::Floor || terrain == Terrain::Wall; }

    /// Of its top, in cells.
    float height() const;
};

/// The shape of a level's island. A filled liquid stays a liquid here, since the box in it is what shows.
class Landscape {
public:
    /// The level must outlive this.
    explicit Landscape(const Blueprint& level);

    /// Void beyond the level's edge.
    const Ground& at(Cell cell) const { return m_grounds[m_cells.contains(cell) ? m_cells[cell] : 0]; }

    CellBox clip(const CellBox& box) const { return box.within(m_cells.width(), m_cells.height()); }

    /// The smallest box that holds all that is not void.
    CellBox bounds() const;

private:
    const Grid<std::int32_t>& m_cells;
    std::vector<Ground> m_grounds;
};

/// What the surroundings do to the light at a point on or near the floor.
struct BakedLight {
    Vector3 shade = Vector3::UNIT_SCALE; ///< Corners and the walls' shadows.
    float heat = 0;                      ///< The glow of lava.
    float nearLand = 0;                  ///< 1 at a bank, for foam.
};

BakedLight bakeLight(const Landscape& landscape, Cell cell, const Vector3& point);

} // namespace tumblewick
