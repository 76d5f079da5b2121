#pragma once

#include "rules/view.hpp"

namespace tumblewick {

/// One sentence on why a lost level was lost.
std::string causeOfLoss(const View& view);

/// Where a hero died, if one did.
std::optional<Cell> placeOfLoss(const View& view);

} // namespace tumblewick
