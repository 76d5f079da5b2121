#include "rules/wired/parts.hpp"

#include <utility>

// Lifts and platforms, which lay a floor over their tiles. A card table's decks are in cards.cpp.
namespace tumblewick {
namespace {

/// The movers that last arrived in the area. It looks through the cells or the movers, whichever are fewer.
std::set<std::int32_t> ridersOf(const World& world, const CellBox& area) {
    std::set<std::int32_t> near;
    // One that has yielded its cell holds only the next.
    const CellBox cells = area.grown(1).within(world.index.occupants.box());
    if (std::cmp_less(world.state.movers.size(), cells.width() * cells.height())) {
        const auto all = std::views::iota(0, static_cast<std::int32_t>(world.state.movers.size()));
        near.insert(all.begin(), all.end());
    } else {
        near.insert(world.stage->phantoms.begin(), world.stage->phantoms.end());
        for (const Cell cell : cells.cells()) {
            near.insert({world.index.occupants[cell], world.index.monsters[cell]});
        }
    }
    std::erase_if(near, [&](std::int32_t mover) {
        return mover == none || !world.state.movers[mover].isInPlay() ||
               !area.contains(world.state.movers[mover].cell);
    });
    return near;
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

std::optional<std::int32_t> World::deckAt(Cell cell) const {
    std::optional<std::int32_t> top;
    stage->layout.decks.anyAt(cell, [&](std::int32_t number) {
        const ElementRule& rule = stage->layout.elements[number];
        const Element& deck = state.elements[number];
        const bool isLift = rule.behaviour == Behaviour::Lift;
        if (deck.present && (isLift || deck.on)) {
            const std::int32_t height =
                isLift ? deck.count : std::max<std::int32_t>(rule.ownHeight, stage->level.heights[cell]);
            top = std::max(top.value_or(height), height);
        }
        return false;
    });
    return tileBeneath(cell).takesDeck ? top : std::nullopt;
}

void carryRiders(const Handle& deck) {
    for (const std::int32_t mover : ridersOf(deck.tick.world, deck.rule().area)) {
        noteStirred(deck.tick, mover);
        if (!deck.tick.mover(mover).isStepping()) { // One that is stepping off is safe.
            meetGround(deck.tick, mover);
        }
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
        carryRiders(lift);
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
        carryRiders(platform);
    }
    setPlatformAlarm(platform);
}

} // namespace tumblewick
