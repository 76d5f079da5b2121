#pragma once

#include "base/names.hpp"
#include "model/contents.hpp"

namespace tumblewick::editor {

/// What can be hidden or locked together.
enum class EditLayer : std::uint8_t { Tiles, Pieces, Scenery, Logic };

inline constexpr auto editLayerNames = namesOf<EditLayer>("Tiles", "Pieces", "Scenery", "Logic");

EditLayer editLayerOf(const PieceType& type);
EditLayer editLayerOf(const Item& item);

struct Layers {
    std::bitset<editLayerNames.size()> hidden;
    std::bitset<editLayerNames.size()> locked;

    bool shows(EditLayer layer) const { return !hidden[static_cast<std::size_t>(layer)]; }

    /// What is hidden is safe from edits too.
    bool allows(EditLayer layer) const { return shows(layer) && !locked[static_cast<std::size_t>(layer)]; }
    bool allows(const Item& item) const { return allows(editLayerOf(item)); }

    /// Throws Refusal unless it allows the item.
    void require(const Item& item) const;

    /// The cell's objects that can be edited, the one that stands out most first.
    std::vector<ObjectNumber> objectsAt(const Contents& level, Cell cell) const;

    bool operator==(const Layers&) const = default;
};

} // namespace tumblewick::editor
