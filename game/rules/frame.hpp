#pragma once

#include "level/felt.hpp"
#include "rules/tick.hpp"
#include "rules/view.hpp"

namespace tumblewick {

/// All that drawing and sound get for one picture.
struct Frame {
    View previous; ///< One tick before `current`, or the same after a jump; later, during a rewind.
    View current;
    float blend = 1;           ///< How far the picture is from `previous` to `current`.
    std::vector<Event> events; ///< Since the last frame.
    std::vector<Deed> deeds;   ///< Likewise.
    Jump jump = Jump::None;
    CardGrip grip; ///< At the card table in use.
};

} // namespace tumblewick
