#pragma once

#include "net/glimpse.hpp"
#include "net/told.hpp"

#include <deque>

namespace tumblewick::net {

/// Beats come in bursts, late or twice. This shows them one to a tick, a little behind the latest.
class Playout {
public:
    /// It tries to keep `cushion` beats in hand. All of this throws Breach.
    Playout(std::shared_ptr<const Stage> stage, const Beats& opening, int cushion);

    /// False if none was new.
    bool add(const Beats& beats);

    /// Moves on by a beat as a rule; by none or two to keep its distance.
    void step(std::vector<Event>& events);

    std::int64_t latestBeat() const { return m_shownBeat + std::ssize(m_waiting); }
    std::int64_t shownBeat() const { return m_shownBeat; }

    Sight latest() const { return m_reader.sightOf(m_reader.glimpseIn(m_latestBytes)); }
    const Sight& shown();

private:
    struct Waiting {
        std::string delta;
        std::vector<Event> events;
    };

    int beatsForThisTick();

    std::shared_ptr<const Stage> m_stage;
    GlimpseReader m_reader;
    int m_cushion;
    std::deque<Waiting> m_waiting;
    std::vector<Event> m_greeting;
    std::string m_latestBytes;
    std::string m_shownBytes;
    std::int64_t m_shownBeat;
    std::optional<Sight> m_shown; ///< Made from those bytes when it is asked for.
    std::int64_t m_ticks = 0;
    std::int64_t m_leastInHand = 0; ///< Lately.
    std::int64_t m_surplus = 0;
};

} // namespace tumblewick::net
