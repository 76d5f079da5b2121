#pragma once

#include "play/board_controls.hpp"
#include "play/card_controls.hpp"
#include "play/controls.hpp"
#include "rules/frame.hpp"

#include <deque>

namespace tumblewick {

/// Turns one person's presses, releases and clicks into the inputs of a hero, a board or a card table.
class Pilot {
public:
    Pilot() = default;
    Pilot(const Pilot&) = default;
    Pilot(Pilot&&) noexcept = default;
    Pilot& operator=(const Pilot&) = default;
    Pilot& operator=(Pilot&&) noexcept = default;
    virtual ~Pilot() = default;

    /// The one that the next input is for.
    virtual const World& world() const = 0;
    virtual const Frame& frame() const = 0;

    virtual void press(Control control);
    virtual void release(Control control);

    /// For when the player's attention leaves: lets go of every control.
    virtual void interrupt();

    /// Sets off for the cell, as walkTo() says. False if there is no way. Any control takes over, and the
    /// walk ends if anything gets in its way.
    bool walk(Cell goal);

    /// What is left of that way, from the hero's cell.
    const std::vector<Cell>& way() const { return m_way; }

    virtual void switchTo(Hero hero);

    /// To the board in use, as soon as it takes one. A pick next to the picked gem swaps the two.
    void order(const BoardOrder& order);
    void aimAt(int column) { m_boardControls.aimAt(column); }

    /// At the card table in use, if there is one. `spot` is on its felt.
    void pointAtTable(PointerAct act, Spot spot);

    /// False if none was taken up.
    bool putCardBack() { return m_cardControls.putBack(); }

    /// One of the open panel's.
    void pressButton(std::int32_t button);

protected:
    /// The player has asked for something that takes time.
    virtual void wake() {}

    std::int32_t boardInUse() const { return world().boardUsedBy(world().state.controlled); }
    CardControls& cardControls() { return m_cardControls; }
    void tap(const Input& input);

    /// Drops what an open panel leaves no use for. True if nothing is left, so that time should stand still.
    bool waitsAtPanel();

    /// For one tick.
    std::vector<Input> nextInputs();

private:
    std::vector<Input> nextInputsAtTable();
    std::vector<Input> nextStepOfWalk();

    std::deque<Input> m_taps;      ///< Pressed, and not yet taken by the hero.
    std::vector<Direction> m_held; ///< The latest last.
    BoardControls m_boardControls;
    CardControls m_cardControls;
    std::vector<Cell> m_way;
    std::optional<Hero> m_wantedHero;
};

} // namespace tumblewick
