#pragma once

#include "play/board_controls.hpp"
#include "play/card_controls.hpp"
#include "play/controls.hpp"
#include "play/pacer.hpp"
#include "solver/route.hpp"

#include <deque>

namespace tumblewick {

/// One person playing one level: presses and releases go in, and frames come out.
class Session {
public:
    /// Takes over from wherever the history stands.
    explicit Session(History history);

    void press(Control control);
    void release(Control control);

    /// Sets off for the cell, as walkTo() says. False if there is no way. Any control takes over, and the
    /// walk ends if anything gets in its way.
    bool walk(Cell goal);

    /// What is left of that way, from the hero's cell.
    const std::vector<Cell>& way() const { return m_way; }

    void switchTo(Hero hero);

    /// To the board in use, as soon as it takes one. A pick next to the picked gem swaps the two.
    void order(const BoardOrder& order);
    void aimAt(int column) { m_boardControls.aimAt(column); }

    /// At the card table in use, if there is one. `spot` is on its felt.
    void pointAtTable(PointerAct act, Spot spot);
    /// False if none was taken up.
    bool putCardBack() { return m_cardControls.putBack(); }

    /// A card table deals and the computer takes its turn without waiting for a key. Call while the player is
    /// watching.
    void letTableRun();

    /// Whether undo or rewind has taken anything back.
    bool hasGoneBack() const { return m_hasGoneBack; }

    /// One of the open panel's.
    void pressButton(std::int32_t button);

    /// Even from inside a puzzle room, where Control::Restart puts back only the room.
    void restartLevel();

    /// Plays the route from now, and then waits. Any control takes over from it.
    void follow(Route route);

    /// To that tick of the present attempt; or to the start, if undo does not remember so much.
    void goBackTo(std::int64_t tick);

    /// For when the player's attention leaves: lets go of every control, and makes the world wait.
    void interrupt();

    /// In step mode, time passes only while a hero or box moves, or the player waits.
    void setStepMode(bool isOn) { m_isStepMode = isOn; }

    /// How fast time runs; 1 is real time.
    void setSpeed(double speed) { m_speed = speed; }

    /// Call once for each picture.
    void update(double seconds);

    const Frame& frame() const { return m_pacer.frame(); }
    const History& history() const { return m_history; }
    const World& world() const { return m_history.world(); }

    /// Whether time stands still until the next input.
    bool isWaiting() const {
        return !m_route && (m_waiting || isBetweenSteps() || world().openPanel() != none);
    }

    bool isRewinding() const { return m_heldTravel == Control::Rewind; }

private:
    std::int32_t boardInUse() const { return world().boardUsedBy(world().state.controlled); }
    std::vector<Input> nextInputs();
    std::vector<Input> nextInputsAtTable();
    std::vector<Input> nextStepOfWalk();
    std::optional<std::vector<Input>> inputsOfNextTick();
    bool isBetweenSteps() const;
    void rewind(double seconds);
    void travel(Control control);
    bool holdRepeats() const;
    void repeatTravel(double seconds);

    History m_history;
    Pacer m_pacer;
    bool m_waiting = true;
    std::optional<Route> m_route;
    std::deque<Input> m_taps;      ///< Pressed, and not yet taken by the hero.
    std::vector<Direction> m_held; ///< The latest last.
    BoardControls m_boardControls;
    CardControls m_cardControls;
    bool m_hasGoneBack = false;
    std::vector<Cell> m_way;
    std::optional<Hero> m_wantedHero;
    double m_speed = 1;
    std::optional<Control> m_heldTravel;
    double m_secondsToRepeat = 0;
    int m_repeats = 0;
    double m_ticksToRewind = 0;
    bool m_isStepMode = false;
    bool m_holdsWait = false;
    int m_ticksToWait = 0; ///< In step mode, what is left of the last tap on Wait.
};

} // namespace tumblewick
