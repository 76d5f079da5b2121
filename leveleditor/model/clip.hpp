#pragma once

#include "model/selection.hpp"

namespace tumblewick::editor {

/// Part of a level, on the clipboard or saved as a stamp. As text it is a whole small level.
struct Clip {
    static constexpr std::int32_t noTile = -1;

    std::vector<Item> tiles;
    Grid<std::int32_t> cells; ///< Indexes into `tiles`. Void lets what is beneath it through.
    std::vector<Item> objects;

    bool isEmpty() const { return tiles.empty() && objects.empty(); }
};

Clip clipOf(const Contents& level, const Selection& selection);

/// Reads a level, some <object> elements, element lines, or a board in any format that can be imported.
/// Throws InputError.
Clip parseClip(const std::string& text, const std::shared_ptr<const Catalog>& catalog,
               const Path& source = "clipboard");

std::string textOf(const Clip& clip, const std::shared_ptr<const Catalog>& catalog,
                   const std::string& title = {});

Clip turned(const Clip& clip, const Placement& turn);

/// The map grows east and south to hold it. An id that is taken gets a number, and the clip's own uses
/// of it follow. Returns what was pasted.
Selection paste(Document& document, const Layers& layers, const Clip& clip, Cell topLeft);

} // namespace tumblewick::editor
