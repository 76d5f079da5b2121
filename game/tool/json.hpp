#pragma once

#include "models/shape.hpp"
#include "rules/history.hpp"

namespace tumblewick {

/// What `tumblewick-tool run` prints. Scripts rely on its names, so they may be added to but never changed.
std::string worldJson(const History& history);

/// What `tumblewick-tool pieces` prints, under the same promise.
std::string catalogJson(const Catalog& catalog);

std::string modelJson(const models::Report& report);

} // namespace tumblewick
