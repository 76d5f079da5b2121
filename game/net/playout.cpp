#include "net/playout.hpp"

#include "net/delta.hpp"

namespace tumblewick::net {

Playout::Playout(std::shared_ptr<const Stage> stage, const Beats& opening, int cushion)
    : m_stage(stage), m_reader(std::move(stage)), m_cushion(cushion) {
    constexpr std::int64_t lastBeat = std::int64_t{1} << 50U;
    require(opening.first >= 0 && opening.first < lastBeat, "a malformed opening");
    m_shownBeat = opening.first - 1;
    require(add(opening), "an empty opening");
    applyDelta(m_waiting.front().delta, m_shownBytes);
    m_greeting = std::move(m_waiting.front().events);
    m_waiting.pop_front();
    ++m_shownBeat;
}

bool Playout::add(const Beats& beats) {
    constexpr std::size_t mostWaiting = 10'000;
    require(beats.first >= 0, "a malformed message");
    if (beats.first > latestBeat() + 1) { // It has overtaken a sure one.
        return false;
    }
    std::vector<Beat> all;
    readWhole(unpacked(beats.packed), all);
    const std::int64_t before = latestBeat();
    for (Beat& beat : all | std::views::drop(before + 1 - beats.first)) {
        require(m_waiting.size() < mostWaiting, "too much at once");
        applyDelta(beat.delta, m_latestBytes);
        Waiting& added = m_waiting.emplace_back(Waiting{std::move(beat.delta)});
        for (const Told& told : beat.events) {
            added.events.push_back(eventOf(told, *m_stage));
        }
    }
    return latestBeat() > before;
}

int Playout::beatsForThisTick() {
    constexpr std::int64_t ticksToJudge = 200;
    constexpr std::int64_t ticksBetweenNudges = 8;
    const std::int64_t inHand = std::ssize(m_waiting);
    m_leastInHand = std::min(m_leastInHand, inHand);
    if (++m_ticks % ticksToJudge == 0) {
        m_surplus = std::exchange(m_leastInHand, inHand) - m_cushion - 1;
    }
    if (m_ticks % ticksBetweenNudges != 0) {
        return 1;
    }
    if (inHand <= m_cushion) {
        return 0;
    }
    return m_surplus-- > 0 ? 2 : 1;
}

void Playout::step(std::vector<Event>& events) {
    constexpr std::int64_t hopeless = 100;
    std::ranges::move(std::exchange(m_greeting, {}), std::back_inserter(events));
    // After a stall, what was missed is passed over in silence.
    const bool skips = std::ssize(m_waiting) > hopeless;
    std::int64_t count = skips ? std::ssize(m_waiting) - m_cushion : beatsForThisTick();
    for (; count > 0 && !m_waiting.empty(); --count) {
        applyDelta(m_waiting.front().delta, m_shownBytes);
        if (!skips) {
            std::ranges::move(m_waiting.front().events, std::back_inserter(events));
        }
        m_waiting.pop_front();
        m_shown.reset();
        ++m_shownBeat;
    }
}

const Sight& Playout::shown() {
    if (!m_shown) {
        m_shown = m_reader.sightOf(m_reader.glimpseIn(m_shownBytes));
    }
    return *m_shown;
}

} // namespace tumblewick::net
