#pragma once

#include "model/document.hpp"

namespace tumblewick::editor {

// Edits to a level as a whole.

/// A walled room with space round it.
Level newLevel();

/// Cells to add on each side; fewer than none takes them away.
struct Margins {
    int west = 0;
    int north = 0;
    int east = 0;
    int south = 0;
};

/// New cells are void. Objects in cells that go are removed. Throws Refusal past the limits on size.
void resize(Document& document, const Margins& margins);

/// Holds all that is not void, and every object; or else it is the whole map.
CellBox cellsInUse(const Contents& level);

/// The margins that would cut the map down to the cells in use.
Margins marginsToFit(const Contents& level);

} // namespace tumblewick::editor
