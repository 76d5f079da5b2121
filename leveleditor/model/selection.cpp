#include "model/selection.hpp"

#include "model/painting.hpp"

namespace tumblewick::editor {
namespace {

/// What most of the surrounding cells are: void, or else their commonest floor.
KeyNumber keyToLeaveBehind(Document& document, const Selection& selection) {
    const Contents& level = document.contents();
    int voidLead = 0;
    std::map<KeyNumber, int> floors;
    for (const Cell cell : selection.cells) {
        for (const Direction direction : allDirections) {
            const Cell next = neighbour(cell, direction);
            if (selection.cells.contains(next)) {
                continue;
            }
            const bool isLand = level.box().contains(next) && !isVoid(level, next);
            voidLead += isLand ? -1 : 1;
            if (isLand && isPlainFloor(level.tileAt(next))) {
                ++floors[level.keyAt(next)];
            }
        }
    }
    if (voidLead > 0) {
        return TileKeys::blank;
    }
    const auto commonest =
        std::ranges::max_element(floors, {}, [](const auto& entry) { return entry.second; });
    return commonest == floors.end() ? document.keyFor(plainFloor(*level.catalog())) : commonest->first;
}

void vacate(Document& document, const Selection& selection) {
    const KeyNumber left = keyToLeaveBehind(document, selection);
    for (const Cell cell : selection.cells) {
        const auto covered = selection.covered.tiles.find(cell);
        document.setTile(cell, covered == selection.covered.tiles.end() ? left : covered->second);
    }
    for (const auto& [number, object] : selection.covered.objects) {
        if (!document.contents().objects().contains(number)) {
            // The level may have had its catalog replaced since this was covered.
            document.replaceObject(number, object->under(*document.contents().catalog()));
        }
    }
}

/// One that is off the map is left out of moves, since it has no place in the selection's bounds.
bool isOnMap(const Item& object, const Contents& level) {
    return object.cell() && level.box().contains(*object.cell());
}

} // namespace

CellBox Selection::bounds(const Contents& level) const {
    CellBox box;
    for (const Cell cell : cells) {
        box = box.including(cell);
    }
    for (const ObjectNumber number : objects) {
        if (isOnMap(level.object(number), level)) {
            const CellBox area = level.object(number).area().within(level.box());
            box = box.including(area.first).including(area.end - Cell{1, 1});
        }
    }
    return box;
}

void Selection::add(const Selection& other) {
    cells.insert(other.cells.begin(), other.cells.end());
    objects.insert(other.objects.begin(), other.objects.end());
}

void Selection::prune(const Contents& level, const Layers& layers) {
    std::erase_if(
        cells, [&](Cell cell) { return !level.box().contains(cell) || !layers.allows(level.tileAt(cell)); });
    std::erase_if(objects, [&](ObjectNumber number) {
        return !level.objects().contains(number) || !layers.allows(level.object(number));
    });
}

Selection selectionIn(const Contents& level, const Layers& layers, const CellBox& box) {
    Selection selection;
    for (const Cell cell : box.within(level.box()).cells()) {
        if (!isVoid(level, cell)) {
            selection.cells.insert(selection.cells.end(), cell);
        }
    }
    const std::vector<ObjectNumber> objects = level.objectsIn(box.within(level.box()));
    selection.objects.insert(objects.begin(), objects.end());
    selection.prune(level, layers);
    return selection;
}

Selection rearrange(Document& document, const Layers& layers, const Selection& selection,
                    const Placement& placement) {
    const Contents& level = document.contents();
    const CellBox from = selection.bounds(level);
    if (!from.isEmpty() && placement(from).within(level.box()) != placement(from)) {
        throw Refusal("That would not fit on the map. Level > Resize makes room.");
    }
    std::map<KeyNumber, KeyNumber> turnedKeys;
    std::vector<TileChange> lifted;
    for (const Cell cell : selection.cells) {
        const auto [turned, isNew] = turnedKeys.try_emplace(level.keyAt(cell), level.keyAt(cell));
        if (isNew && level.tileAt(cell).type() != nullptr) {
            const KeyNumber key = document.keyFor(placement(level.tileAt(cell)));
            turned->second = level.keys().areAlike(key, turned->first) ? turned->first : key;
        }
        lifted.push_back({placement(cell), turned->second});
    }
    vacate(document, selection);

    Selection placed{.objects = selection.objects};
    for (const auto& [cell, key] : lifted) {
        if (!layers.allows(level.tileAt(cell))) {
            continue;
        }
        if (!selection.cells.contains(cell) || selection.covered.tiles.contains(cell)) {
            placed.covered.tiles.emplace(cell, level.keyAt(cell));
        }
        document.setTile(cell, key);
        placed.cells.insert(cell);
    }
    for (const ObjectNumber number : selection.objects) {
        if (isOnMap(level.object(number), level)) {
            document.replaceObject(number, withRouteInside(placement(level.object(number)), level.box()));
        }
    }
    for (const ObjectNumber number : selection.objects) {
        if (isOnMap(level.object(number), level)) {
            clearRivalsOf(document, layers, number, selection.objects);
        }
    }
    placed.covered.objects = removedObjects(document);
    return placed;
}

std::map<ObjectNumber, Object> removedObjects(const Document& document) {
    std::map<ObjectNumber, Object> removed;
    for (const Change& change : document.pending()) {
        const auto* earlier = std::get_if<ObjectChange>(&change);
        if (earlier != nullptr && earlier->object &&
            !document.contents().objects().contains(earlier->number)) {
            removed.emplace(earlier->number, earlier->object);
        }
    }
    return removed;
}

Placement aboutMiddleOf(const CellBox& box, const Placement& turn, const CellBox& map) {
    const CellBox turned = turn(box);
    // Halving rounds toward zero, so a second turn undoes the shift of the first and nothing drifts.
    const Cell wanted =
        box.first + Cell{(box.width() - turned.width()) / 2, (box.height() - turned.height()) / 2};
    const CellBox corners{map.first, map.end - Cell{turned.width() - 1, turned.height() - 1}};
    return turn.putting(box, corners.isEmpty() ? wanted : corners.nearestTo(wanted));
}

void removeSelected(Document& document, const Selection& selection) {
    vacate(document, selection);
    for (const ObjectNumber number : selection.objects) {
        document.removeObject(number);
    }
}

} // namespace tumblewick::editor
