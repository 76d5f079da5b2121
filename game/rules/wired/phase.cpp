#include "rules/wired/parts.hpp"

// The wiring's phase of a tick, with the elements' first states and their alarms.
namespace tumblewick {
namespace {

Element firstStateOf(const ElementRule& rule) {
    const Values& values = rule.values();
    Element element{.enabled = !values.flag("disabled"), .count = firstCount(*rule.piece)};
    switch (rule.behaviour) {
    case Behaviour::Lever:
        element.on = values.flag("state");
        break;
    case Behaviour::Counter:
        element.on = element.count >= values.number("required_count");
        break;
    case Behaviour::Door:
        element.latched = values.flag("locked");
        break;
    case Behaviour::Lift:
        element.on = values.flag("automatic");
        element.busy = !element.on;
        break;
    case Behaviour::SoundSource:
    case Behaviour::ExcludableSource:
        element.on = !values.flag("paused");
        break;
    default:
        element.on = values.flag("visible");
    }
    return element;
}

void startElement(const Handle& element) {
    const Behaviour behaviour = element.rule().behaviour;
    if (behaviour == Behaviour::Timer) {
        startIfAutomatic(element);
    } else if (behaviour == Behaviour::Lift) {
        setLiftAlarm(element);
    } else if (behaviour == Behaviour::Platform) {
        setPlatformAlarm(element);
    } else if (behaviour == Behaviour::SoundSource) {
        setPlaying(element, element.state().on);
    } else if (isLogicGate(behaviour)) {
        raiseTest(element, {});
    }
}

void ring(const Handle& element) {
    ++element.tick.report.alarmsRung;
    element.clearAlarm();
    switch (element.rule().behaviour) {
    case Behaviour::Timer:
        ringTimer(element);
        break;
    case Behaviour::Lift:
        ringLift(element);
        break;
    case Behaviour::Platform:
        setPlatform(element, !element.state().on, {});
        break;
    case Behaviour::SoundSource:
        ringSource(element);
        break;
    default: // A door has come to rest, which is only that its alarm is gone.
        break;
    }
}

/// Until nothing more follows. Only actions can keep this going, and they have their limit.
void settle(Tick& tick) {
    const WiringWork& work = tick.wiring;
    while (!work.raised.empty() || !work.stirred.empty() || !work.doors.empty() || !tick.halfway.empty() ||
           !tick.buttonsLeft.empty() || !tick.blasts.empty()) {
        meetCellsAgain(tick);
        runSensors(tick);
        settleDoors(tick);
        runJobs(tick);
    }
}

} // namespace

void Handle::setAlarm(std::int64_t milliseconds) const {
    clearAlarm();
    state().due = tick.world.state.tick + std::max<std::int64_t>(timing::ticksIn(milliseconds), 1);
    tick.world.index.alarms.emplace(state().due, number);
}

void Handle::clearAlarm() const {
    tick.world.index.alarms.erase({state().due, number});
    state().due = 0;
}

void arrangeElements(const Stage& stage, State& state) {
    for (const ElementRule& rule : stage.layout.elements) {
        Element& element = state.elements.emplace_back(firstStateOf(rule));
        const Role& role = stage.roles[rule.object];
        if (!rule.values().flag("absent")) {
            continue;
        }
        if (role.mover != none) {
            state.movers[role.mover].presence = Presence::Waiting;
        } else if (role.fixture != none) {
            state.fixtures[role.fixture].presence = Presence::Waiting;
        } else {
            element.present = false;
        }
    }
    state.rooms.resize(stage.layout.roomElements.size());
}

void indexElements(World& world) {
    const Layout& layout = world.stage->layout;
    Index& index = world.index;
    for (std::int32_t number = 0; number < std::ssize(layout.elements); ++number) {
        const Element& element = world.state.elements[number];
        if (element.due != 0) {
            index.alarms.emplace(element.due, number);
        }
        if (layout.elements[number].behaviour == Behaviour::PushButton && element.on) {
            index.heldButtons.push_back(number);
        }
    }
    if (layout.bodies.isEmpty()) {
        return;
    }
    index.crowds.resize(layout.elements.size());
    for (std::int32_t mover = 0; mover < std::ssize(world.state.movers); ++mover) {
        for (const std::int32_t area : areasAt(world, index.treads.emplace_back(treadOf(world, mover)))) {
            addToCrowd(index.crowds[area], world.stage->movers[mover], 1);
        }
    }
}

void startElements(Tick& tick) {
    raise(tick, unbound, "on_start", {});
    startLua(tick);
    for (std::int32_t number = 0; number < std::ssize(tick.world.state.elements); ++number) {
        startElement({tick, number});
    }
    // Whatever starts in an area comes into it now.
    std::ranges::fill(tick.world.index.crowds, Crowd());
    for (std::int32_t mover = 0; mover < std::ssize(tick.world.index.treads); ++mover) {
        tick.world.index.treads[mover] = {};
        tick.wiring.stirred.push_back(mover);
        tick.wiring.placed.push_back(mover);
    }
}

void meetCellsAgain(Tick& tick) {
    if (tick.halfway.empty() && tick.buttonsLeft.empty() && tick.blasts.empty()) {
        return;
    }
    handleArrivals(tick);
    handleTouches(tick);
    for (const std::int32_t number : tick.halfway) {
        strikeIfDeadly(tick, number);
    }
    runBlasts(tick);
    runButtonsAndGates(tick);
    tick.arrived.clear();
    tick.halfway.clear();
}

void runWiring(Tick& tick) {
    World& world = tick.world;
    if (!world.stage->layout.isWired) {
        return;
    }
    tick.arrived.clear();
    tick.halfway.clear();
    settle(tick);
    takeLateInputs(tick);
    runBoards(tick);
    settle(tick);
    const std::set<std::pair<std::int64_t, std::int32_t>>& alarms = world.index.alarms;
    while (!alarms.empty() && alarms.begin()->first <= world.state.tick) {
        ring({tick, alarms.begin()->second});
    }
    raiseDelayedActions(tick);
    if (world.state.tick > 0) {
        raiseForAll(tick, world.stage->layout.luaTickers, "on_tick", {});
    }
    settle(tick);
    for (const std::int32_t sequence : tick.wiring.hasBitsSet) {
        world.state.elements[sequence].count = 0;
    }
    if (!tick.report.deeds.empty()) {
        runButtonsAndGates(tick); // The last coin may have come or gone.
        settle(tick);
    }
}

} // namespace tumblewick
