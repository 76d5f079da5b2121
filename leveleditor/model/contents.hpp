#pragma once

#include "level/blueprint.hpp"
#include "model/tile_keys.hpp"

#include <set>

namespace tumblewick::editor {

/// Objects are saved in the order of their numbers. The n-th of a file has the number n.
using ObjectNumber = std::int32_t;
using Object = std::shared_ptr<const Item>;

// The four ways in which a level can change. Each holds the value to swap with the level's, so doing and
// undoing are one routine.

struct TileChange {
    Cell cell;
    KeyNumber key = TileKeys::blank;
};

struct ObjectChange {
    ObjectNumber number = 0;
    Object object; ///< Null for none.
};

struct SettingChange {
    std::string name;
    std::optional<std::string> value;
};

struct MapChange {
    Grid<KeyNumber> cells;
};

using Change = std::variant<TileChange, ObjectChange, SettingChange, MapChange>;

/// A level in the form that edits need: a change costs the same whatever the size of the level. It is a
/// value, and a copy can go to another thread.
class Contents {
public:
    /// Keeps whatever it does not understand. Throws InputError past a limit, or if the rows do not form a
    /// map.
    Contents(const Level& level, std::shared_ptr<const Catalog> catalog);

    /// The level to save. All that was not edited is as it was opened.
    xml::Document document() const;
    std::string text() const;

    const std::shared_ptr<const Catalog>& catalog() const { return m_terrain.catalog; }

    const Homes& homes() const { return m_terrain.homes; }

    /// The settings and tiles, with no objects. A tile of an unknown type is void here.
    const Blueprint& terrain() const { return m_terrain; }

    CellBox box() const { return m_terrain.cells.box(); }
    const TileKeys& keys() const { return m_keys; }
    KeyNumber keyAt(Cell cell) const { return m_terrain.cells[cell]; }
    const Item& tileAt(Cell cell) const { return m_keys[keyAt(cell)]; }

    const std::map<ObjectNumber, Object>& objects() const { return m_objects; }
    const Item& object(ObjectNumber number) const { return *m_objects.at(number); }
    std::vector<ObjectNumber> objectsIn(const CellBox& cells) const;

    /// Likewise, with those whose areas only reach into the cells.
    std::vector<ObjectNumber> objectsOver(const CellBox& cells) const;

    std::vector<ObjectNumber> objectsAt(Cell cell) const { return objectsIn(CellBox::around(cell, 0)); }

    /// The objects that can cover more than one cell: those that spread, and boards.
    const std::set<ObjectNumber>& areas() const { return m_areas; }

    /// As written, or else the default. See levelProperties().
    std::string setting(std::string_view name) const;

    const std::vector<xml::Node>& solutions() const { return m_solutions; }

    /// Levels with different fingerprints save differently. Keeping it costs nothing like a save.
    std::uint64_t fingerprint() const;

    // For Document:
    void apply(Change& change);
    KeyNumber keyFor(const Item& tile);
    void truncateKeys(KeyNumber count);
    void rehome(const Homes& homes);
    void setSolutions(std::vector<xml::Node> solutions) { m_solutions = std::move(solutions); }

private:
    struct Opened {
        xml::Document document;
        Grid<KeyNumber> cells;
    };

    void exchange(TileChange& change);
    void exchange(ObjectChange& change);
    void exchange(SettingChange& change);
    void exchange(MapChange& change);
    void describeNewKeys();
    void readSettings();
    void writeTiles(xml::Node& root) const;
    void writeObjects(xml::Node& root) const;

    std::shared_ptr<const Opened> m_opened;
    TileKeys m_keys;
    Blueprint m_terrain;
    std::map<std::string, std::optional<std::string>, std::less<>> m_settings;
    std::map<ObjectNumber, Object> m_objects;
    std::set<std::tuple<std::int32_t, std::int32_t, ObjectNumber>> m_objectsByCell; ///< y, x, number.
    std::set<ObjectNumber> m_areas;
    std::vector<xml::Node> m_solutions;
    std::uint64_t m_tileSum = 0;
    std::uint64_t m_objectSum = 0;
};

} // namespace tumblewick::editor
