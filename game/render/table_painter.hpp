#pragma once

#include "boards/cards/table.hpp"
#include "level/felt.hpp"
#include "render/landscape.hpp"
#include "render/painter.hpp"

namespace tumblewick {

/// Where a table's felt is in the level.
struct FeltPlace {
    Vector3 corner; ///< The far left one.
    Vector3 size;
    float unit = 1; ///< In cells.

    FeltPlace(const Piece& table, const Landscape& landscape);

    Vector3 pointAt(Spot spot) const { return corner + (Vector3(spot.x, 0, spot.y) * unit); }
    Spot spotAt(const Vector3& point) const {
        return {(point.x - corner.x) / unit, (point.z - corner.z) / unit};
    }
};

/// All that tells one card's picture from another's.
struct CardFace {
    std::int32_t design = 0;
    cards::CardState state;
    bool isTooDear = false;
};

/// Draws the things of one card table, for one frame. Each goes over those before it.
class TablePainter {
public:
    /// All must outlive this. Throws InputError.
    TablePainter(Painter& painter, Assets& assets, const Piece& table, const Landscape& landscape,
                 const Homes& homes);

    const Felt& felt() const { return m_felt; }
    const FeltPlace& place() const { return m_place; }

    void drawFurniture(const Paint& wash) const;
    void drawEmblem() const;
    /// The mark of a deck or a zone on the felt. `light` runs from 0, as usual, to 1 while it is chosen.
    void drawPlace(cards::Place place, bool isEmpty, float light) const;
    /// With its jewels, at `patch`.
    void drawHero(const cards::Table& table, std::int32_t hand, const Patch& patch, const Paint& paint) const;
    void drawMana(const cards::Table& table, std::int32_t hand) const;
    /// `height` is in units of the felt. `deck` may be none.
    void drawBack(std::int32_t deck, const Patch& patch, float height) const;
    void drawFace(const CardFace& face, const Patch& patch, float height, const Paint& paint) const;
    /// A glow or a shadow, to go behind something of this patch.
    void drawHalo(const Patch& patch, float height, const Paint& paint) const;
    void draw(const Decal& decal, const Patch& patch, float height = 0, const Paint& paint = {}) const;

    /// The table as it is before play, for the editor.
    void drawLayout(const Paint& wash) const;

private:
    Painter& m_painter;
    const Model& m_furniture;
    const Piece& m_piece;
    const Homes& m_homes;
    Felt m_felt;
    FeltPlace m_place;
};

/// Whether the hand has a hero to show.
bool showsHero(const cards::TableRules& rules, std::int32_t hand);

} // namespace tumblewick
