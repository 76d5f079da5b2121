#pragma once

#include "app/options.hpp"
#include "app/progress.hpp"
#include "rules/history.hpp"

namespace tumblewick {

/// What the command line opens, read before there is a window so that bad input is reported at once.
struct Opening {
    LevelSets sets;
    std::optional<LevelChoice> level; ///< Nothing: the title screen.
    std::optional<History> history;   ///< Nothing: that set's level list.
};

/// Throws InputError.
Opening prepareOpening(const Options& options);

/// Writes the level's lesser problems to standard error. Throws InputError if it cannot be played.
History startLevel(const LevelSet& set, std::size_t number, std::uint64_t seed);

std::uint64_t freshSeed();

} // namespace tumblewick
