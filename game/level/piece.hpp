#pragma once

#include "base/grid.hpp"
#include "level/piece_type.hpp"

#include <memory>

namespace tumblewick {

struct CardTable;

/// A kind of piece with a value for each of its properties: a tile key, or an object in a level.
struct Piece {
    const PieceType* type = nullptr;
    Values values;
    std::string id; ///< Objects only.
    Cell cell;      ///< Objects only: where it starts.
    int line = 0;
    bool isPlaced = true;                   ///< False for an object with no body that was given no cell.
    std::int32_t idOffset = -1;             ///< In the file, for messages.
    std::optional<CellBox> bounds;          ///< If it was given an area. `cell` is then its first corner.
    std::vector<Values> entries;            ///< See PieceType::entries.
    std::vector<std::string> rows;          ///< What is painted on a board.
    std::shared_ptr<const CardTable> table; ///< Every card table has one.
    bool isHollow = false;                  ///< Its `solid` is off.

    Behaviour behaviour() const { return type->behaviour; }
    bool has(Trait trait) const {
        const bool isWaived = isHollow && (trait == Trait::Solid || trait == Trait::BlocksFire);
        return type->has(trait) && !isWaived;
    }
    /// A card table, or one of its parts.
    bool isAboutCards() const { return table || isTablePart(behaviour()); }

    /// The smallest rectangle that holds all the cells that it covers. A detector's may leave the map.
    CellBox area() const;
    bool covers(Cell other) const;

    /// The look's model, with this piece's values filled in.
    std::string modelName() const { return filledIn(type->look.model); }

    /// Likewise the type of tile that it becomes; empty if there is none.
    std::string becomes() const { return filledIn(type->becomes); }

    /// Such as "Wooden box", or "Hero: moss" where a property picks the model.
    std::string displayName() const;

    /// The word that picks its colour and symbol, or nothing.
    std::string colorWord() const;

    /// Where it points; south if it has no `dir`.
    Direction direction() const;

    /// The cells of a `route` such as "2,3 6,3". Nothing if it is not written so.
    std::optional<std::vector<Cell>> route() const;

    /// A travelpoint's `dest_x` and `dest_y`, if it has both.
    std::optional<Cell> destination() const;

    /// Whether it is a travelpoint to another level.
    bool leadsAway() const { return !isBlank(values.text("dest_map")); }

    /// In ticks, for a piece with a rhythm.
    std::int32_t cycle() const;

    /// A crate's kind and the kinds that a goal takes (none means any), in lower case.
    std::string kind() const;
    std::vector<std::string> acceptedKinds() const;

    /// Whether this goal takes that box.
    bool accepts(const Piece& box) const;

    /// Whether its definition lets this object start on that tile.
    bool mayStandOn(const PieceType& tile) const;

    Source source() const { return {line, isPlaced ? std::optional(cell) : std::nullopt}; }

    /// Replaces each "{name}" by the value of that choice property.
    std::string filledIn(std::string name) const;
};

class Catalog;

/// It may be off any map, but is safe to add to.
std::optional<std::int32_t> parseCoordinate(std::string_view text);

/// With every property at its default.
Piece plainPiece(const PieceType& type);

/// What a factory, a warp gate or a mothership sends out. It takes the maker's values where it has properties
/// of the same names.
Piece pieceMadeBy(const Piece& maker, const Catalog& catalog);

/// Floor if the object can be on that or on nothing, and otherwise the first tile that will do.
const PieceType& groundFor(const Piece& object, const Catalog& catalog);

/// One piece for each model that the type can have, with its other properties at their defaults.
std::vector<Piece> variantsOf(const PieceType& type);

} // namespace tumblewick
