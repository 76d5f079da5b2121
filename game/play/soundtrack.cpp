#include "play/soundtrack.hpp"

#include "level/sounds.hpp"
#include "play/cues.hpp"

namespace tumblewick {
namespace {

constexpr float fanfareSeconds = 2.2F;

std::optional<Spot> spotOf(std::optional<Cell> cell) {
    if (!cell) {
        return std::nullopt;
    }
    return Spot{static_cast<float>(cell->x), static_cast<float>(cell->y)};
}

std::vector<Loop> loopsOf(const View& view) {
    std::vector<Loop> loops;
    if (view.hasWeather("rain")) {
        loops.push_back({.key = none, .file = stockSound("rain.ogg")});
    }
    return loops;
}

} // namespace

void playSounds(Mixer& mixer, const Frame& frame, Spot listener, const std::vector<Spot>& landings) {
    mixer.listenFrom(listener);
    mixer.keepLooping(loopsOf(frame.current));
    for (const Cue& cue : cuesOf(frame)) {
        mixer.play(cue.file, spotOf(cue.cell), cue.pitchSpread);
        if (cue.isFanfare) {
            mixer.duckMusic(fanfareSeconds);
        }
    }
    for (const Spot landing : landings) {
        mixer.play(stockSound("knock.ogg"), landing, 0.25F);
    }
}

} // namespace tumblewick
