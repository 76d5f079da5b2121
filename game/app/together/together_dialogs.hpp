#pragma once

#include "app/screen.hpp"

namespace tumblewick {

/// Asks whether to play at one screen, to host or to join, and then for what that needs.
void openTogether(Shell& shell);

} // namespace tumblewick
