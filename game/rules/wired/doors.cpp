#include "rules/wired/parts.hpp"

#include <utility>

namespace tumblewick {
namespace {

/// A door is taken to be this many steps high, and its `speed` is for one.
constexpr int stepsOfTravel = 3;

void change(const Handle& door, bool isHeld, bool isInUse, const Cause& cause) {
    Element& state = door.state();
    const bool wasOpen = isOpen(state);
    state.on = isHeld;
    state.busy = isInUse;
    if (isOpen(state) == wasOpen) {
        return;
    }
    door.announce(wasOpen ? EventKind::Close : EventKind::Open);
    door.announce(EventKind::Move);
    door.setAlarm(stepsOfTravel * door.values().number("speed"));
    door.raise(wasOpen ? "on_close" : "on_open", cause);
    door.setOn(isHeld, cause);
}

bool isInUse(const Handle& door) {
    const World& world = door.tick.world;
    const auto isEntering = [&](std::int32_t number) {
        const Mover& mover = world.state.movers[number];
        return mover.isInPlay() && !mover.isAloft() && door.rule().area.contains(mover.target);
    };
    return door.state().present && (world.index.crowds[door.number].pressers > 0 ||
                                    std::ranges::any_of(world.index.underWay, isEntering));
}

} // namespace

void setHeldOpen(const Handle& door, bool isHeld, const Cause& cause) {
    change(door, isHeld, door.state().busy, cause);
}

void setLocked(const Handle& door, bool isLocked, const Cause& cause) {
    if (std::exchange(door.state().latched, isLocked) != isLocked) {
        door.announce(isLocked ? EventKind::Lock : EventKind::Unlock);
    }
    if (isLocked) {
        setHeldOpen(door, false, cause);
    }
}

void settleDoors(Tick& tick) {
    for (const std::int32_t number : std::exchange(tick.wiring.doors, {})) {
        const Handle door{tick, number};
        change(door, door.state().on, isInUse(door), {});
    }
}

void noteDoorway(Tick& tick, Cell cell) {
    for (const std::int32_t door : tick.world.stage->layout.doors.at(cell)) {
        tick.wiring.doors.push_back(door);
    }
}

bool doorsAdmit(const World& world, Cell cell, const MoverRule& mover, std::optional<Cell> from) {
    const Layout& layout = world.stage->layout;
    const auto isInTheWay = [&](std::int32_t board) {
        return world.state.elements[board].present && !(from && layout.elements[board].area.contains(*from));
    };
    const auto barsMover = [&](std::int32_t number) {
        const Element& door = world.state.elements[number];
        const ElementRule& rule = layout.elements[number];
        if (!door.present || door.on || mover.has(Trait::Phantom) || (from && rule.area.contains(*from))) {
            return false;
        }
        return mover.isMonster || door.latched || !door.enabled || !rule.values().flag("automatic");
    };
    return !layout.boards.anyAt(cell, isInTheWay) && !layout.doors.anyAt(cell, barsMover);
}

bool hasShutDoor(const World& world, Cell cell) {
    const Layout& layout = world.stage->layout;
    const auto isPresent = [&](std::int32_t element) {
        return world.state.elements[element].present;
    };
    const auto isShut = [&](std::int32_t door) {
        return isPresent(door) && !isOpen(world.state.elements[door]);
    };
    return layout.boards.anyAt(cell, isPresent) || layout.doors.anyAt(cell, isShut);
}

} // namespace tumblewick
