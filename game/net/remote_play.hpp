#pragma once

#include "net/playout.hpp"
#include "net/prediction.hpp"
#include "play/pilot.hpp"
#include "play/tick_clock.hpp"

namespace tumblewick::net {

/// One player's part in a level that a host runs: presses go in and wishes come out, and beats go in and
/// frames come out.
class RemotePlay : public Pilot {
public:
    /// This, take() and update() throw Breach.
    RemotePlay(std::shared_ptr<const Stage> stage, const Beats& opening, bool isLocal);

    const World& world() const override { return m_isAtTable ? m_shown.world : m_prediction.world(); }
    const Frame& frame() const override { return m_frame; }

    /// As the host had it, with nothing predicted.
    const Sight& shown() const { return m_shown; }

    /// Undo, redo and rewind do nothing.
    void press(Control control) override;
    void switchTo(Hero hero) override;

    void take(const Beats& beats);
    void update(double seconds);

    /// What is due to be sent.
    std::vector<Message> takeMessages();

private:
    void rebase();
    void runTick();
    void follow();
    bool mayWish() const;
    std::optional<Wish> nextWish();
    View composed() const;

    std::int32_t m_play;
    Playout m_playout;
    Prediction m_prediction;
    Sight m_shown;
    Frame m_frame;
    std::deque<Wish> m_untaken;
    std::int64_t m_wishCount = 0;
    std::int64_t m_restartedAt = 0; ///< The first beat that was known to be after the last restart.
    std::int64_t m_awaited = 0;     ///< No wish is made until so many have been seen to be taken.
    std::int32_t m_wantedHero = none;
    TickClock m_clock;
    int m_ticksSinceSending = 0;
    bool m_hasNews = false;
    bool m_hasNewWish = false;
    bool m_wantsRestart = false;
    bool m_isAtTable = false;
};

} // namespace tumblewick::net
