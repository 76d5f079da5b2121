#include "rules/wired/parts.hpp"

// Enabling, disabling, spawning and removing, and what must then be brought up to date.
namespace tumblewick {
namespace {

void keepHeroInControl(World& world) {
    const std::int32_t mover = world.moverOf(world.state.controlled);
    if (mover == none || !world.isMoverEnabled(mover)) {
        passControl(world, world.state.controlled);
    }
}

/// Whoever is in the cell meets it anew, as a fixture or a raft has come or gone.
void revisit(Tick& tick, Cell cell) {
    const std::int32_t mover = tick.world.moverIn(cell);
    if (mover != none && !tick.mover(mover).isStepping()) {
        meetGround(tick, mover);
    }
    if (mover != none && tick.mover(mover).isInPlay()) {
        collectPickups(tick, mover);
    }
}

/// After it has come to work, or ceased to.
void catchUp(const Handle& element, const Cause& cause) {
    Tick& tick = element.tick;
    const Role& role = tick.world.stage->roles[element.rule().object];
    switch (element.rule().behaviour) {
    case Behaviour::Hero:
        keepHeroInControl(tick.world);
        break;
    case Behaviour::Monster:
        if (tick.mover(role.mover).isInPlay()) {
            tick.halfway.push_back(role.mover); // It meets a hero who walked up while it was harmless.
        }
        break;
    case Behaviour::Pickup:
        revisit(tick, element.rule().piece->cell);
        break;
    case Behaviour::Raft:
        revisit(tick, tick.world.state.rafts[role.raft]);
        break;
    case Behaviour::Lift:
        setLiftAlarm(element);
        carryRiders(element);
        break;
    case Behaviour::Platform:
        setPlatformAlarm(element);
        carryRiders(element);
        break;
    case Behaviour::Door:
        tick.wiring.doors.push_back(element.number);
        break;
    case Behaviour::Timer:
        startIfAutomatic(element);
        break;
    case Behaviour::Detector:
        noticeWhatIsInside(element);
        settleSensor(element, cause);
        break;
    case Behaviour::AndGate:
    case Behaviour::OrGate:
        raiseTest(element, cause);
        break;
    default:
        settleSensor(element, cause);
    }
}

/// Makes a change, and counts a goal in or out if that alters whether it works.
template <class Change>
void changeWorking(const Handle& element, const Cause& cause, Change change) {
    Tick& tick = element.tick;
    const Piece& piece = *element.rule().piece;
    const bool worked = tick.world.works(piece);
    change();
    if (piece.behaviour() == Behaviour::Goal && tick.world.works(piece) != worked) {
        countGoal(tick, tick.world.stage->roleOf(piece).fixture, !worked);
    }
    catchUp(element, cause);
}

bool hasRoomFor(const World& world, const Piece& piece) {
    const Role& role = world.stage->roleOf(piece);
    if (role.mover != none) {
        return isVacant(world, piece.cell) &&
               admits(world, piece.cell, world.stage->movers[role.mover], true);
    }
    return !piece.has(Trait::Solid) || isVacant(world, piece.cell);
}

void setFixturePresent(World& world, std::int32_t number, bool isPresent) {
    const Piece& piece = *world.stage->fixtures[number];
    Presence& presence = world.state.fixtures[number].presence;
    world.index.bonusLeft += piece.has(Trait::Bonus) && presence == Presence::Collected ? 1 : 0;
    if (piece.has(Trait::OpensExitGates)) {
        world.index.coinsLeft += isPresent ? 1 : -1;
    }
    presence = isPresent ? Presence::InPlay : Presence::Waiting;
}

} // namespace

void setEnabled(const Handle& element, bool isEnabled, const Cause& cause) {
    if (element.state().enabled == isEnabled) {
        return;
    }
    if (isEnabled) {
        element.announce(EventKind::Enable);
    }
    changeWorking(element, cause, [&] { element.state().enabled = isEnabled; });
}

void setPresent(const Handle& element, bool isPresent, const Cause& cause) {
    Tick& tick = element.tick;
    const Piece& piece = *element.rule().piece;
    const Role& role = tick.world.stage->roleOf(piece);
    if (tick.world.isPresent(element.rule().object) == isPresent ||
        (isPresent && !hasRoomFor(tick.world, piece))) {
        return;
    }
    const bool leavesAsMover = role.mover != none && !isPresent;
    tick.announce(isPresent ? EventKind::Appear : EventKind::Vanish, &piece,
                  leavesAsMover ? tick.mover(role.mover).nearestCell() : piece.cell);
    changeWorking(element, cause, [&] {
        if (leavesAsMover) {
            removeFromPlay(tick, role.mover, Presence::Waiting);
        } else if (role.mover != none) {
            bringIntoPlay(tick, role.mover, piece.cell, piece.direction());
            tick.wiring.placed.push_back(role.mover);
        } else if (role.fixture != none) {
            setFixturePresent(tick.world, role.fixture, isPresent);
        } else {
            element.state().present = isPresent;
            if (isPresent && piece.behaviour() == Behaviour::Item) {
                element.setOn(false, cause);
            }
        }
    });
}

} // namespace tumblewick
