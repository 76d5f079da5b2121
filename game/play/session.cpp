#include "play/session.hpp"

#include "play/walk.hpp"

namespace tumblewick {
namespace {

/// Quick typists get well ahead of the hero, and a lost tap would send every later one the wrong way.
constexpr std::size_t mostTapsKept = 12;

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
    if (control > Control::Hint) { // These only move the camera.
        return;
    }
    m_route.reset();
    m_way.clear();
    m_wantedHero.reset();
    if (control == Control::Undo || control == Control::Redo || control == Control::Restart) {
        travel(control);
        m_heldTravel = control == Control::Restart || !holdRepeats() ? std::nullopt : std::optional(control);
        m_secondsToRepeat = firstRepeatSeconds;
        m_repeats = 0;
        return;
    }
    if (control == Control::Rewind && world().state.outcome != Outcome::Won) {
        interrupt();
        m_heldTravel = control;
        return;
    }
    if (control == Control::Pause || control == Control::Hint) {
        interrupt();
        return;
    }
    if (!world().isPlaying()) {
        return;
    }
    m_waiting = false;
    m_heldTravel.reset();
    m_boardControls.aimAt({});
    control = control == Control::Wait && boardInUse() != none ? Control::Use : control;
    if (control == Control::Wait) {
        m_holdsWait = true;
        m_ticksToWait = timing::heroStep;
    } else if (m_taps.size() < mostTapsKept) {
        m_taps.push_back({static_cast<Command>(control)});
    }
    if (isDirection(control)) {
        release(control);
        m_held.push_back(static_cast<Direction>(control));
    }
}

bool Session::walk(Cell goal) {
    std::vector<Cell> way = world().isPlaying() ? walkTo(world(), goal) : std::vector<Cell>();
    if (way.empty()) {
        return false;
    }
    interrupt();
    m_waiting = false;
    if (way.size() == 2 && way.back() == goal) { // As a key would do it, so that it can push or turn.
        m_taps.push_back({stepToward(*directionBetween(way.front(), goal))});
    } else {
        m_way = std::move(way);
    }
    return true;
}

void Session::switchTo(Hero hero) {
    if (world().isPlaying() && world().moverOf(hero) != none &&
        world().isEnabled(world().stage->movers[world().moverOf(hero)].element)) {
        interrupt();
        m_waiting = false;
        m_wantedHero = hero;
    }
}

void Session::order(const BoardOrder& order) {
    if (boardInUse() != none && world().isPlaying() && m_taps.size() < mostTapsKept) {
        m_route.reset();
        m_waiting = false;
        m_taps.push_back({.command = Command::Order, .element = boardInUse(), .order = order});
    }
}

void Session::pointAtTable(PointerAct act, Spot spot) {
    if (tableInUse(world()) == none || !world().isPlaying()) {
        return;
    }
    // Until the last order is taken, the cards are not where the next would say.
    if (const std::optional<BoardOrder> wanted =
            m_cardControls.point(world(), m_taps.empty() ? act : PointerAct::Move, spot)) {
        order(*wanted);
    }
}

void Session::letTableRun() {
    const std::int32_t table = tableInUse(world());
    if (table != none && !m_heldTravel && !cards::takesOrders(tableOf(world(), table))) {
        m_waiting = false;
    }
}

void Session::pressButton(std::int32_t button) {
    m_waiting = false;
    m_taps = {{.command = Command::Press, .element = world().openPanel(), .button = button}};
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
    if (isDirection(control)) {
        std::erase(m_held, static_cast<Direction>(control));
    } else if (control == Control::Wait) {
        m_holdsWait = false;
    } else if (m_heldTravel == control) {
        m_heldTravel.reset();
    }
}

void Session::interrupt() {
    m_route.reset();
    m_waiting = true;
    m_boardControls.aimAt({});
    m_cardControls.putBack();
    m_taps.clear();
    m_held.clear();
    m_way.clear();
    m_wantedHero.reset();
    m_heldTravel.reset();
    m_holdsWait = false;
    m_ticksToWait = 0;
}

void Session::update(double seconds) {
    if (isRewinding()) {
        rewind(seconds);
    } else {
        repeatTravel(seconds);
    }
    m_pacer.run(m_history, m_waiting ? 0 : seconds * m_speed, [this] { return inputsOfNextTick(); });
    m_cardControls.follow(world());
    m_pacer.show(m_cardControls.grip(), m_cardControls.takeEvents());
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
    if (world().openPanel() != none) {
        m_held.clear();
        std::erase_if(m_taps, [](const Input& tap) { return tap.command <= Command::Use; });
    }
    if (world().openPanel() != none && m_taps.empty()) {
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

std::vector<Input> Session::nextInputs() {
    const Hero hero = world().state.controlled;
    if (tableInUse(world()) != none && world().openPanel() == none &&
        !world().state.elements[boardInUse()].latched) {
        return nextInputsAtTable();
    }
    if (boardInUse() != none && world().openPanel() == none) {
        const std::optional<Input> input = m_boardControls.next(world(), boardInUse(), m_taps, m_held);
        if (input && input->command == Command::Back) {
            m_held.clear();
        }
        return input ? std::vector{*input} : std::vector<Input>();
    }
    const bool needsHero = m_taps.empty() || m_taps.front().command <= Command::Switch;
    if (needsHero && !world().canAct(hero) && (m_taps.empty() || !canTake(world(), m_taps.front()))) {
        m_taps.resize(world().stage->leadingBoard == none ? m_taps.size()
                                                          : 0); // No hero will ever take them.
        return {};
    }
    if (!m_taps.empty()) {
        const Input tap = m_taps.front();
        m_taps.pop_front();
        return {tap};
    }
    if (m_wantedHero && m_wantedHero != hero && world().canAct(*m_wantedHero)) {
        return {{Command::Switch}};
    }
    m_wantedHero.reset();
    if (!m_way.empty()) {
        return nextStepOfWalk();
    }
    // A key held against a wall bumps once, when it is pressed, and then waits for the way to open.
    if (!m_held.empty() && canStep(world(), hero, m_held.back())) {
        return {{stepToward(m_held.back())}};
    }
    return {};
}

std::vector<Input> Session::nextInputsAtTable() {
    m_cardControls.follow(world());
    if (m_taps.empty()) {
        return {};
    }
    Input tap = m_taps.front();
    m_taps.pop_front();
    if (tap.command == Command::Back) {
        m_held.clear();
        return m_cardControls.putBack() ? std::vector<Input>() : std::vector{tap};
    }
    if (tap.command <= Command::Switch) {
        const std::optional<BoardOrder> order = m_cardControls.press(world(), tap.command);
        if (!order) {
            return {};
        }
        tap = {.command = Command::Order, .element = boardInUse(), .order = *order};
    }
    return {tap};
}

std::vector<Input> Session::nextStepOfWalk() {
    const Hero hero = world().state.controlled;
    const Cell here = world().state.movers[world().moverOf(hero)].cell;
    const bool isOnCourse = m_way.size() > 1 && m_way.front() == here;
    const std::optional<Direction> way = isOnCourse ? directionBetween(here, m_way[1]) : std::nullopt;
    if (!way || !isWayClear(world(), hero, here, *way)) {
        m_way.clear();
        return {};
    }
    m_way.erase(m_way.begin());
    return {{stepToward(*way)}};
}

void Session::travel(Control control) {
    if (world().state.outcome == Outcome::Won) {
        return;
    }
    m_waiting = true;
    m_taps.clear();
    m_held.clear();
    m_cardControls.putBack();
    const Command inRoom = control == Control::Undo ? Command::UndoRoom : Command::RestartRoom;
    if (control != Control::Redo && roomTaking(world(), world().state.controlled, inRoom) != none) {
        m_waiting = false;
        m_taps.push_back({inRoom});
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

void Session::repeatTravel(double seconds) {
    m_secondsToRepeat -= seconds;
    if (m_heldTravel && m_secondsToRepeat <= 0) {
        travel(*m_heldTravel);
        m_secondsToRepeat = secondsAfterRepeat(m_repeats++);
    }
}

} // namespace tumblewick
