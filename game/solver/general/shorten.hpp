#pragma once

#include "solver/general/world_search.hpp"

namespace tumblewick::general {

/// A win with no more moves, and usually far fewer. It returns its best so far when the effort runs out.
Route shortened(Quest& quest, Route route);

} // namespace tumblewick::general
