#include "rules/phases.hpp"
#include "rules/timing.hpp"

namespace tumblewick {
namespace {

/// Calls `visit` with the number and the piece of each such fixture that is still in the cell.
template <class Visit>
void forEachFixture(const World& world, Cell cell, Behaviour behaviour, Visit visit) {
    for (const std::int32_t number : world.fixturesAt(cell)) {
        const Piece& piece = *world.stage->fixtures[number];
        if (piece.behaviour() == behaviour && world.state.fixtures[number].presence == Presence::InPlay) {
            visit(number, piece);
        }
    }
}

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

void collectPickups(Tick& tick, Cell cell) {
    forEachFixture(tick.world, cell, Behaviour::Pickup,
                   [&](std::int32_t number, const Piece& pickup) { collect(tick, number, pickup); });
}

void readSigns(Tick& tick, Cell cell) {
    forEachFixture(tick.world, cell, Behaviour::Sign, [&](std::int32_t /*number*/, const Piece& sign) {
        const std::string& text = sign.values.text("text");
        if (!isBlank(text)) {
            tick.report.events.push_back(
                {.kind = EventKind::Say, .piece = &sign, .cell = cell, .text = text});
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
        readSigns(tick, tick.mover(number).cell);
    } else {
        coverGoals(tick, number);
    }
}

} // namespace

void meetStartingCell(Tick& tick, std::int32_t number) {
    occupyCell(tick, number);
    if (tick.ruleOf(number).hero) {
        collectPickups(tick, tick.mover(number).cell);
    }
}

void meetLiquid(Tick& tick, std::int32_t number) {
    const Cell cell = tick.mover(number).cell;
    const TileRule& liquid = tick.world.tileAt(cell);
    if (liquid.behaviour != Behaviour::Liquid) {
        return;
    }
    const Piece& piece = *tick.ruleOf(number).piece;
    if (liquid.piece->has(Trait::Hot) && !piece.has(Trait::Fireproof)) {
        tick.announceOf(number, EventKind::Burn);
        removeFromPlay(tick, number, Presence::Burnt);
        return;
    }
    tick.announce(EventKind::Swallow, liquid.piece, cell);
    Shared<Grid<Tile>>& tiles = tick.world.state.tiles;
    if (piece.behaviour() != Behaviour::Box) {
        removeFromPlay(tick, number, Presence::Sunk);
    } else if (piece.has(Trait::Floats) || (*tiles)[cell].holdsSunkBox) {
        tick.announce(EventKind::Fill, liquid.piece, cell);
        tiles.edit()[cell] = {.rule = liquid.becomes};
        removeFromPlay(tick, number, Presence::Bridge);
    } else {
        tiles.edit()[cell].holdsSunkBox = true;
        removeFromPlay(tick, number, Presence::Sunk);
    }
}

void handleArrivals(Tick& tick) {
    for (const std::int32_t number : tick.arrived) {
        meetLiquid(tick, number);
        if (!tick.mover(number).isInPlay()) {
            continue;
        }
        occupyCell(tick, number);
        if (const std::optional<Hero> hero = tick.ruleOf(number).hero) {
            leaveByExit(tick, number, *hero);
        }
    }
}

void handleTouches(Tick& tick) {
    for (const std::int32_t number : tick.halfway) {
        if (tick.ruleOf(number).hero) {
            collectPickups(tick, tick.mover(number).nearestCell());
        }
    }
}

} // namespace tumblewick
