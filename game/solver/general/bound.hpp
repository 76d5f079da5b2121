#pragma once

#include "rules/world.hpp"

namespace tumblewick::general {

/// What is certain of a world without any search. Proofs rest on it, so wherever a level has something that
/// it does not understand, it says nothing.
class Bound {
public:
    explicit Bound(const World& start);

    /// No win takes fewer moves from here. Nothing if there is no win.
    std::optional<std::int32_t> fewestMovesLeft(const World& world) const;

private:
    bool hasTooFewCrates(const World& world) const;

    bool m_hasWayToWin = false;
    std::optional<Grid<std::int32_t>> m_movesToExit; ///< If the heroes must walk out.
    std::optional<Grid<bool>> m_leadsToGoal;         ///< If the crates that are there must be pushed home.
    std::int32_t m_cellsToCover = 0;
};

} // namespace tumblewick::general
