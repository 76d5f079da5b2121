#pragma once

#include "play/tick_clock.hpp"
#include "rules/frame.hpp"
#include "rules/history.hpp"

#include <functional>

namespace tumblewick {

/// Turns real time into ticks, and ticks into frames.
class Pacer {
public:
    /// Asked once before each tick. Nothing means that time stands still.
    using InputSource = std::function<std::optional<std::vector<Input>>()>;

    explicit Pacer(const World& world);

    /// Starts the next frame, and runs the ticks that fall due in these seconds.
    void run(History& history, double seconds, const InputSource& nextInputs);

    /// Call after changing the world by any other means. The next frame then carries the jump.
    void jumpTo(const World& world, Jump jump);

    /// Gives the next frame what an undo, a restart or the start has reported.
    void add(const TickReport& report) { m_pendingReport = report; }

    /// Adds to the present frame what the player is doing at a card table, and the sounds of that.
    void show(const CardGrip& grip, const std::vector<Event>& events) {
        m_frame.grip = grip;
        m_frame.events.insert(m_frame.events.end(), events.begin(), events.end());
    }

    const Frame& frame() const { return m_frame; }

private:
    Frame m_frame;
    Jump m_pendingJump = Jump::None;
    TickReport m_pendingReport;
    TickClock m_clock;
    bool m_isStill = true; ///< No tick is under way, so the picture shows the current view as it is.
};

} // namespace tumblewick
