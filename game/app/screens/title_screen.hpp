#pragma once

#include "app/screen.hpp"

namespace tumblewick {

std::unique_ptr<Screen> makeTitleScreen(Shell& shell);

} // namespace tumblewick
