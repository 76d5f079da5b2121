#pragma once

#include "level/level.hpp"

namespace tumblewick::editor {

/// A world's map to start from: a lawn with a winding road, and on it a travelpoint to each of these levels.
Level plainMap(const std::string& title, const std::vector<std::string>& levels);

} // namespace tumblewick::editor
