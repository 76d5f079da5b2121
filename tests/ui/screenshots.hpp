#pragma once

#include "app/game.hpp"
#include "support/scratch_folder.hpp"

namespace tumblewick {

/// Draws a frame, and reads it back.
inline Pixels screenshotOf(Game& game) {
    const ScratchFolder folder;
    game.draw();
    game.graphics().saveScreenshot(folder / "picture.png");
    return readPixels(folder / "picture.png");
}

inline int redAt(const Pixels& pixels, Cell pixel) {
    return pixels.bytes.at(std::size_t{4} * ((pixel.y * pixels.size.width) + pixel.x));
}

} // namespace tumblewick
