#pragma once

#include "base/files.hpp"
#include "base/grid.hpp"

namespace tumblewick {

/// A level file of the Wonderland games, of any of their six versions. Its codes are those of the last.
struct ClassicFile {
    int version = 1;
    std::string title;  ///< This and the signs are UTF-8, with line ends.
    std::string houses; ///< This and the next three are names of folders; empty where none is used.
    std::string models;
    std::string textures;
    std::string backgrounds;
    std::int32_t seconds = 0;
    std::int32_t style = 0;
    std::int32_t background = 0;
    std::int32_t music = 0;
    Grid<std::int32_t> tiles;
    Grid<std::int32_t> objects;
    std::vector<std::string> signs;
};

/// By how it starts, or else by its ending.
bool isClassicFile(const Path& file);

bool hasClassicEnding(const Path& file);

/// Throws InputError, also if it is cut short.
ClassicFile readClassicFile(std::string_view bytes, const std::string& file);

} // namespace tumblewick
