#include "rules/wired/parts.hpp"

#include <utility>

namespace tumblewick {
namespace {

bool isActive(const World& world, std::int32_t object) {
    const std::int32_t number = world.stage->layout.elementOf[object];
    const Element& element = world.state.elements[number];
    switch (world.stage->layout.elements[number].behaviour) {
    case Behaviour::Timer:
        return element.fired;
    case Behaviour::Door:
        return isOpen(element);
    default:
        return element.on && canBeInput(world.stage->layout.elements[number].behaviour);
    }
}

void testGatesOf(const Handle& input, const Cause& cause) {
    for (const std::int32_t gate : input.rule().gates) {
        raiseTest({input.tick, gate}, cause);
    }
}

/// Whether it stays active once it has fired.
bool holdsItsState(Behaviour behaviour) {
    return behaviour == Behaviour::Lever || behaviour == Behaviour::KeyTrigger ||
           behaviour == Behaviour::Sequence || behaviour == Behaviour::EventSequence;
}

} // namespace

void setOn(Tick& tick, std::int32_t element, bool on, const Cause& cause) {
    if (element != none) {
        tick.world.state.elements[element].on = on;
        testGatesOf({tick, element}, cause);
    }
}

void fire(const Handle& trigger, const Cause& cause) {
    Element& state = trigger.state();
    if (!state.works() || state.latched) {
        return;
    }
    state.fired = true;
    state.latched = trigger.values().flag("single_use");
    trigger.announce(EventKind::Activate, cause);
    trigger.raise("on_activate", cause);
    trigger.setOn(state.on || holdsItsState(trigger.rule().behaviour), cause);
}

void activate(const Handle& trigger, const Cause& cause) {
    if (isLogicGate(trigger.rule().behaviour)) {
        raiseTest(trigger, cause);
    } else if (trigger.rule().behaviour == Behaviour::Counter) { // Whether or not its count has fired it.
        trigger.state().fired = true;
        trigger.raise("on_activate", cause);
    } else {
        fire(trigger, cause);
    }
}

void deactivate(const Handle& trigger, const Cause& cause) {
    trigger.announce(EventKind::Deactivate, cause);
    trigger.raise("on_deactivate", cause);
    if (holdsItsState(trigger.rule().behaviour)) {
        trigger.setOn(false, cause);
    }
}

void reset(const Handle& element, const Cause& cause) {
    Element& state = element.state();
    const Behaviour behaviour = element.rule().behaviour;
    state.fired = false;
    state.latched = false;
    if (behaviour == Behaviour::Counter || behaviour == Behaviour::Display) {
        setCount(element, firstCount(*element.rule().piece), cause);
    } else if (behaviour != Behaviour::PushButton) { // Whoever holds that down still does.
        state.count = 0;
        element.clearAlarm();
        element.setOn(element.values().flag("state"), cause);
    }
}

void startTimer(const Handle& timer) {
    if (!timer.state().latched) {
        timer.state().on = true;
        timer.setAlarm(timer.values().number("delay_ms"));
    }
}

void startIfAutomatic(const Handle& timer) {
    const Element& state = timer.state();
    if (timer.values().flag("auto_start") && state.works() && !state.on && !state.fired) {
        startTimer(timer);
    }
}

void stopTimer(const Handle& timer) {
    timer.state().on = false;
    timer.clearAlarm();
}

void ringTimer(const Handle& timer) {
    fire(timer, {});
    const std::int64_t interval = timer.values().number("interval_ms");
    if (interval > 0 && !timer.state().latched) {
        timer.setAlarm(interval);
    } else {
        stopTimer(timer);
    }
}

void releaseButton(const Handle& button) {
    const Cause cause{std::exchange(button.state().count, 0)};
    std::erase(button.tick.world.index.heldButtons, button.number);
    if (button.state().works()) {
        button.raise("on_deactivate", cause);
    }
    button.setOn(false, cause);
}

void pickUp(const Handle& item, const Cause& cause) {
    if (!item.state().works() || item.state().on) {
        return;
    }
    World& world = item.tick.world;
    const std::string name(trimmed(item.values().text("item_name")));
    const std::int64_t amount = item.values().number("item_amount");
    if (!name.empty()) {
        setHeld(world, name, heldOf(world, name) + amount);
    }
    item.state().fired = true;
    item.announce(EventKind::Collect);
    item.raise("on_pickup", {cause.who, cause.direction, std::to_string(amount)});
    item.setOn(item.values().flag("single_use"), cause);
}

void touchItems(Tick& tick, std::int32_t hero) {
    for (const std::int32_t number : tick.world.stage->layout.bodies.at(tick.mover(hero).nearestCell())) {
        const Handle item{tick, number};
        if (item.rule().behaviour == Behaviour::Item && item.values().flag("auto_pickup")) {
            pickUp(item, {hero});
        }
    }
}

bool isOutOfDate(const World& world, std::int32_t gate) {
    const ElementRule& rule = world.stage->layout.elements[gate];
    const std::vector<Name>& inputs = world.stage->level.wiring->of(rule.object).ids;
    const auto isOn = [&](const Name& input) {
        return input.meaning != unbound && isActive(world, input.meaning);
    };
    const bool isSatisfied = rule.behaviour == Behaviour::OrGate
                                 ? std::ranges::any_of(inputs, isOn)
                                 : !inputs.empty() && std::ranges::all_of(inputs, isOn);
    return world.state.elements[gate].works() && world.state.elements[gate].on != isSatisfied;
}

void raiseTest(const Handle& gate, const Cause& cause) {
    gate.tick.wiring.raised.push_back({.kind = Job::Kind::TestGate, .element = gate.number, .cause = cause});
}

void flipGate(const Handle& gate, const Cause& cause) {
    Element& state = gate.state();
    state.fired = state.fired || !state.on;
    gate.raise(state.on ? "on_deactivate" : "on_activate", cause);
    gate.setOn(!state.on, cause);
}

} // namespace tumblewick
