#include "play/session.hpp"

namespace tumblewick {
namespace {

constexpr double firstRepeatSeconds = 0.35;

/// Holding undo starts slowly enough to stop on a move, and speeds up for the long way back.
double secondsAfterRepeat(int repeats) {
    return std::max(0.03, 0.14 - (0.008 * repeats));
}

} // namespace

Session::Session(History history) : m_history(std::move(history)), m_pacer(m_history.world()) {
    if (m_history.ticksPlayed() == 0) {
        m_pacer.add(m_history.jumpReport());
    }
}

void Session::press(Control control) {
    if (isForCamera(control)) {
        return;
    }
    m_route.reset();
    Pilot::press(control);
    if (control == Control::Undo || control == Control::Redo || control == Control::Restart) {
        jump(control);
        m_heldJump = control == Control::Restart || !holdRepeats() ? std::nullopt : std::optional(control);
        m_secondsToRepeat = firstRepeatSeconds;
        m_repeats = 0;
        return;
    }
    if (control == Control::Rewind && world().state.outcome != Outcome::Won) {
        interrupt();
        m_heldJump = control;
        return;
    }
    if (control == Control::Pause || control == Control::Hint) {
        interrupt();
        return;
    }
    if (!world().isPlaying()) {
        return;
    }
    m_heldJump.reset();
    if (control == Control::Wait && boardInUse() == none) {
        m_holdsWait = true;
        m_ticksToWait = timing::heroStep;
    }
}

void Session::wake() {
    m_route.reset();
    m_waiting = false;
}

void Session::letTableRun() {
    const std::int32_t table = tableInUse(world());
    if (table != none && !m_heldJump && !cards::takesOrders(tableOf(world(), table))) {
        m_waiting = false;
    }
}

void Session::restartLevel() {
    interrupt();
    if (m_history.ticksPlayed() > 0 && world().state.outcome != Outcome::Won) {
        m_history.restart();
        m_pacer.jumpTo(world(), Jump::Restart);
        m_pacer.add(m_history.jumpReport());
    }
}

void Session::follow(Route route) {
    interrupt();
    m_waiting = false;
    m_route = std::move(route);
}

void Session::goBackTo(std::int64_t tick) {
    interrupt();
    const std::int64_t ticks = world().state.tick - tick;
    if (ticks > m_history.ticksInReach()) {
        restartLevel();
    } else if (m_history.rewind(ticks)) {
        m_hasGoneBack = true;
        m_pacer.jumpTo(world(), Jump::Undo);
    }
}

void Session::release(Control control) {
    Pilot::release(control);
    if (control == Control::Wait) {
        m_holdsWait = false;
    } else if (m_heldJump == control) {
        m_heldJump.reset();
    }
}

void Session::interrupt() {
    m_route.reset();
    m_waiting = true;
    Pilot::interrupt();
    m_heldJump.reset();
    m_holdsWait = false;
    m_ticksToWait = 0;
}

void Session::update(double seconds) {
    if (isRewinding()) {
        rewind(seconds);
    } else {
        repeatJump(seconds);
    }
    m_pacer.run(m_history, m_waiting ? 0 : seconds * m_speed, [this] { return inputsOfNextTick(); });
    cardControls().follow(world());
    m_pacer.show(cardControls().grip(), cardControls().takeEvents());
}

bool Session::isBetweenSteps() const {
    const auto isMoving = [&](std::int32_t mover) {
        return !world().state.movers[mover].isResting();
    };
    return m_isStepMode && !m_holdsWait && m_ticksToWait == 0 && !world().hasBusyBoard() &&
           std::ranges::none_of(world().index.underWay, isMoving);
}

std::optional<std::vector<Input>> Session::inputsOfNextTick() {
    if (m_route && world().isPlaying() && world().state.tick < m_route->lastTick) {
        return m_route->inputsAt(world().state.tick);
    }
    if (m_route) {
        interrupt();
        return std::nullopt;
    }
    // An open panel takes the keys, so the world must not go on without them.
    if (waitsAtPanel()) {
        return std::nullopt;
    }
    std::vector<Input> inputs = nextInputs();
    if (inputs.empty() && isBetweenSteps()) {
        return std::nullopt;
    }
    m_ticksToWait = std::max(m_ticksToWait - 1, 0);
    return inputs;
}

void Session::rewind(double seconds) {
    constexpr double timesRealTime = 2;
    m_ticksToRewind += seconds * timing::ticksPerSecond * timesRealTime;
    const auto ticks = static_cast<std::int64_t>(m_ticksToRewind);
    m_ticksToRewind -= static_cast<double>(ticks);
    if (ticks > 0 && m_history.rewind(ticks)) {
        m_hasGoneBack = true;
        m_pacer.jumpTo(world(), Jump::Rewind);
    }
}

void Session::jump(Control control) {
    if (world().state.outcome == Outcome::Won) {
        return;
    }
    m_waiting = true;
    Pilot::interrupt();
    const Command inRoom = control == Control::Undo ? Command::UndoRoom : Command::RestartRoom;
    if (control != Control::Redo && roomTaking(world(), world().state.controlled, inRoom) != none) {
        m_waiting = false;
        tap({inRoom});
    } else if (control == Control::Undo && m_history.undo()) {
        m_hasGoneBack = true;
        m_pacer.jumpTo(world(), Jump::Undo);
        m_pacer.add(m_history.jumpReport());
    } else if (control == Control::Redo && m_history.redo()) {
        m_pacer.jumpTo(world(), Jump::Redo);
        // An undo pressed in mid-step comes back in mid-step, and the hero should not be left hanging there.
        m_waiting = m_history.canRedo() || world().isAtRest();
    } else if (control == Control::Restart) {
        restartLevel();
    }
}

bool Session::holdRepeats() const {
    const Layout& layout = world().stage->layout;
    const std::int32_t room = world().roomOf(world().state.controlled);
    const std::int32_t settings = room == none ? layout.history : room;
    return settings == none || layout.elements[settings].values().flag("hold_to_repeat");
}

void Session::repeatJump(double seconds) {
    m_secondsToRepeat -= seconds;
    if (m_heldJump && m_secondsToRepeat <= 0) {
        jump(*m_heldJump);
        m_secondsToRepeat = secondsAfterRepeat(m_repeats++);
    }
}

} // namespace tumblewick
