#pragma once

#include "base/files.hpp"
#include "level/piece_type.hpp"

#include <memory>

namespace tumblewick {

/// Every kind of piece that levels can use.
class Catalog {
public:
    /// Checks that the types fit together. Throws InputError.
    explicit Catalog(std::vector<PieceType> types, std::vector<Problem> problems = {});

    /// Of the definitions that were left out.
    const std::vector<Problem>& problems() const { return m_problems; }

    bool owns(const PieceType* type) const {
        return type != nullptr && find(type->layer, type->type) == type;
    }

    /// Tiles first, then objects, each by type name.
    const std::vector<PieceType>& types() const { return m_types; }

    /// The palette's groups: ours in the order that a builder needs them, then any others by name.
    std::vector<std::string> groups() const;

    /// In any letter case. Null if there is none.
    const PieceType* find(Layer layer, std::string_view type) const;

    /// The tile that a space in a row stands for.
    const PieceType& blankTile() const;

    /// Plain ground; failing that, the blank tile.
    const PieceType& floorTile() const;

    /// Says that `type` is unknown, with the likely word.
    std::string explainUnknown(Layer layer, std::string_view type) const;

private:
    std::vector<PieceType> m_types;
    std::vector<Problem> m_problems;
};

/// Reads tiles/*.xml and objects/*.xml below `folder`. Throws InputError.
std::vector<PieceType> readPieceTypes(const Path& folder);

/// The game's own pieces, read on first use.
const std::shared_ptr<const Catalog>& stockCatalog();

/// The stock pieces, and the ones that these homes define. The same catalog comes back until a definition
/// changes.
std::shared_ptr<const Catalog> catalogFor(const Homes& homes);

} // namespace tumblewick
