#pragma once

#include "app/screen.hpp"

namespace tumblewick {

/// Every change takes effect and is saved at once.
void openSettings(Shell& shell);

} // namespace tumblewick
