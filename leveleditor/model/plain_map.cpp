#include "model/plain_map.hpp"

#include <cmath>

namespace tumblewick::editor {
namespace {

constexpr int spacing = 3;

Cell stopNumbered(int number, int perRow) {
    const int row = number / perRow;
    const int column = row % 2 == 0 ? number % perRow : perRow - 1 - (number % perRow);
    return {2 + (column * spacing), 1 + (row * spacing)};
}

xml::Node objectAt(const char* type, Cell cell) {
    return xml::element("object")
        .set("type", type)
        .set("x", std::to_string(cell.x))
        .set("y", std::to_string(cell.y));
}

} // namespace

Level plainMap(const std::string& title, const std::vector<std::string>& levels) {
    const int count = static_cast<int>(levels.size());
    const int perRow = std::max(4, static_cast<int>(std::sqrt(count)));
    const Cell lastStop = stopNumbered(std::max(count, 1) - 1, perRow);
    std::vector<std::string> rows(lastStop.y + 2, std::string((perRow * spacing) + 1, '.'));

    xml::Node objects = xml::element("objects");
    Cell from{1, 1};
    objects.children.push_back(objectAt("hero", from));
    for (int number = 0; number < count; ++number) {
        const Cell stop = stopNumbered(number, perRow);
        for (const Cell cell : CellBox::spanning(from, stop).cells()) {
            rows[cell.y][cell.x] = ',';
        }
        objects.children.push_back(objectAt("travelpoint", stop).set("dest_map", levels[number]));
        from = stop;
    }
    xml::Node tiles = xml::element("tiles");
    tiles.children = {xml::element("key").set("symbol", ".").set("type", "floor"),
                      xml::element("key").set("symbol", ",").set("type", "floor").set("style", "b")};
    for (const std::string& row : rows) {
        tiles.children.push_back(xml::element("row", row));
    }
    xml::Node root = xml::element("level");
    root.set("format", std::to_string(levelFormat)).set("title", title).set("endless", "true");
    root.children = {std::move(tiles), std::move(objects)};
    return {.document = {.root = std::move(root)}};
}

} // namespace tumblewick::editor
