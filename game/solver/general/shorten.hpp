#pragma once

#include "solver/general/world_search.hpp"

namespace tumblewick::general {

/// A win with no more moves, and usually far fewer. It returns its best so far when the effort runs out.
Route shortened(Quest& quest, Route route);

/// Without the turns and Uses that do nothing for it, which a search to the tick takes as a way of waiting.
Route withoutIdleInputs(const World& start, Route route);

} // namespace tumblewick::general
