#pragma once

#include "level/interfaces.hpp"
#include "rules/world.hpp"

// The search over the real rules. docs/solver.md describes the method.
namespace tumblewick::general {

/// What a search may take for granted about a level. Whatever is not known to be harmless counts as
/// mattering.
struct Nature {
    explicit Nature(const Stage& stage);

    /// Whether an action that does more than show or sound has such a reference.
    bool reads(Reading reading) const { return readings.contains(reading); }

    std::set<Reading> readings;
    std::set<std::int32_t> readObjects;
    std::vector<std::int32_t> cycles; ///< Of what keeps time by the level's ticks.
    int heroCount = 0;

    /// Nothing moves or changes but by a hero's own step, so waiting and the order of boxes cannot matter.
    bool isTurnBased = false;

    /// Whether anything could be gained by giving two heroes, or two panels, their inputs at once.
    bool rewardsOverlap = false;

    bool boxFacingMatters = false;

    /// For each mover, the first that no rule can tell from it but by their order; none if it is not such a
    /// box.
    std::vector<std::int32_t> kinds;
};

} // namespace tumblewick::general
