#pragma once

#include <string>
#include <vector>

namespace tumblewick {

/// A level file as the Wonderland games would have saved it. Its signs say "s1", "s2" and so on.
struct ClassicSketch {
    int version = 6;
    bool hasId = true; ///< Only the first two versions can be without.
    std::string title = "Level";
    std::string custom; ///< The folder of each kind of the player's own content.
    int seconds = 300;
    int style = 2;
    int background = 0;
    int music = 1;
    int width = 0; ///< 0 for a single row.
    std::vector<int> tiles{100, 100};
    std::vector<int> objects{1, 0};
    std::string firstSign = "s1";

    std::string bytes() const;
};

} // namespace tumblewick
