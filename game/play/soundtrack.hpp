#pragma once

#include "audio/mixer.hpp"
#include "rules/frame.hpp"

namespace tumblewick {

/// Plays one frame's cues and loops as heard from above `listener`, and a knock for each landing of debris.
void playSounds(Mixer& mixer, const Frame& frame, Spot listener, const std::vector<Spot>& landings);

} // namespace tumblewick
