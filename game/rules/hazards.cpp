#include "rules/phases.hpp"

namespace tumblewick {
namespace {

void strikeIfDeadly(Tick& tick, std::int32_t number) {
    const Mover& mover = tick.mover(number);
    const TileRule& tile = tick.world.tileAt(mover.nearestCell());
    if (mover.isInPlay() && tile.behaviour == Behaviour::Hazard &&
        tile.ticksToStrike(tick.world.state.tick) <= 0) {
        destroy(tick, number, Presence::Struck);
    }
}

void blastCell(Tick& tick, Cell cell) {
    const std::int32_t victim = tick.world.index.occupants.contains(cell) ? tick.world.moverIn(cell) : none;
    if (victim != none) {
        destroy(tick, victim, Presence::Blasted);
    }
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
            if (const std::int32_t victim = world.moverIn(cell); victim != none) {
                strikeIfDeadly(tick, victim);
            }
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
