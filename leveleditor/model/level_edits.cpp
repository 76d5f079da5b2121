#include "model/level_edits.hpp"

#include "base/limits.hpp"
#include "model/mentions.hpp"
#include "model/painting.hpp"
#include "model/placement.hpp"

#include <fmt/core.h>

namespace tumblewick::editor {

Level newLevel() {
    return parseLevel(R"(<level format="1">
  <tiles width="16">
    <key symbol="#" type="wall"/>
    <key symbol="." type="floor"/>
    <row/>
    <row/>
    <row>  ############</row>
    <row>  #..........#</row>
    <row>  #..........#</row>
    <row>  #..........#</row>
    <row>  #..........#</row>
    <row>  #..........#</row>
    <row>  #..........#</row>
    <row>  ############</row>
    <row/>
    <row/>
  </tiles>
  <objects/>
</level>)",
                      {});
}

void resize(Document& document, const Margins& margins) {
    const Contents& level = document.contents();
    const CellBox old = level.box();
    const int width = margins.west + old.width() + margins.east;
    const int height = margins.north + old.height() + margins.south;
    if (std::min(width, height) < 1 || std::max(width, height) > limits::levelSide) {
        throw Refusal(fmt::format("A level is from 1 x 1 to {0} x {0} cells.", limits::levelSide));
    }
    const Placement shift{{margins.west, margins.north}};
    Grid<KeyNumber> cells(width, height, TileKeys::blank);
    for (const Cell cell : old.cells()) {
        if (cells.contains(shift(cell))) {
            cells[shift(cell)] = level.keyAt(cell);
        }
    }
    document.setMap(std::move(cells));

    const std::map<ObjectNumber, Object> objects = level.objects();
    for (const auto& [number, object] : objects) {
        const std::optional<Cell> cell = object->cell();
        if (cell && old.contains(*cell) && !level.box().contains(shift(*cell))) {
            document.removeObject(number);
        } else if (Item moved = withRouteInside(shift(*object), level.box());
                   moved.hash() != object->hash()) {
            document.replaceObject(number, std::move(moved));
        }
    }
    shiftDestinations(document, shift.origin);
}

CellBox cellsInUse(const Contents& level) {
    CellBox used;
    for (const Cell cell : level.box().cells()) {
        used = isVoid(level, cell) ? used : used.including(cell);
    }
    for (const ObjectNumber number : level.objectsIn(level.box())) {
        used = used.including(*level.object(number).cell());
    }
    return used.isEmpty() ? level.box() : used;
}

Margins marginsToFit(const Contents& level) {
    const CellBox used = cellsInUse(level);
    return {-used.first.x, -used.first.y, used.end.x - level.box().width(),
            used.end.y - level.box().height()};
}

} // namespace tumblewick::editor
