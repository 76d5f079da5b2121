#include "rules/wired/parts.hpp"

namespace tumblewick {
namespace {

bool hasRoomAt(const World& world, std::int32_t number, Cell cell) {
    if (!world.index.occupants.contains(cell) || !admits(world, cell, world.stage->movers[number], false)) {
        return false;
    }
    if (!world.stage->movers[number].hero) {
        return isVacant(world, cell);
    }
    // The cell that the hero is stepping into may still be another's, who is on the way out.
    const Mover& mover = world.state.movers[number];
    return world.index.occupants[cell] == none ||
           (world.index.occupants[cell] == number && mover.cell == cell);
}

} // namespace

bool teleport(Tick& tick, std::int32_t number, Cell cell) {
    if (!hasRoomAt(tick.world, number, cell)) {
        return false;
    }
    const Mover before = tick.mover(number);
    tick.announceOf(number, EventKind::Vanish);
    removeFromPlay(tick, number, Presence::Waiting);
    if (tick.ruleOf(number).hero && !before.isAloft() && before.cell != cell) {
        wearBridge(tick, before.cell);
    }
    bringIntoPlay(tick, number, cell, before.facing);
    tick.wiring.placed.push_back(number);
    tick.announceOf(number, EventKind::Appear);
    return true;
}

void travel(const Handle& point, std::int32_t hero) {
    Tick& tick = point.tick;
    const Piece& piece = *point.rule().piece;
    if (hero == none || tick.world.state.leftBy != none) {
        return;
    }
    if (piece.leadsAway()) {
        tick.world.state.leftBy = point.number;
        tick.world.state.controlled = *tick.ruleOf(hero).hero;
    } else if (!piece.destination() || !teleport(tick, hero, *piece.destination())) {
        return;
    }
    point.state().fired = true;
    point.announce(EventKind::Warp);
    if (const std::string& text = piece.values.text("dest_text"); !isBlank(text)) {
        tick.report.events.push_back({.kind = EventKind::Say, .text = text});
    }
    point.raise("on_travel", {hero});
}

void startAt(World& world, std::optional<Cell> cell) {
    const std::int32_t hero = world.moverOf(world.state.controlled);
    if (cell && hero != none && hasRoomAt(world, hero, *cell)) {
        world.state.movers[hero].cell = *cell;
        world.state.movers[hero].target = *cell;
        world.rebuildIndex();
    }
}

std::int32_t heroOf(const World& world, const Cause& cause) {
    const std::optional<Hero> hero = cause.who == none ? std::nullopt : world.stage->movers[cause.who].hero;
    return world.moverOf(hero.value_or(world.state.controlled));
}

} // namespace tumblewick
