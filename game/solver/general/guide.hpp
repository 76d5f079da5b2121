#pragma once

#include "solver/general/nature.hpp"

namespace tumblewick::general {

/// A world as a player would size it up. Only the order of a search depends on it.
struct Outline {
    /// Hashes of the facts that make the puzzle's situation: where each box is, what has been collected or
    /// switched, which part of the map each hero is in. They are sorted, and leave out all that is only
    /// timing.
    std::vector<std::uint64_t> facts;

    std::uint64_t situation = 0; ///< Their sum.
    std::array<Cell, allHeroes.size()> heroes{};
    std::int32_t tasksLeft = 0;   ///< Coins, goals and heroes, less the boxes on switches or made bridges.
    std::int32_t wastedBoxes = 0; ///< Pushed to where they can be of no more use.
};

/// What can be read off the map, for steering a search.
class Guide {
public:
    Guide(const World& start, const Nature& nature);

    void sizeUp(const World& world, Outline& outline) const;

private:
    void addMovers(const World& world, Outline& outline) const;
    void addFittings(const World& world, Outline& outline) const;

    const Nature& m_nature;
    State m_start;
    Grid<std::int32_t> m_zones; ///< Ground that no gate, door or cliff divides.
    Grid<bool> m_useful;        ///< For a box.
};

} // namespace tumblewick::general
