#pragma once

#include "render/graphics.hpp"

namespace tumblewick {

/// The game's command line.
struct Options {
    std::string path; ///< A level, a pack or a collection to open.
    std::optional<std::string> moves;
    PixelSize size{1280, 720};
    Quality quality = Quality::Medium;
    std::string screenshot;
    int benchmarkFrames = 0;

    /// Whether it draws and exits, with nobody playing.
    bool isUnattended() const { return !screenshot.empty() || benchmarkFrames > 0; }
};

} // namespace tumblewick
