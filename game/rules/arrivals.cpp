#include "rules/phases.hpp"
#include "rules/timing.hpp"

namespace tumblewick {
namespace {

void collect(Tick& tick, std::int32_t number, const Piece& pickup) {
    World& world = tick.world;
    world.state.fixtures[number].presence = Presence::Collected;
    world.state.score += pickup.values.number("points");
    if (world.stage->hasClock) {
        world.state.clock += pickup.values.number("seconds") * timing::ticksPerSecond;
    }
    tick.announce(EventKind::Collect, &pickup, pickup.cell);
    world.index.bonusLeft -= pickup.has(Trait::Bonus) ? 1 : 0;
    if (pickup.has(Trait::OpensExitGates) && --world.index.coinsLeft == 0) {
        tick.announce(EventKind::LastCoin, &pickup, pickup.cell);
    }
}

void readSigns(Tick& tick, std::int32_t hero) {
    const Cell cell = tick.mover(hero).cell;
    forEachFixture(tick.world, cell, Behaviour::Sign, [&](std::int32_t /*number*/, const Piece& sign) {
        const std::string& text = sign.values.text("text");
        if (!isBlank(text)) {
            tick.report.events.push_back(
                {.kind = EventKind::Say, .piece = &sign, .cell = cell, .text = text, .onlyFor = hero});
        }
    });
}

void leaveByExit(Tick& tick, std::int32_t number, Hero hero) {
    World& world = tick.world;
    bool onExit = false;
    forEachFixture(world, tick.mover(number).cell, Behaviour::Exit,
                   [&](std::int32_t /*number*/, const Piece& /*exit*/) { onExit = true; });
    // An endless level keeps its heroes, or it would go on with nobody to control.
    if (!onExit || world.stage->isEndless) {
        return;
    }
    tick.announceOf(number, EventKind::Leave);
    removeFromPlay(tick, number, Presence::Left);
    if (world.state.controlled == hero) {
        passControl(world, hero);
    }
}

/// The part of arriving that starting on a cell shares.
void occupyCell(Tick& tick, std::int32_t number) {
    noteButtonArrival(tick, number);
    if (tick.ruleOf(number).hero) {
        readSigns(tick, number);
    }
}

/// The end of a flight.
void land(Tick& tick, std::int32_t number) {
    World& world = tick.world;
    const Cell cell = tick.mover(number).cell;
    const bool meetsMonster = tick.ruleOf(number).isBox() && world.index.monsters[cell] != none;
    if (meetsMonster || !admits(world, cell, tick.ruleOf(number), true) ||
        world.index.occupants[cell] != none) {
        destroy(tick, number, Presence::Jammed);
    } else {
        world.index.occupants[cell] = number;
        tick.halfway.push_back(number); // It touches what is there only now.
    }
}

void setHard(Tick& tick, std::int32_t number) {
    tick.announceOf(number, EventKind::Stick);
    removeFromPlay(tick, number, Presence::Stuck);
    tick.world.state.tiles.edit()[tick.mover(number).cell] = {.rule = tick.ruleOf(number).becomes};
}

void stickToNeighbours(Tick& tick, std::int32_t number) {
    bool sticks = false;
    for (const Direction direction : allDirections) {
        const Cell next = neighbour(tick.mover(number).cell, direction);
        const Grid<std::int32_t>& occupants = tick.world.index.occupants;
        const std::int32_t other = occupants.contains(next) ? occupants[next] : none;
        if (other != none && tick.ruleOf(other).has(Trait::Sticky) && !tick.mover(other).isStepping()) {
            setHard(tick, other);
            sticks = true;
        }
    }
    if (sticks) {
        setHard(tick, number);
    }
}

void fallIfOverSky(Tick& tick, std::int32_t number) {
    const Mover& mover = tick.mover(number);
    if (mover.isInPlay() && tick.world.tileAt(mover.cell).isSky() && tick.world.raftAt(mover.cell) == none) {
        removeFromPlay(tick, number, Presence::Fell);
    }
}

/// Each part of an arrival can be the mover's end.
void arrive(Tick& tick, std::int32_t number) {
    const Mover& mover = tick.mover(number);
    const MoverRule& rule = tick.ruleOf(number);
    fallIfOverSky(tick, number);
    if (mover.isInPlay() && mover.flightLength > 0) {
        land(tick, number);
    }
    if (mover.isInPlay()) {
        meetLiquid(tick, number);
    }
    if (mover.isInPlay() && rule.has(Trait::Sticky)) {
        stickToNeighbours(tick, number);
    }
    if (mover.isInPlay()) {
        occupyCell(tick, number);
        raiseOnTile(tick, number, "on_enter");
    }
    if (mover.isInPlay() && rule.hasLua) {
        raise(tick, tick.world.stage->objectOfMover(number), "on_arrive", tick.causeBy(number));
    }
    if (mover.isInPlay() && rule.hero) {
        leaveByExit(tick, number, *rule.hero);
    }
    if (mover.isInPlay() && !rule.isMonster) {
        takeUrgeOfCell(tick, number);
    }
}

} // namespace

void collectPickups(Tick& tick, std::int32_t number) {
    const MoverRule& rule = tick.ruleOf(number);
    if (!rule.hero && !rule.has(Trait::Gathers)) {
        return;
    }
    forEachFixture(tick.world, tick.mover(number).nearestCell(), Behaviour::Pickup,
                   [&](std::int32_t fixture, const Piece& pickup) {
                       if (rule.hero || pickup.has(Trait::OpensExitGates)) {
                           collect(tick, fixture, pickup);
                           raise(tick, tick.world.stage->objectIndexOf(pickup), "on_pickup", {number});
                       }
                   });
    if (rule.hero && tick.mover(number).isInPlay()) {
        touchItems(tick, number);
    }
}

void meetGround(Tick& tick, std::int32_t number) {
    fallIfOverSky(tick, number);
    if (tick.mover(number).isInPlay()) {
        meetLiquid(tick, number);
    }
    strikeIfDeadly(tick, number);
    driftIfOnBelt(tick, number);
}

void meetStartingCell(Tick& tick, std::int32_t number) {
    occupyCell(tick, number);
    collectPickups(tick, number);
    coverGoals(tick, number);
    driftIfOnBelt(tick, number);
}

void meetLiquid(Tick& tick, std::int32_t number) {
    const Cell cell = tick.mover(number).cell;
    const TileRule& liquid = tick.world.tileAt(cell);
    if (liquid.behaviour != Behaviour::Liquid || tick.ruleOf(number).has(Trait::Hovers) ||
        tick.ruleOf(number).has(Trait::Phantom) || tick.world.raftAt(cell) != none) {
        return;
    }
    const Piece& piece = *tick.ruleOf(number).piece;
    if (liquid.piece->has(Trait::Hot) && !piece.has(Trait::Fireproof)) {
        destroy(tick, number, Presence::Burnt);
        return;
    }
    tick.announce(EventKind::Swallow, liquid.piece, cell);
    Shared<Grid<Tile>>& tiles = tick.world.state.tiles;
    if (piece.behaviour() != Behaviour::Box) {
        removeFromPlay(tick, number, Presence::Sunk);
    } else if (piece.has(Trait::Dissolves)) {
        destroy(tick, number, Presence::Dissolved);
    } else if (piece.has(Trait::Floats) || (*tiles)[cell].uses > 0) {
        tick.announce(EventKind::Fill, liquid.piece, cell);
        tiles.edit()[cell] = {.rule = liquid.becomes};
        removeFromPlay(tick, number, Presence::Bridge);
    } else {
        tiles.edit()[cell].uses = 1;
        removeFromPlay(tick, number, Presence::Sunk);
    }
}

void comeToRest(Tick& tick, std::int32_t number) {
    tick.mover(number).urge = Urge::None;
    tick.boxSettled = tick.boxSettled || !tick.ruleOf(number).hero;
    coverGoals(tick, number);
}

void wearBridge(Tick& tick, Cell cell) {
    const TileRule& bridge = tick.world.tileAt(cell);
    if (bridge.behaviour != Behaviour::Bridge) {
        return;
    }
    Tile& tile = tick.world.state.tiles.edit()[cell];
    const bool holds = ++tile.uses < bridge.crossings;
    tick.announce(holds ? EventKind::Creak : EventKind::Collapse, bridge.piece, cell);
    if (!holds) {
        tile = {.rule = bridge.becomes};
    }
}

void handleArrivals(Tick& tick) {
    for (const std::int32_t number : tick.arrived) {
        arrive(tick, number);
    }
}

void handleTouches(Tick& tick) {
    for (const std::int32_t number : tick.halfway) {
        collectPickups(tick, number);
        meetTorches(tick, number);
    }
    meetMonsters(tick);
}

} // namespace tumblewick
