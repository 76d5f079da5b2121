#pragma once

#include "app/options.hpp"
#include "play/journey.hpp"
#include "solver/route.hpp"

namespace tumblewick {

/// What the command line opens, read before there is a window so that bad input is reported at once.
struct Opening {
    LevelSets stockSets;
    std::shared_ptr<const LevelSet> set; ///< Null: the title screen.
    std::optional<Outing> outing;        ///< Its first level, if the command line says how that stands.
    std::optional<Route> route;          ///< For that to follow.
};

/// A level at its start, and the way through it.
struct Demonstration {
    Outing outing;
    Route route;
};

/// By its first stored solution. With none, time simply runs. Throws InputError.
Demonstration demonstrationOf(const std::shared_ptr<const LevelSet>& set, std::size_t number);

/// Throws InputError.
Opening prepareOpening(const Options& options);

/// One of the stock sets, or else newly read. Throws InputError.
std::shared_ptr<const LevelSet> setAt(const Path& path, const LevelSets& stockSets);

std::uint64_t freshSeed();

} // namespace tumblewick
