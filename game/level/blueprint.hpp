#pragma once

#include "level/inventory.hpp"
#include "level/level.hpp"
#include "level/piece.hpp"

namespace tumblewick {

struct Solution {
    std::string moves;
    std::uint64_t seed = 0;
    bool perfect = false;
    int line = 0;
    Arrival arrival;

    /// One that travel began elsewhere says nothing about a win from the start.
    bool isFromStart() const { return !arrival.start && arrival.inventory.empty(); }
};

struct Wiring;

/// A level with every name looked up and every value typed: what checks, rules and drawing start from.
struct Blueprint {
    std::shared_ptr<const Catalog> catalog; ///< Keeps the pieces' types alive.
    Path file;
    Homes homes;
    int line = 0;
    std::shared_ptr<const std::string> source; ///< The file's text, for columns in messages. It may be null.
    Values settings;                           ///< See levelProperties().
    std::vector<Piece> tiles;                  ///< The blank tile, then one for each key.
    Grid<std::int32_t> cells;                  ///< Indexes into `tiles`.
    Grid<std::int16_t> heights;                ///< See heightsOf().
    std::vector<Piece> objects;
    std::vector<Solution> solutions;
    std::shared_ptr<const Wiring> wiring; ///< Null until checkLevel has read the actions.
    std::vector<Problem> notices; ///< Of what checkLevel found, those that explain what a player will see.

    const Piece& tileAt(Cell cell) const { return tiles[cells[cell]]; }

    /// One of each piece that its tiles and objects can make or become.
    std::vector<Piece> byProducts() const;

    /// A card table is followed by its parts.
    void add(Piece object);

    /// The level's title, or failing that its file's name.
    std::string title() const;
};

/// Leaves out each piece that it cannot read, with a fatal problem. Throws InputError past a limit.
Blueprint makeBlueprint(const Level& level, std::shared_ptr<const Catalog> catalog, Problems& problems);

} // namespace tumblewick
