#pragma once

#include "play/controls.hpp"
#include "play/pacer.hpp"

#include <deque>

namespace tumblewick {

/// One person playing one level: presses and releases go in, and frames come out.
class Session {
public:
    /// Takes over from wherever the history stands.
    explicit Session(History history);

    void press(Control control);
    void release(Control control);

    /// For when the player's attention leaves: lets go of every control, and makes the world wait.
    void interrupt();

    /// Call once for each picture.
    void update(double seconds);

    const Frame& frame() const { return m_pacer.frame(); }
    const History& history() const { return m_history; }
    const World& world() const { return m_history.world(); }

    /// Whether time stands still until the next input.
    bool isWaiting() const { return m_waiting; }

private:
    std::vector<Input> nextInputs();
    void travel(Control control);
    void repeatTravel(double seconds);

    History m_history;
    Pacer m_pacer;
    bool m_waiting = true;
    std::deque<Command> m_taps;    ///< Pressed, and not yet taken by the hero.
    std::vector<Direction> m_held; ///< The latest last.
    std::optional<Control> m_heldTravel;
    double m_secondsToRepeat = 0;
    int m_repeats = 0;
};

} // namespace tumblewick
