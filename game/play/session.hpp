#pragma once

#include "play/pacer.hpp"
#include "play/pilot.hpp"
#include "solver/route.hpp"

namespace tumblewick {

/// One person playing one level: presses and releases go in, and frames come out.
class Session : public Pilot {
public:
    /// Takes over from wherever the history stands.
    explicit Session(History history);

    void press(Control control) override;
    void release(Control control) override;

    /// A card table deals and the computer takes its turn without waiting for a key. Call while the player is
    /// watching.
    void letTableRun();

    /// Whether undo or rewind has taken anything back.
    bool hasGoneBack() const { return m_hasGoneBack; }

    /// Even from inside a puzzle room, where Control::Restart puts back only the room.
    void restartLevel();

    /// Plays the route from now, and then waits. Any control takes over from it.
    void follow(Route route);

    /// To that tick of the present attempt; or to the start, if undo does not remember so much.
    void goBackTo(std::int64_t tick);

    /// It also makes the world wait.
    void interrupt() override;

    /// In step mode, time passes only while a hero or box moves, or the player waits.
    void setStepMode(bool isOn) { m_isStepMode = isOn; }

    /// How fast time runs; 1 is real time.
    void setSpeed(double speed) { m_speed = speed; }

    /// Call once for each picture.
    void update(double seconds);

    const Frame& frame() const override { return m_pacer.frame(); }
    const History& history() const { return m_history; }
    const World& world() const override { return m_history.world(); }

    /// Whether time stands still until the next input.
    bool isWaiting() const {
        return !m_route && (m_waiting || isBetweenSteps() || world().openPanel() != none);
    }

    bool isRewinding() const { return m_heldJump == Control::Rewind; }

private:
    void wake() override;
    std::optional<std::vector<Input>> inputsOfNextTick();
    bool isBetweenSteps() const;
    void rewind(double seconds);
    void jump(Control control);
    bool holdRepeats() const;
    void repeatJump(double seconds);

    History m_history;
    Pacer m_pacer;
    bool m_waiting = true;
    std::optional<Route> m_route;
    bool m_hasGoneBack = false;
    double m_speed = 1;
    std::optional<Control> m_heldJump; ///< Undo, Redo or Rewind, while its key is down.
    double m_secondsToRepeat = 0;
    int m_repeats = 0;
    double m_ticksToRewind = 0;
    bool m_isStepMode = false;
    bool m_holdsWait = false;
    int m_ticksToWait = 0; ///< In step mode, what is left of the last tap on Wait.
};

} // namespace tumblewick
