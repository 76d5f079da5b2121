#pragma once

#include "model/document.hpp"
#include "model/layers.hpp"
#include "model/placement.hpp"

namespace tumblewick::editor {

/// What a selection was moved or pasted on top of. It comes back if the selection goes on somewhere else, so
/// that nudging one across the map does not plough it.
struct Covered {
    std::map<Cell, KeyNumber, ReadingOrder> tiles;
    std::map<ObjectNumber, Object> objects;

    bool operator==(const Covered&) const = default;
};

struct Selection {
    std::set<Cell, ReadingOrder> cells; ///< Their tiles, but not what stands on them.
    std::set<ObjectNumber> objects;
    Covered covered;

    bool isEmpty() const { return cells.empty() && objects.empty(); }

    /// Holds its cells, and those of its objects that are on the map.
    CellBox bounds(const Contents& level) const;

    void add(const Selection& other);

    /// Lets go of what has gone, or is now locked or hidden.
    void prune(const Contents& level, const Layers& layers);

    bool operator==(const Selection&) const = default;
};

/// All in the box that can be edited, except void.
Selection selectionIn(const Contents& level, const Layers& layers, const CellBox& box);

/// Moves, turns or mirrors what is selected, and returns where it now is. Objects keep their ids and their
/// order in the file. Throws Refusal if it would leave the map.
Selection rearrange(Document& document, const Layers& layers, const Selection& selection,
                    const Placement& placement);

/// The turn or mirroring, placed to keep the box's middle where it is as far as the map allows.
Placement aboutMiddleOf(const CellBox& box, const Placement& turn, const CellBox& map);

/// Those that the pending changes take out of the level.
std::map<ObjectNumber, Object> removedObjects(const Document& document);

/// Tiles leave behind them what they covered; or else floor inland, and void at the island's edge.
void removeSelected(Document& document, const Selection& selection);

} // namespace tumblewick::editor
