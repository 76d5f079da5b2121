#include "rules/phases.hpp"

namespace tumblewick {
namespace {

/// Calls `visit` with each hero, box or solid monster that is in the cell.
template <class Visit>
void forEachVictim(const World& world, Cell cell, Visit visit) {
    if (!world.index.occupants.contains(cell)) {
        return;
    }
    for (const std::int32_t victim : {world.moverIn(cell), world.monsterIn(cell)}) {
        if (victim != none) {
            visit(victim);
        }
    }
}

void blastCell(Tick& tick, Cell cell) {
    forEachVictim(tick.world, cell, [&](std::int32_t victim) { destroy(tick, victim, Presence::Blasted); });
}

} // namespace

void destroy(Tick& tick, std::int32_t number, Presence how) {
    if (tick.ruleOf(number).has(Trait::Explosive)) {
        tick.announceOf(number, EventKind::Blast);
        tick.blasts.push_back(tick.mover(number).nearestCell());
    } else {
        tick.announceOf(number, how == Presence::Burnt ? EventKind::Burn : EventKind::Crush);
    }
    removeFromPlay(tick, number, how);
}

void strikeIfDeadly(Tick& tick, std::int32_t number) {
    const Mover& mover = tick.mover(number);
    const TileRule& tile = tick.world.tileAt(mover.nearestCell());
    const MoverRule& rule = tick.ruleOf(number);
    const bool isSpared =
        rule.has(Trait::Phantom) || (rule.has(Trait::Hovers) && tile.piece->has(Trait::Electric));
    if (mover.isInPlay() && !isSpared && tile.behaviour == Behaviour::Hazard &&
        tile.ticksToStrike(tick.world.state.tick) <= 0) {
        destroy(tick, number, Presence::Struck);
    }
}

// Only two moments need looking at: when a hazard strikes, and when something enters one.
void runTimedHazards(Tick& tick) {
    World& world = tick.world;
    for (const TimedCells& timed : world.stage->timed) {
        const TileRule& tile = world.stage->tiles[timed.tile];
        if (tile.behaviour != Behaviour::Hazard || tile.ticksToStrike(world.state.tick) != 0) {
            continue;
        }
        for (const Cell cell : timed.cells) {
            tick.announce(EventKind::Strike, tile.piece, cell);
            forEachVictim(world, cell, [&](std::int32_t victim) { strikeIfDeadly(tick, victim); });
        }
    }
    for (const std::int32_t number : tick.halfway) {
        strikeIfDeadly(tick, number);
    }
}

void runBlasts(Tick& tick) {
    while (!tick.blasts.empty()) {
        const Cell centre = tick.blasts.back();
        tick.blasts.pop_back();
        blastCell(tick, centre);
        for (const Direction direction : allDirections) {
            blastCell(tick, neighbour(centre, direction));
        }
    }
}

} // namespace tumblewick
