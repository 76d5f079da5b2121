#pragma once

#include "app/screens/level_status.hpp"

namespace tumblewick {

/// Plays a level that has yet to be solved. For one that has been, shows its records and what can be done
/// with it.
void chooseLevel(Shell& shell, const LevelStatus& status, const std::string& title);

} // namespace tumblewick
