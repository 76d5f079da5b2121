#pragma once

#include "rules/stage.hpp"

namespace tumblewick {

/// The board with its title, its author and the first stored solution that wins. Nothing, with errors in
/// `problems`, if the level holds anything that Sokoban does not have.
std::optional<std::string> exportXsb(const std::shared_ptr<const Stage>& stage, Problems& problems);

} // namespace tumblewick
