#include "rules/wired/parts.hpp"

namespace tumblewick {
namespace {

/// Calls `visit` with each hero, box or monster that last arrived in the cell.
template <class Visit>
void forEachStanding(const World& world, Cell cell, Visit visit) {
    std::set<std::int32_t> near{world.index.occupants[cell], world.index.monsters[cell]};
    for (const Direction direction : allDirections) { // One that has yielded its cell holds only the next.
        const Cell next = neighbour(cell, direction);
        near.insert(world.index.occupants.contains(next) ? world.index.occupants[next] : none);
    }
    near.insert(world.stage->phantoms.begin(), world.stage->phantoms.end());
    for (const std::int32_t mover : near) {
        if (mover != none && world.state.movers[mover].isInPlay() && world.state.movers[mover].cell == cell) {
            visit(mover);
        }
    }
}

void arriveAtEnd(const Handle& lift) {
    Element& state = lift.state();
    state.latched = !state.latched;
    state.busy = true;
    state.on = lift.values().flag("automatic");
    lift.announce(EventKind::Stop);
    lift.raise("on_arrive", {.value = std::to_string(state.count)});
}

} // namespace

std::int16_t deckHeightAt(const World& world, Cell cell) {
    std::int64_t height = noDeck;
    for (const std::int32_t number : world.stage->layout.decks.at(cell)) {
        const ElementRule& rule = world.stage->layout.elements[number];
        const Element& deck = world.state.elements[number];
        if (deck.present && rule.behaviour == Behaviour::Lift) {
            height = std::max<std::int64_t>(height, deck.count);
        } else if (deck.present && deck.on) {
            height = std::max<std::int64_t>(
                {height, rule.values().number("minz"), world.stage->level.heights[cell]});
        }
    }
    return static_cast<std::int16_t>(height);
}

void relayDeck(const Handle& deck) {
    Tick& tick = deck.tick;
    for (const Cell cell : deck.rule().area.cells()) {
        tick.world.index.decks[cell] = deckHeightAt(tick.world, cell);
        forEachStanding(tick.world, cell, [&](std::int32_t mover) {
            noteStirred(tick, mover);
            if (!tick.mover(mover).isStepping()) { // One that is stepping off is safe.
                meetGround(tick, mover);
            }
        });
    }
}

void setLiftAlarm(const Handle& lift) {
    const Element& state = lift.state();
    if (state.works() && state.on && lift.values().number("minz") < lift.values().number("maxz")) {
        lift.setAlarm(lift.values().number(state.busy ? "wait_ms" : "speed"));
    } else {
        lift.clearAlarm();
    }
}

void startLift(const Handle& lift) {
    if (!lift.state().on || lift.state().busy) {
        lift.state().on = true;
        lift.state().busy = false;
        setLiftAlarm(lift);
    }
}

void stopLift(const Handle& lift) {
    lift.state().on = false;
    setLiftAlarm(lift);
}

void setLiftWaiting(const Handle& lift, bool waits) {
    if (lift.state().busy != waits) {
        lift.state().busy = waits;
        lift.state().on = lift.state().on || !waits;
        setLiftAlarm(lift);
    }
}

void ringLift(const Handle& lift) {
    Element& state = lift.state();
    if (state.busy) {
        state.busy = false;
    } else {
        state.count += state.latched ? -1 : 1;
        relayDeck(lift);
        if (state.count == lift.values().number(state.latched ? "minz" : "maxz")) {
            arriveAtEnd(lift);
        }
    }
    setLiftAlarm(lift);
}

void setPlatformAlarm(const Handle& platform) {
    if (platform.state().works() && !platform.values().flag("trigger_controlled")) {
        platform.setAlarm(platform.values().number(platform.state().on ? "visible_ms" : "hidden_ms"));
    } else {
        platform.clearAlarm();
    }
}

void setPlatform(const Handle& platform, bool isInPlace, const Cause& cause) {
    if (platform.state().on != isInPlace) {
        platform.announce(isInPlace ? EventKind::Show : EventKind::Hide);
        platform.raise(isInPlace ? "on_show" : "on_hide", cause);
        platform.setOn(isInPlace, cause);
        relayDeck(platform);
    }
    setPlatformAlarm(platform);
}

} // namespace tumblewick
