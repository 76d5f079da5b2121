#pragma once

#include "support/sketch.hpp"

namespace tumblewick {

/// A square yard with this many monsters of three kinds and this many boxes, evenly spread, and the hero safe
/// in a pen of two cells in the middle.
inline Sketch yardOf(std::int64_t side, std::int64_t monsters, std::int64_t boxes = 0) {
    Sketch sketch{std::vector<std::string>(side, std::string(side, '.'))};
    const std::int64_t middle = side / 2;
    sketch.rows[middle - 1].replace(middle - 1, 4, "####");
    sketch.rows[middle].replace(middle - 1, 4, "#@.#");
    sketch.rows[middle + 1].replace(middle - 1, 4, "####");
    sketch.settings = "endless='true'";
    std::vector<char*> free;
    for (std::string& row : sketch.rows) {
        for (char& cell : row) {
            if (cell == '.' && &cell != &sketch.rows[middle][middle + 1]) {
                free.push_back(&cell);
            }
        }
    }
    const std::int64_t count = monsters + boxes;
    for (std::int64_t number = 0; number < count; ++number) {
        const bool isBox = (number + 1) * boxes / count > number * boxes / count;
        *free[number * std::ssize(free) / count] = isBox ? 'w' : std::string_view("rhz").at(number % 3);
    }
    return sketch;
}

/// With a panel called "notice", for whose button a press waits in vain.
inline Sketch withShutPanel(Sketch sketch) {
    sketch.objects += R"(<object type="panel" id="notice" visible="false"><button label="OK"/></object>)";
    return sketch;
}

} // namespace tumblewick
