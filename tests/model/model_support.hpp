#pragma once

#include "model/workbench.hpp"
#include "support/scratch_folder.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick::editor {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline Contents contentsOf(const std::string& xml) {
    return {parseLevel(xml, "test.xml"), stockCatalog()};
}

inline Contents contentsOf(const Sketch& sketch) {
    return contentsOf(xmlOf(sketch));
}

inline Workbench benchOf(std::vector<std::string> rows, std::string objects = {}) {
    return Workbench(contentsOf(Sketch{std::move(rows), std::move(objects)}));
}

/// From a tile's or an object's type, with any attributes.
inline Item brushOf(const std::string& type, const std::string& attributes = {}) {
    const std::string name = stockCatalog()->find(Layer::Tile, type) == nullptr ? "object" : "key";
    return {xml::parse("<" + name + " type=\"" + type + "\" " + attributes + "/>", "").root, *stockCatalog()};
}

/// The pointer is on the cell's uppermost object, if it has one.
inline Target targetAt(Workbench& bench, Cell cell, bool withShift = false) {
    bench.dropPreview();
    const std::vector<ObjectNumber> objects = bench.layers().objectsAt(bench.level(), cell);
    return {cell, objects.empty() ? std::nullopt : std::optional(objects.front()), withShift};
}

inline void dragAlong(Workbench& bench, const std::vector<Cell>& cells, bool withShift = false) {
    bench.press(targetAt(bench, cells.front(), withShift));
    for (const Cell cell : cells) {
        bench.drag(cell);
    }
    bench.release();
}

inline void use(Workbench& bench, Tool tool, const std::vector<Cell>& cells) {
    bench.setTool(tool);
    dragAlong(bench, cells);
}

inline void paintWith(Workbench& bench, const Item& brush, const std::vector<Cell>& cells,
                      Tool tool = Tool::Brush) {
    bench.setBrush(brush);
    use(bench, tool, cells);
}

/// What the saved file would show at the start of play, in a sketch's characters.
inline std::vector<std::string> picture(const Workbench& bench) {
    Problems problems("");
    const Level saved = parseLevel(bench.level().text(), "");
    const auto stage = std::make_shared<const Stage>(makeBlueprint(saved, stockCatalog(), problems));
    problems.throwIfFatal();
    return pictureOf(arrangedWorld(stage));
}

inline std::string valueAt(const Workbench& bench, Cell cell, std::string_view name) {
    return bench.level().tileAt(cell).text(name);
}

} // namespace tumblewick::editor
