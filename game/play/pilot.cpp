#include "play/pilot.hpp"

#include "play/walk.hpp"
#include "rules/card_tables.hpp"

namespace tumblewick {
namespace {

/// Quick typists get well ahead of the hero, and a lost tap would send every later one the wrong way.
constexpr std::size_t mostTapsKept = 12;

} // namespace

void Pilot::press(Control control) {
    m_way.clear();
    m_wantedHero.reset();
    const bool isForPlay = isCommand(control) || control == Control::Wait;
    if (!isForPlay || !world().isPlaying()) {
        return;
    }
    wake();
    m_boardControls.aimAt({});
    if (control != Control::Wait) {
        tap({static_cast<Command>(control)});
    } else if (boardInUse() != none) {
        tap({Command::Use});
    }
    if (isDirection(control)) {
        release(control);
        m_held.push_back(static_cast<Direction>(control));
    }
}

void Pilot::release(Control control) {
    if (isDirection(control)) {
        std::erase(m_held, static_cast<Direction>(control));
    }
}

void Pilot::interrupt() {
    m_boardControls.aimAt({});
    m_cardControls.putBack();
    m_taps.clear();
    m_held.clear();
    m_way.clear();
    m_wantedHero.reset();
}

void Pilot::tap(const Input& input) {
    if (m_taps.size() < mostTapsKept) {
        m_taps.push_back(input);
    }
}

bool Pilot::waitsAtPanel() {
    if (world().openPanel() == none) {
        return false;
    }
    m_held.clear();
    std::erase_if(m_taps, [](const Input& tapped) { return tapped.command <= Command::Use; });
    return m_taps.empty();
}

bool Pilot::walk(Cell goal) {
    std::vector<Cell> way = world().isPlaying() ? walkTo(world(), goal) : std::vector<Cell>();
    if (way.empty()) {
        return false;
    }
    interrupt();
    wake();
    if (way.size() == 2 && way.back() == goal) { // As a key would do it, so that it can push or turn.
        m_taps.push_back({stepToward(*directionBetween(way.front(), goal))});
    } else {
        m_way = std::move(way);
    }
    return true;
}

void Pilot::switchTo(Hero hero) {
    if (world().isPlaying() && world().moverOf(hero) != none &&
        world().isEnabled(world().stage->movers[world().moverOf(hero)].element)) {
        interrupt();
        wake();
        m_wantedHero = hero;
    }
}

void Pilot::order(const BoardOrder& order) {
    if (boardInUse() != none && world().isPlaying()) {
        wake();
        tap({.command = Command::Order, .element = boardInUse(), .order = order});
    }
}

void Pilot::pointAtTable(PointerAct act, Spot spot) {
    if (tableInUse(world()) == none || !world().isPlaying()) {
        return;
    }
    // Until the last order is taken, the cards are not where the next would say.
    if (const std::optional<BoardOrder> wanted =
            m_cardControls.point(world(), m_taps.empty() ? act : PointerAct::Move, spot)) {
        order(*wanted);
    }
}

void Pilot::pressButton(std::int32_t button) {
    wake();
    m_taps = {{.command = Command::Press, .element = world().openPanel(), .button = button}};
}

std::vector<Input> Pilot::nextInputs() {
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
        if (world().stage->leadingBoard != none) { // No hero will ever take them.
            m_taps.clear();
        }
        return {};
    }
    if (!m_taps.empty()) {
        const Input tapped = m_taps.front();
        m_taps.pop_front();
        return {tapped};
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

std::vector<Input> Pilot::nextInputsAtTable() {
    m_cardControls.follow(world());
    if (m_taps.empty()) {
        return {};
    }
    Input tapped = m_taps.front();
    m_taps.pop_front();
    if (tapped.command == Command::Back) {
        m_held.clear();
        return m_cardControls.putBack() ? std::vector<Input>() : std::vector{tapped};
    }
    if (tapped.command <= Command::Switch) {
        const std::optional<BoardOrder> order = m_cardControls.press(world(), tapped.command);
        if (!order) {
            return {};
        }
        tapped = {.command = Command::Order, .element = boardInUse(), .order = *order};
    }
    return {tapped};
}

std::vector<Input> Pilot::nextStepOfWalk() {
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

} // namespace tumblewick
