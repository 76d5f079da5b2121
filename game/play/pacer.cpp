#include "play/pacer.hpp"

#include <utility>

namespace tumblewick {

Pacer::Pacer(const World& world) {
    jumpTo(world, Jump::None);
}

void Pacer::run(History& history, double seconds, const InputSource& nextInputs) {
    m_frame.events = std::exchange(m_pendingReport.events, {});
    m_frame.deeds = std::exchange(m_pendingReport.deeds, {});
    m_frame.jump = std::exchange(m_pendingJump, Jump::None);
    const int ticks = m_clock.advance(seconds);
    for (int ticksLeft = ticks; ticksLeft > 0; --ticksLeft) {
        if (ticksLeft == 1) {
            m_frame.previous = viewOf(history.world());
        }
        const std::optional<std::vector<Input>> inputs = nextInputs();
        m_isStill = !inputs;
        if (m_isStill) {
            m_clock.reset();
            break;
        }
        const TickReport& report = history.advance(*inputs);
        m_frame.events.insert(m_frame.events.end(), report.events.begin(), report.events.end());
        m_frame.deeds.insert(m_frame.deeds.end(), report.deeds.begin(), report.deeds.end());
        if (report.jump != Jump::None) {
            jumpTo(history.world(), Jump::None);
            m_frame.jump = report.jump;
            break;
        }
    }
    if (ticks > 0) {
        m_frame.current = viewOf(history.world());
    }
    m_frame.blend = m_isStill ? 1 : m_clock.partOfTick();
}

void Pacer::jumpTo(const World& world, Jump jump) {
    m_frame.previous = std::exchange(m_frame.current, viewOf(world));
    if (jump != Jump::Rewind) {
        m_frame.previous = m_frame.current;
    }
    m_pendingJump = jump;
    m_clock.reset();
    m_isStill = true;
}

} // namespace tumblewick
