#include "model/painting.hpp"

#include "model/mentions.hpp"
#include "model/placement.hpp"
#include "model/table_edits.hpp"

#include <span>

namespace tumblewick::editor {
namespace {

bool isEditable(const Contents& level, const Layers& layers, Cell cell) {
    return level.box().contains(cell) && layers.allows(level.tileAt(cell));
}

void paintTiles(Document& document, const Layers& layers, const Item& brush, const Cells& cells) {
    const Contents& level = document.contents();
    std::map<std::int64_t, KeyNumber> keysByHeight;
    for (const Cell cell : cells) {
        if (!isEditable(level, layers, cell)) {
            continue;
        }
        // Heights belong to the cell, so repainting a terrace leaves it a terrace.
        const std::int64_t height = level.terrain().tileAt(cell).values.number("z");
        const auto [found, isNew] = keysByHeight.try_emplace(height);
        if (isNew) {
            const bool takesHeight =
                brush.property("z") != nullptr && brush.type() != &level.catalog()->blankTile();
            found->second = document.keyFor(takesHeight ? brush.with("z", std::to_string(height)) : brush);
        }
        document.setTile(cell, found->second);
    }
}

bool areRivals(const Item& one, const Item& other) {
    if (one.type() == nullptr || other.type() == nullptr) {
        return false;
    }
    const auto fillsCell = [](const PieceType& type) {
        return isMover(type.behaviour) || type.has(Trait::Solid);
    };
    // Snow and rain can share a cell; two coins or two exits would be one too many.
    const bool isTwice =
        one.type() == other.type() && !one.type()->has(Trait::Bodiless) && one.cell() == other.cell();
    return isTwice || (fillsCell(*one.type()) && fillsCell(*other.type()));
}

std::optional<ObjectNumber> namesakeOf(const Item& hero, const Contents& level) {
    for (const auto& [number, other] : level.objects()) {
        if (other->is(Behaviour::Hero) && other->text("who") == hero.text("who")) {
            return number;
        }
    }
    return std::nullopt;
}

void paintObject(Document& document, const Layers& layers, const Item& object) {
    const Contents& level = document.contents();
    const Cell cell = *object.cell();
    for (const ObjectNumber number : level.objectsAt(cell)) {
        if (level.object(number).with("id", "").hash() == object.hash()) {
            return; // Going over a piece again must not cost it its id.
        }
    }
    const bool needsGround =
        object.type() != nullptr &&
        (!object.piece().mayStandOn(level.catalog()->blankTile()) ||
         (isWiring(object.type()->behaviour) && !object.canSpread() && !object.type()->has(Trait::Bodiless)));
    // A brush has no id, but the parts of a card table have.
    const Item placed = partCountOf(object) > 0 ? renamedCopy(object, freeIdsFor({object}, level)) : object;
    if (placeObject(document, layers, placed) && needsGround && isVoid(level, cell)) {
        paintTiles(document, layers, Item(plainPiece(groundFor(object.piece(), *level.catalog()))), {cell});
    }
}

} // namespace

void paint(Document& document, const Layers& layers, const Item& brush, const Cells& cells) {
    layers.require(brush);
    if (brush.layer() == Layer::Tile) {
        paintTiles(document, layers, brush, cells);
        return;
    }
    // There is one of each hero, so it would only be moved from each cell to the next.
    const std::size_t first = brush.is(Behaviour::Hero) && !cells.empty() ? cells.size() - 1 : 0;
    for (const Cell cell : std::span(cells).subspan(first)) {
        if (document.contents().box().contains(cell)) {
            paintObject(document, layers, brush.at(cell));
        }
    }
}

Item followingDrag(const Item& brush, std::optional<Direction> entering, std::optional<Direction> leaving) {
    if (!entering && !leaving) {
        return brush;
    }
    if (brush.is(Behaviour::Conveyor)) {
        return brush.with("dir", std::string(nameOf(leaving ? *leaving : *entering)));
    }
    if (brush.is(Behaviour::Ice) && brush.property("corner") != nullptr) {
        const bool bends = entering && leaving && leaving != entering && leaving != opposite(*entering);
        return brush.with("corner", bends ? cornerJoining(opposite(*entering), *leaving) : "none");
    }
    return brush;
}

void paintPath(Document& document, const Layers& layers, const Item& brush, const Cells& path, bool isLoop) {
    if (brush.layer() == Layer::Object) {
        paint(document, layers, brush, path);
        return;
    }
    for (std::size_t number = 0; number < path.size(); ++number) {
        const Cell cell = path[number];
        const Cell beforeFirst = isLoop ? path.back() : cell;
        const Cell afterLast = isLoop ? path.front() : cell;
        const Cell previous = number > 0 ? path[number - 1] : beforeFirst;
        const Cell next = number + 1 < path.size() ? path[number + 1] : afterLast;
        paint(document, layers,
              followingDrag(brush, directionBetween(previous, cell), directionBetween(cell, next)), {cell});
    }
}

std::optional<ObjectNumber> placeObject(Document& document, const Layers& layers, const Item& object) {
    const Contents& level = document.contents();
    for (const ObjectNumber other : level.objectsAt(*object.cell())) {
        if (areRivals(object, level.object(other)) && !layers.allows(level.object(other))) {
            return std::nullopt;
        }
    }
    std::optional<ObjectNumber> number =
        object.is(Behaviour::Hero) ? namesakeOf(object, level) : std::nullopt;
    if (number) {
        document.replaceObject(*number, level.object(*number).at(*object.cell()));
    } else {
        number = document.addObject(object);
    }
    clearRivalsOf(document, layers, *number);
    return number;
}

void clearRivalsOf(Document& document, const Layers& layers, ObjectNumber number,
                   const std::set<ObjectNumber>& spared) {
    const Contents& level = document.contents();
    for (const ObjectNumber other : layers.objectsAt(level, *level.object(number).cell())) {
        if (other != number && !spared.contains(other) &&
            areRivals(level.object(number), level.object(other))) {
            document.removeObject(other);
        }
    }
}

Erasing erasingAt(const Contents& level, const Layers& layers, Cell cell) {
    if (!layers.objectsAt(level, cell).empty()) {
        return Erasing::Objects;
    }
    const bool isBare =
        !level.box().contains(cell) || isVoid(level, cell) || isPlainFloor(level.tileAt(cell));
    return isBare ? Erasing::DownToVoid : Erasing::DownToFloor;
}

void erase(Document& document, const Layers& layers, Erasing what, Cell cell) {
    const Contents& level = document.contents();
    const std::vector<ObjectNumber> objects = layers.objectsAt(level, cell);
    if (what == Erasing::Objects) {
        if (!objects.empty()) {
            document.removeObject(objects.front());
        }
    } else if (!isEditable(level, layers, cell)) {
        return;
    } else if (what == Erasing::DownToVoid) {
        document.setTile(cell, TileKeys::blank);
        for (const ObjectNumber number : objects) {
            document.removeObject(number);
        }
    } else if (!isVoid(level, cell) && !isPlainFloor(level.tileAt(cell))) {
        paintTiles(document, layers, plainFloor(*level.catalog()), {cell});
    }
}

void raise(Document& document, const Layers& layers, const Cells& cells, int steps) {
    const Contents& level = document.contents();
    for (const Cell cell : cells) {
        if (!isEditable(level, layers, cell) || isVoid(level, cell)) {
            continue;
        }
        const Item& tile = level.tileAt(cell);
        if (const Property* z = tile.property("z")) {
            const std::int64_t height =
                std::clamp(tile.piece().values.number("z") + steps, z->minimum, z->maximum);
            document.setTile(cell, document.keyFor(tile.with("z", std::to_string(height))));
        }
    }
}

Item plainFloor(const Catalog& catalog) {
    return Item(plainPiece(catalog.floorTile()));
}

bool isPlainFloor(const Item& tile) {
    return tile.is(Behaviour::Plain) && tile.type()->has(Trait::Ground) &&
           tile.type()->look.terrain == Terrain::Floor;
}

bool isVoid(const Contents& level, Cell cell) {
    return level.tileAt(cell).type() == &level.catalog()->blankTile();
}

} // namespace tumblewick::editor
