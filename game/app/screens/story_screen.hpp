#pragma once

#include "app/screen.hpp"

namespace tumblewick {

struct Telling {
    std::shared_ptr<const LevelSet> set;
    std::vector<StoryPanel> panels;
    bool endsWithCredits = false;
    std::function<void()> afterwards; ///< Whether it was read or skipped.
};

std::unique_ptr<Screen> makeStoryScreen(Shell& shell, Telling telling);

} // namespace tumblewick
