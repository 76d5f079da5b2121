#include "rules/phases.hpp"

// A tile moves a mover by giving it an urge on arrival, which becomes a step on the next tick. Heroes and
// boxes go through the same code; what differs between them is in passage.cpp and collisions.cpp.
namespace tumblewick {
namespace {

/// In cells. Each bounce straight after it goes one further.
constexpr int firstFlight = 2;

bool isRunningBelt(const World& world, Cell cell) {
    const TileRule& tile = world.tileAt(cell);
    return tile.behaviour == Behaviour::Conveyor && !world.state.circuitsOn[tile.circuit];
}

/// The open side of the ice other than this one: straight across, or round the corner.
Direction otherSide(const TileRule& ice, Direction side) {
    for (const Direction other : {opposite(side), turnedLeft(side), turnedRight(side)}) {
        if (ice.isOpenToward(other)) {
            return other;
        }
    }
    return side;
}

Direction headingOf(const World& world, const Mover& mover) {
    if (mover.urge == Urge::Slide) {
        return otherSide(world.tileAt(mover.cell), opposite(mover.facing));
    }
    return mover.urge == Urge::Ride || mover.urge == Urge::Drift ? world.beltDirection(mover.cell)
                                                                 : mover.facing;
}

void slide(Tick& tick, std::int32_t number) {
    const Direction ahead = headingOf(tick.world, tick.mover(number));
    const Direction back = otherSide(tick.world.tileAt(tick.mover(number).cell), ahead);
    for (const Direction direction : {ahead, back}) {
        const Carried result = carry(tick, number, direction, Gait::Sliding, timing::carriedStep);
        if (result == Carried::HandedOn) {
            comeToRest(tick, number);
        }
        if (result != Carried::Blocked) {
            return;
        }
        tick.announce(EventKind::Bump, tick.ruleOf(number).piece, tick.mover(number).cell, direction);
    }
    destroy(tick, number, Presence::Jammed);
}

void ride(Tick& tick, std::int32_t number) {
    World& world = tick.world;
    const Cell belt = tick.mover(number).cell;
    if (!isRunningBelt(world, belt)) {
        if (tick.mover(number).urge == Urge::Ride) {
            comeToRest(tick, number);
        }
        tick.mover(number).urge = Urge::None;
        return;
    }
    if (tick.mover(number).urge == Urge::Drift && !isAboutToDrift(world, number)) {
        return;
    }
    const Carried result = carry(tick, number, world.beltDirection(belt), Gait::Riding, timing::carriedStep);
    if (result == Carried::Blocked) {
        destroy(tick, number, Presence::Jammed);
    } else if (result == Carried::HandedOn) {
        urge(tick, number, Urge::Drift);
    } else if (result == Carried::Started && world.tileAt(belt).isSwitching) {
        Tile& tile = world.state.tiles.edit()[belt];
        tile.uses = 1 - tile.uses;
    }
}

void stop(Tick& tick, std::int32_t number) {
    comeToRest(tick, number);
    driftIfOnBelt(tick, number);
}

void roll(Tick& tick, std::int32_t number) {
    const Carried result = carry(tick, number, tick.mover(number).facing, Gait::Rolling, timing::rollingStep);
    if (result == Carried::Blocked || result == Carried::HandedOn) {
        tick.announceOf(number, EventKind::Bump);
        stop(tick, number);
    }
}

/// A flight is a run of one-cell steps through the air, so that a mover is always over some cell of the map.
void fly(Tick& tick, std::int32_t number) {
    Mover& mover = tick.mover(number);
    if (!mover.isAloft()) {
        vacate(tick, number);
        mover.flightLength = std::max(mover.flightLength + 1, firstFlight);
        mover.flightLeft = mover.flightLength;
        tick.announce(EventKind::Bounce, tick.world.tileAt(mover.cell).piece, mover.cell);
    }
    if (tick.world.index.occupants.contains(neighbour(mover.cell, mover.facing))) {
        beginStep(tick, number, mover.facing, Gait::Flying, timing::flyingStep);
    } else {
        removeFromPlay(tick, number, Presence::Fell);
    }
}

void warp(Tick& tick, std::int32_t number) {
    World& world = tick.world;
    Mover& mover = tick.mover(number);
    const std::optional<Cell> twin = world.stage->sites[mover.cell].twin;
    if (!twin || world.index.occupants[*twin] != none || monsterAt(world, *twin) != none ||
        !admits(world, *twin, tick.ruleOf(number), true)) {
        stop(tick, number);
        return;
    }
    const Direction ahead = mover.facing;
    for (const Direction direction : {ahead, opposite(ahead), turnedRight(ahead), turnedLeft(ahead)}) {
        const std::optional<std::vector<std::int32_t>> boxes =
            boxesPushedBy(world, {number, *twin, direction});
        if (!boxes) {
            continue;
        }
        for (const Cell end : {mover.cell, *twin}) {
            tick.announce(EventKind::Warp, world.tileAt(end).piece, end);
        }
        vacate(tick, number);
        mover.cell = *twin;
        world.index.occupants[*twin] = number;
        beginOwnStep(tick, number, direction, *boxes);
        return;
    }
    stop(tick, number);
}

bool canSail(const World& world, std::int32_t number) {
    const Mover& mover = world.state.movers[number];
    const Step step{number, mover.cell, mover.facing, true};
    const Cell next = neighbour(step.from, step.direction);
    const std::int32_t raft = world.raftAt(step.from);
    return raft != none && world.index.rafts.contains(next) && world.index.rafts[next] == none &&
           world.tileAt(next).piece->type == world.stage->rafts[raft].waters && riseOf(world, step) == 0 &&
           isVacant(world, next) && !hasFixtureWith(world, next, Trait::Solid) &&
           (world.stage->movers[number].hero || !hasFixtureWith(world, next, Trait::BlocksBoxes));
}

void sail(Tick& tick, std::int32_t number) {
    World& world = tick.world;
    if (!canSail(world, number)) {
        comeToRest(tick, number);
        return;
    }
    const Step step{number, tick.mover(number).cell, tick.mover(number).facing, true};
    const Cell next = neighbour(step.from, step.direction);
    const std::int32_t raft = world.raftAt(step.from);
    world.index.rafts[step.from] = none;
    world.index.rafts[next] = raft;
    world.state.rafts[raft] = next;
    beginStep(tick, number, step.direction, Gait::Sailing, timing::sailingStep);
}

void followUrge(Tick& tick, std::int32_t number) {
    switch (tick.mover(number).isInPlay() ? tick.mover(number).urge : Urge::None) {
    case Urge::None:
        break;
    case Urge::Drift:
    case Urge::Ride:
        ride(tick, number);
        break;
    case Urge::Slide:
        slide(tick, number);
        break;
    case Urge::Roll:
        roll(tick, number);
        break;
    case Urge::Sail:
        sail(tick, number);
        break;
    case Urge::Fly:
        fly(tick, number);
        break;
    case Urge::Warp:
        warp(tick, number);
        break;
    }
}

/// The mover just ahead, if it too is about to be carried off.
std::int32_t urgedLeaderOf(const World& world, const Mover& mover) {
    const Cell next = neighbour(mover.cell, headingOf(world, mover));
    const bool goesThere = mover.urge < Urge::Fly && world.index.occupants.contains(next);
    const std::int32_t leader = goesThere ? world.index.occupants[next] : none;
    return leader != none && world.state.movers[leader].urge != Urge::None ? leader : none;
}

} // namespace

void urge(Tick& tick, std::int32_t number, Urge urge) {
    tick.mover(number).urge = urge;
    insertInOrder(tick.world.index.underWay, number);
}

void takeUrgeOfCell(Tick& tick, std::int32_t number) {
    const Cell cell = tick.mover(number).cell;
    const Behaviour tile = tick.world.tileAt(cell).behaviour;
    if (tile != Behaviour::Trampoline) {
        tick.mover(number).flightLength = 0;
    }
    if (tile == Behaviour::Ice) {
        urge(tick, number, Urge::Slide);
    } else if (tile == Behaviour::Trampoline) {
        urge(tick, number, Urge::Fly);
    } else if (isRunningBelt(tick.world, cell)) {
        urge(tick, number, Urge::Ride);
    } else if (tick.world.stage->sites[cell].twin) {
        urge(tick, number, Urge::Warp);
    } else if (canSail(tick.world, number)) {
        urge(tick, number, Urge::Sail);
    } else if (tick.ruleOf(number).has(Trait::Rolls) && tick.world.raftAt(cell) == none) {
        urge(tick, number, Urge::Roll);
    } else {
        comeToRest(tick, number);
    }
}

void driftIfOnBelt(Tick& tick, std::int32_t number) {
    const Mover& mover = tick.mover(number);
    if (mover.isInPlay() && mover.isResting() && !tick.ruleOf(number).isMonster &&
        isRunningBelt(tick.world, mover.cell)) {
        urge(tick, number, Urge::Drift);
    }
}

bool isAboutToDrift(const World& world, std::int32_t number) {
    const Mover& mover = world.state.movers[number];
    if (mover.urge != Urge::Drift || !isRunningBelt(world, mover.cell)) {
        return false;
    }
    const Step step{number, mover.cell, world.beltDirection(mover.cell), true};
    return hasRoom(world, step, timing::carriedStep) &&
           monsterAt(world, neighbour(step.from, step.direction)) == none;
}

void followUrges(Tick& tick, Behaviour behaviour) {
    const auto hasUrge = [&](std::int32_t number) {
        return tick.mover(number).urge != Urge::None && tick.mover(number).isInPlay() &&
               tick.ruleOf(number).piece->behaviour() == behaviour;
    };
    std::vector<std::int32_t> urged;
    std::ranges::copy_if(tick.world.index.underWay, std::back_inserter(urged), hasUrge);
    if (urged.empty()) {
        return;
    }
    // A train sets off from its front, so that those behind find room instead of something to crash into.
    std::vector<bool> taken(tick.world.state.movers.size());
    std::vector<std::int32_t> train;
    for (const std::int32_t first : urged) {
        for (std::int32_t number = first; number != none && !taken[number] && tick.mover(number).isInPlay();
             number = urgedLeaderOf(tick.world, tick.mover(number))) {
            taken[number] = true;
            train.push_back(number);
        }
        for (; !train.empty(); train.pop_back()) {
            followUrge(tick, train.back());
        }
    }
}

} // namespace tumblewick
