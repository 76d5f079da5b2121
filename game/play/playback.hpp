#pragma once

#include "play/pacer.hpp"
#include "solver/route.hpp"

namespace tumblewick {

/// Shows a stored solution or a replay at the speed of play.
class Playback {
public:
    /// Throws InputError if the moves cannot be read.
    Playback(const std::shared_ptr<const Stage>& stage, const Solution& solution);

    /// The present attempt of this history.
    explicit Playback(History whole);

    void update(double seconds);
    void startAgain() { seek(0); }
    void seek(std::int64_t tick);

    /// To the start of the next move or the last, or else to the end or the start.
    void stepForward();
    void stepBack();

    const Frame& frame() const { return m_pacer.frame(); }
    std::int64_t tick() const { return m_shown.world().state.tick; }
    bool isOver() const { return tick() >= m_route.lastTick; }

    /// Played to its end.
    const History& whole() const { return m_whole; }

private:
    History m_whole;
    History m_opening;
    History m_shown;
    Route m_route;
    std::set<std::int64_t> m_stops; ///< The first tick, the last, and the one before each move.
    Pacer m_pacer;
};

} // namespace tumblewick
