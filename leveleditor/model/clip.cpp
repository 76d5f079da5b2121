#include "model/clip.hpp"

#include "base/encoding.hpp"
#include "base/limits.hpp"
#include "import/element_lines.hpp"
#include "import/import.hpp"
#include "import/sokoban.hpp"
#include "import/sokoban_board.hpp"
#include "model/level_edits.hpp"
#include "model/mentions.hpp"
#include "model/painting.hpp"

#include <fmt/core.h>

namespace tumblewick::editor {
namespace {

/// A scrap of a board need not be a puzzle that can be played, as a file's must.
std::optional<Level> scrapOfBoard(const std::string& text, const Path& source) {
    Rows rows;
    CellBudget budget(source.string());
    for (const std::string_view line : split(text, '\n')) {
        const std::optional<Rows> parsed = isBlank(line) ? Rows{""} : parseBoardLine(line, 1, budget);
        if (!parsed || isPastSizeLimit(rows)) {
            return std::nullopt;
        }
        rows.insert(rows.end(), parsed->begin(), parsed->end());
    }
    rows = trimmedBoard(std::move(rows));
    return rows.empty() || isPastSizeLimit(rows) ? std::nullopt
                                                 : std::optional(levelOf({.rows = rows}, source));
}

Level levelInText(const std::string& text, const Path& source) {
    if (trimmed(text).starts_with("<object")) {
        const bool isWrapped = trimmed(text).starts_with("<objects");
        return parseLevel("<level format=\"1\">" + (isWrapped ? text : "<objects>" + text + "</objects>") +
                              "</level>",
                          source);
    }
    if (isNativeFormat(text, source)) {
        return parseLevel(text, source);
    }
    Problems problems(source.string());
    if (holdsElementLines(text, *stockCatalog())) { // Only the objects, with no floor or hero.
        Level level = parseLevel(R"(<level format="1"><objects/></level>)", source);
        level.document.root.children.front().children = readElementLines(text, *stockCatalog(), problems);
        return level;
    }
    if (std::optional<Level> scrap = scrapOfBoard(text, source)) {
        return std::move(*scrap);
    }
    return importText(text, source, problems).level(0);
}

Clip clipWithin(const Contents& level, const Selection& selection, const CellBox& box) {
    const Placement toCorner = Placement().putting(box, {});
    Clip clip{.cells = Grid<std::int32_t>(std::max(box.width(), 1), std::max(box.height(), 1), Clip::noTile)};
    std::map<KeyNumber, std::int32_t> numbers;
    for (const Cell cell : selection.cells) {
        const Item& tile = level.tileAt(cell);
        if (isVoid(level, cell) || tile.element().findAttribute("type") == nullptr) {
            continue;
        }
        const auto [found, isNew] = numbers.emplace(level.keyAt(cell), clip.tiles.size());
        if (isNew) {
            clip.tiles.push_back(tile);
        }
        clip.cells[toCorner(cell)] = found->second;
    }
    for (const ObjectNumber number : selection.objects) {
        const Item& object = level.object(number);
        if (!object.cell() || box.contains(*object.cell())) {
            clip.objects.push_back(box.isEmpty() ? object : toCorner(object));
        }
    }
    return clip;
}

void growToHold(Document& document, const CellBox& cells) {
    const CellBox map = document.contents().box();
    const Margins growth{.east = std::max(cells.end.x - map.end.x, 0),
                         .south = std::max(cells.end.y - map.end.y, 0)};
    if (growth.east > 0 || growth.south > 0) {
        resize(document, growth);
    }
}

} // namespace

Clip clipOf(const Contents& level, const Selection& selection) {
    return clipWithin(level, selection, selection.bounds(level));
}

Clip parseClip(const std::string& text, const std::shared_ptr<const Catalog>& catalog, const Path& source) {
    const Contents level(levelInText(decodeText(text), source), catalog);
    Selection all = selectionIn(level, {}, level.box());
    CellBox box = all.bounds(level);
    const CellBox largest{{}, {limits::levelSide, limits::levelSide}};
    for (const auto& [number, object] : level.objects()) {
        all.objects.insert(number);
        const CellBox area = object->area().within(largest);
        box = area.isEmpty() ? box : box.including(area.first).including(area.end - Cell{1, 1});
    }
    return clipWithin(level, all, box);
}

std::string textOf(const Clip& clip, const std::shared_ptr<const Catalog>& catalog,
                   const std::string& title) {
    Document document(Contents(parseLevel("<level format=\"1\"/>", {}), catalog));
    document.setSetting(*findProperty(levelProperties(), "title"), title);
    paste(document, {}, {clip.tiles, clip.cells, {}}, {});
    for (const Item& object : clip.objects) {
        document.addObject(object);
    }
    return document.contents().text();
}

Clip turned(const Clip& clip, const Placement& turn) {
    const Placement placement = turn.putting(clip.cells.box(), {});
    const CellBox box = placement(clip.cells.box());
    Clip result{.cells = Grid<std::int32_t>(box.width(), box.height())};
    for (const Cell cell : clip.cells.cells()) {
        result.cells[placement(cell)] = clip.cells[cell];
    }
    std::ranges::transform(clip.tiles, std::back_inserter(result.tiles), placement);
    std::ranges::transform(clip.objects, std::back_inserter(result.objects), placement);
    return result;
}

Selection paste(Document& document, const Layers& layers, const Clip& clip, Cell topLeft) {
    const Contents& level = document.contents();
    const Placement shift{{std::max(topLeft.x, 0), std::max(topLeft.y, 0)}};
    growToHold(document, shift(clip.cells.box()));

    Selection pasted;
    std::vector<KeyNumber> keys;
    for (const Item& tile : clip.tiles) {
        keys.push_back(document.keyFor(tile));
    }
    for (const Cell cell : clip.cells.cells()) {
        const std::int32_t tile = clip.cells[cell];
        if (tile != Clip::noTile && layers.allows(clip.tiles[tile]) &&
            layers.allows(level.tileAt(shift(cell)))) {
            pasted.covered.tiles.emplace(shift(cell), level.keyAt(shift(cell)));
            document.setTile(shift(cell), keys[tile]);
            pasted.cells.insert(shift(cell));
        }
    }
    const Renaming names = freeIdsFor(clip.objects, level);
    for (const Item& object : clip.objects) {
        if (!layers.allows(object)) {
            continue;
        }
        const Item placed = renamedCopy(withRouteInside(shift(object), level.box()), names);
        const std::optional<ObjectNumber> number =
            placed.cell() ? placeObject(document, layers, placed) : document.addObject(placed);
        if (number) {
            pasted.objects.insert(*number);
        }
    }
    pasted.covered.objects = removedObjects(document);
    pasted.prune(level, layers);
    return pasted;
}

} // namespace tumblewick::editor
