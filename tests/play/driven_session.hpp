#pragma once

#include "play/session.hpp"

namespace tumblewick {

/// A session whose keys and clock a test works.
struct DrivenSession : Session {
    using Session::Session;

    void tap(Control control) {
        press(control);
        release(control);
    }

    /// With a frame for each.
    void pass(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            update(0.01);
        }
    }
};

} // namespace tumblewick
