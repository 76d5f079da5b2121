#pragma once

#include "app/screen.hpp"

namespace tumblewick {

/// Lets the player choose, add, rename and remove profiles.
void openProfiles(Shell& shell);

} // namespace tumblewick
