#pragma once

#include "play/hint_steps.hpp"
#include "play/session.hpp"
#include "solver/background.hpp"
#include "solver/counsel.hpp"

#include <list>

namespace tumblewick {

/// What a hint says when it has no steps to show.
struct Setback {
    std::string heading;
    std::string text;
    std::string offer; ///< The label of the way back; empty if there is none.
};

/// The hints of one session. The search has a thread of its own, and nothing here ever waits for it.
class Hints {
public:
    enum class Phase : std::uint8_t { None, Thinking, Steps, Setback };

    static constexpr Patience usualPatience{.seconds = 6};

    explicit Hints(Session& session, const Patience& patience = usualPatience)
        : m_session(session), m_patience(patience) {}

    /// Pauses play and looks for a hint; or, if one has just been given, plays its steps.
    void ask();

    /// Takes a setback's offer, and shows the steps from there.
    void goBack();

    void dismiss();

    /// Call once a frame, after the session's update. Steps go as the player takes them, and all go if the
    /// player does something else.
    void update();

    bool hasHelped() const { return m_hasHelped; }
    Phase phase() const { return m_phase; }
    const std::vector<HintStep>& steps() const { return m_next.steps; }
    const Setback& setback() const { return m_setback; }

    /// Whether ask() would play the steps.
    bool canPlaySteps() const { return m_phase == Phase::Steps && m_session.world().state.tick == m_tick; }

private:
    void show(const Counsel& counsel);
    void askBot();
    void showSteps();
    void followPlayer();
    void noteMoment();

    Session& m_session;
    Patience m_patience;
    Phase m_phase = Phase::None;
    bool m_hasHelped = false;
    std::list<Background<Counsel>> m_searches; ///< All but the last have been cancelled, and are winding up.
    std::vector<KnownWin> m_wins;              ///< The last is the one on show.
    NextSteps m_next;
    Setback m_setback;
    std::int64_t m_tick = 0;      ///< That the hint is for.
    std::size_t m_inputsSeen = 0; ///< Of the attempt.
};

} // namespace tumblewick
