#pragma once

#include "audio/mixer.hpp"
#include "rules/frame.hpp"

namespace tumblewick {

struct Cue {
    Path file;
    std::optional<Cell> cell; ///< Empty for a sound that has no place in the level.
    float pitchSpread = 0;    ///< How far its pitch may stray, as a fraction.
    bool isFanfare = false;   ///< The music makes way for it.
    Tuning tuning;
    const Event* event = nullptr; ///< In the frame; null for the sound of an undo or the like.
};

/// The sounds of one frame. Each plays once however many pieces make it, from the one nearest the hero.
std::vector<Cue> cuesOf(const Frame& frame);

/// The rain, and the loudest of the sounds that elements make all the time.
std::vector<Loop> loopsOf(const View& view);

inline Spot spotOf(Cell cell) {
    return {static_cast<float>(cell.x), static_cast<float>(cell.y)};
}

/// The level's track. Nothing if it asks for no music.
std::optional<Path> musicOf(const Blueprint& level);

} // namespace tumblewick
