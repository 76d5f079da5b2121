#pragma once

#include "model/document.hpp"
#include "model/layers.hpp"
#include "model/placement.hpp"

namespace tumblewick::editor {

struct Selection {
    std::set<Cell, ReadingOrder> cells; ///< Their tiles, but not what stands on them.
    std::set<ObjectNumber> objects;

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

/// Tiles leave floor behind them inland, and void at the island's edge.
void removeSelected(Document& document, const Selection& selection);

} // namespace tumblewick::editor
