#include "model/contents.hpp"

#include "base/encoding.hpp"
#include "base/hash.hpp"
#include "base/random.hpp"
#include "level/heights.hpp"

#include <fmt/core.h>

#include <utility>

namespace tumblewick::editor {
namespace {

const xml::Node& tilesOf(const Level& level) {
    static const xml::Node none = xml::element("tiles");
    const xml::Node* tiles = level.document.root.findChild("tiles");
    return tiles == nullptr ? none : *tiles;
}

/// The game's own reading, which enforces the limits and settles the size of the map.
Blueprint bareBlueprint(const Level& level, std::shared_ptr<const Catalog> catalog) {
    Problems reportedByChecks(level.file.string());
    Blueprint blueprint = makeBlueprint(level, std::move(catalog), reportedByChecks);
    blueprint.tiles.clear();
    blueprint.objects.clear();
    blueprint.solutions.clear();
    return blueprint;
}

/// Refuses what a map cannot hold, since saving would lose it.
Grid<KeyNumber> readCells(const Level& level, const TileKeys& keys, const CellBox& box) {
    const xml::Node& tiles = tilesOf(level);
    for (const xml::Node& section : level.document.root.children) {
        if (section.isElement("tiles") && &section != &tiles) {
            throw InputError(level.file.string(), section.line, "a level has only one <tiles>");
        }
    }
    Grid<KeyNumber> cells(box.width(), box.height(), TileKeys::blank);
    const std::vector<std::string> rows = rowTexts(tiles);
    int y = 0;
    for (const xml::Node& row : tiles.children) {
        if (!row.isElement("row")) {
            continue;
        }
        const std::u32string symbols = toCodePoints(rows[y]);
        for (int x = 0; x < std::ssize(symbols); ++x) {
            if (symbols[x] == U'\n') {
                throw InputError(level.file.string(), row.line,
                                 "a <row> holds one line; give each line a <row> of its own");
            }
            if (cells.contains({x, y})) {
                cells[{x, y}] = keys.keyOfSymbol(symbols[x]);
            } else if (symbols[x] != U' ') {
                throw InputError(level.file.string(), row.line,
                                 fmt::format("this row does not fit the {} x {} cells that <tiles> gives",
                                             box.width(), box.height()));
            }
        }
        ++y;
    }
    return cells;
}

std::uint64_t hashOfTile(Cell cell, KeyNumber key) {
    const auto place = static_cast<std::uint64_t>(cell.y << 16U) + static_cast<std::uint64_t>(cell.x);
    return Random{(static_cast<std::uint64_t>(key) << 32U) + place}.next();
}

} // namespace

Contents::Contents(const Level& level, std::shared_ptr<const Catalog> catalog)
    : m_keys(tilesOf(level), *catalog), m_terrain(bareBlueprint(level, std::move(catalog))) {
    m_opened = std::make_shared<const Opened>(Opened{level.document, readCells(level, m_keys, box())});
    describeNewKeys();
    MapChange map{m_opened->cells};
    exchange(map);
    for (const Property& property : levelProperties()) {
        m_settings[property.name] = writtenValue(level.document.root, property.name);
    }
    for (const xml::Node& section : level.document.root.children) {
        if (section.isElement("solution")) {
            m_solutions.push_back(section);
        }
        for (const xml::Node& child : section.children) {
            if (section.isElement("objects") && child.isElement("object")) {
                ObjectChange added{static_cast<ObjectNumber>(m_objects.size()),
                                   std::make_shared<const Item>(child, *m_terrain.catalog)};
                exchange(added);
            }
        }
    }
}

std::vector<ObjectNumber> Contents::objectsIn(const CellBox& cells) const {
    std::vector<ObjectNumber> numbers;
    for (std::int32_t y = cells.first.y; y < cells.end.y; ++y) {
        const std::tuple end(y, cells.end.x, 0);
        auto entry = m_objectsByCell.lower_bound({y, cells.first.x, 0});
        for (; entry != m_objectsByCell.end() && *entry < end; ++entry) {
            numbers.push_back(std::get<2>(*entry));
        }
    }
    return numbers;
}

std::vector<ObjectNumber> Contents::objectsOver(const CellBox& cells) const {
    std::vector<ObjectNumber> numbers = objectsIn(cells);
    for (const ObjectNumber number : m_areas) {
        const Item& area = object(number);
        if (!area.area().within(cells).isEmpty() && !cells.contains(*area.cell())) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

std::string Contents::setting(std::string_view name) const {
    const Property& property = *findProperty(levelProperties(), name);
    const std::string written = m_settings.find(name)->second.value_or(toText(property.fallback));
    const std::optional<Value> value = parseValue(property, written);
    return value ? toText(*value) : written;
}

std::uint64_t Contents::fingerprint() const {
    std::string rest = fmt::format("{} {} {}", m_tileSum, m_objectSum, m_solutions.size());
    for (const auto& [name, value] : m_settings) {
        rest += '\0' + setting(name);
    }
    return hashBytes(rest);
}

void Contents::apply(Change& change) {
    std::visit([this](auto& kind) { exchange(kind); }, change);
}

void Contents::exchange(TileChange& change) {
    KeyNumber& key = m_terrain.cells[change.cell];
    m_tileSum += hashOfTile(change.cell, change.key) - hashOfTile(change.cell, key);
    std::swap(key, change.key);
    updateHeightsAround(m_terrain, change.cell);
}

void Contents::exchange(ObjectChange& change) {
    const Object wanted = std::exchange(change.object, nullptr);
    if (const auto found = m_objects.find(change.number); found != m_objects.end()) {
        change.object = found->second;
        m_objectSum -= change.object->hash();
        if (const std::optional<Cell> cell = change.object->cell()) {
            m_objectsByCell.erase({cell->y, cell->x, change.number});
        }
        m_areas.erase(change.number);
        m_objects.erase(found);
    }
    if (wanted) {
        m_objects.emplace(change.number, wanted);
        m_objectSum += wanted->hash();
        if (wanted->canSpread() || wanted->isBoard()) {
            m_areas.insert(change.number);
        }
        if (const std::optional<Cell> cell = wanted->cell()) {
            m_objectsByCell.emplace(cell->y, cell->x, change.number);
        }
    }
}

void Contents::exchange(SettingChange& change) {
    std::swap(m_settings.at(change.name), change.value);
    readSettings();
}

void Contents::exchange(MapChange& change) {
    std::swap(m_terrain.cells, change.cells);
    m_terrain.heights = heightsOf(m_terrain);
    m_tileSum = 0;
    for (const Cell cell : m_terrain.cells.cells()) {
        m_tileSum += hashOfTile(cell, keyAt(cell));
    }
}

void Contents::readSettings() {
    for (const Property& property : levelProperties()) {
        m_terrain.settings.set(property.name,
                               parseValue(property, setting(property.name)).value_or(property.fallback));
    }
}

KeyNumber Contents::keyFor(const Item& tile) {
    const KeyNumber key = m_keys.keyFor(tile);
    describeNewKeys();
    return key;
}

void Contents::describeNewKeys() {
    for (auto key = static_cast<KeyNumber>(m_terrain.tiles.size()); key < m_keys.size(); ++key) {
        m_terrain.tiles.push_back(m_keys[m_keys[key].type() == nullptr ? TileKeys::blank : key].piece());
    }
}

void Contents::rehome(const Homes& homes) {
    const std::shared_ptr<const Catalog> earlier = std::exchange(m_terrain.catalog, catalogFor(homes));
    m_terrain.homes = homes;
    if (catalog() == earlier) {
        return;
    }
    m_keys.reread(*catalog());
    m_terrain.tiles.clear();
    describeNewKeys();
    m_terrain.heights = heightsOf(m_terrain);
    for (const auto& [number, object] : std::map(m_objects)) {
        ObjectChange reread{number, std::make_shared<const Item>(object->under(*catalog()))};
        exchange(reread);
    }
}

void Contents::truncateKeys(KeyNumber count) {
    m_keys.truncate(count);
    m_terrain.tiles.resize(count);
}

} // namespace tumblewick::editor
