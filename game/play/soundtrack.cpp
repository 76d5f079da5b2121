#include "play/soundtrack.hpp"

#include "level/sounds.hpp"
#include "play/cues.hpp"

namespace tumblewick {
namespace {

constexpr float fanfareSeconds = 2.2F;
constexpr float knockPitchSpread = 0.25F;

} // namespace

void playSounds(Mixer& mixer, const Frame& frame, Spot listener, const std::vector<Spot>& landings) {
    mixer.listenFrom(listener);
    mixer.keepLooping(loopsOf(frame.current));
    for (const Cue& cue : cuesOf(frame)) {
        mixer.play(cue.file, cue.cell ? std::optional(spotOf(*cue.cell)) : std::nullopt, cue.pitchSpread,
                   cue.tuning);
        if (cue.isFanfare) {
            mixer.duckMusic(fanfareSeconds);
        }
    }
    for (const Spot landing : landings) {
        mixer.play(stockSound("knock.ogg"), landing, knockPitchSpread);
    }
}

} // namespace tumblewick
