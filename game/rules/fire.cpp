#include "rules/phases.hpp"

#include <tuple>

namespace tumblewick {
namespace {

constexpr std::int32_t halfway = timing::fireballStep / 2;

bool burns(const MoverRule& mover) {
    return !mover.isBox() || mover.has(Trait::Flammable);
}

/// Whether what stands in the cell is at the fireball's height, and not below it.
bool isLevelWith(const World& world, Cell cell, const Fireball& fireball) {
    const std::int32_t above = fireball.height - world.heightAt(cell);
    return above == 0 || (above == 1 && world.tileAt(cell).behaviour == Behaviour::Stairs);
}

bool stopsFire(const World& world, Cell cell, const Fireball& fireball) {
    const TileRule& tile = world.tileAt(cell);
    const bool isShut = isGate(tile.behaviour) && !world.state.circuitsOn[tile.circuit];
    const bool isCliff = world.heightAt(cell) > fireball.height && !tile.isSky();
    return isShut || isCliff || (isLevelWith(world, cell, fireball) && hasShutDoor(world, cell)) ||
           tile.piece->has(Trait::BlocksFire) ||
           (isLevelWith(world, cell, fireball) && hasFixtureWith(world, cell, Trait::BlocksFire));
}

/// A forward slant, like "/", sends an eastbound shot north.
Direction reflected(Direction heading, const Piece& reflector) {
    const bool goesSideways = heading == Direction::East || heading == Direction::West;
    const bool slantsForward = reflector.values.text("slant") != "back";
    return goesSideways == slantsForward ? turnedLeft(heading) : turnedRight(heading);
}

/// The mover that the fireball is touching, or has just swapped cells with.
std::int32_t moverMetBy(const World& world, const Fireball& fireball) {
    if (fireball.progress == halfway) {
        for (const std::int32_t behind : {world.moverIn(fireball.cell), world.monsterIn(fireball.cell)}) {
            if (behind != none && world.state.movers[behind].cell == fireball.nearestCell() &&
                isLevelWith(world, fireball.cell, fireball)) {
                return behind;
            }
        }
    }
    if (!isLevelWith(world, fireball.nearestCell(), fireball)) {
        return none;
    }
    const std::int32_t met = world.moverIn(fireball.nearestCell());
    const std::int32_t monster = world.monsterIn(fireball.nearestCell());
    const bool isItsShooter = monster != none && fireball.progress < halfway &&
                              world.stage->movers[monster].snipes &&
                              world.state.movers[monster].cell == fireball.cell;
    return met != none || isItsShooter ? met : monster;
}

/// At a cell's centre: on its way again, turned or split by the box that is there.
void passCentre(Tick& tick, Fireball fireball, std::int32_t box, std::vector<Fireball>& flying) {
    fireball = {fireball.nearestCell(), fireball.heading, fireball.height};
    const Piece* piece = box == none ? nullptr : tick.ruleOf(box).piece;
    if (piece != nullptr) {
        tick.announceOf(box, EventKind::Deflect);
    }
    if (piece != nullptr && piece->has(Trait::Reflects)) {
        fireball.heading = reflected(fireball.heading, *piece);
    } else if (piece != nullptr) {
        flying.push_back({fireball.cell, turnedLeft(fireball.heading), fireball.height});
        flying.push_back({fireball.cell, turnedRight(fireball.heading), fireball.height});
        if (piece->values.flag("brittle")) {
            destroy(tick, box, Presence::Smashed);
        }
    }
    flying.push_back(fireball);
}

/// Adds what is left of the fireball after this tick to `flying`.
void advanceFireball(Tick& tick, Fireball fireball, std::vector<Fireball>& flying) {
    const World& world = tick.world;
    ++fireball.progress;
    const Cell cell = fireball.nearestCell();
    if (!world.index.occupants.contains(cell)) {
        return;
    }
    const std::int32_t met = moverMetBy(world, fireball);
    if (met != none && burns(tick.ruleOf(met))) {
        destroy(tick, met, Presence::Burnt);
        return;
    }
    // Until halfway it is still leaving the cannon, mirror or prism that it came from.
    const bool bends =
        met != none && (tick.ruleOf(met).has(Trait::Reflects) || tick.ruleOf(met).has(Trait::Splits));
    if (fireball.progress >= halfway && (stopsFire(world, cell, fireball) || (met != none && !bends))) {
        tick.announce(EventKind::Fizzle, nullptr, cell, fireball.heading);
    } else if (fireball.progress == timing::fireballStep) {
        passCentre(tick, fireball, met, flying);
    } else {
        flying.push_back(fireball);
    }
}

/// Two in one cell with one heading become one, which bounds any loop of prisms.
void merge(std::vector<Fireball>& fireballs) {
    const auto lane = [](const Fireball& fireball) {
        return std::tuple(fireball.nearestCell().y, fireball.nearestCell().x, fireball.heading,
                          fireball.height);
    };
    std::ranges::stable_sort(fireballs, {}, lane);
    fireballs.erase(std::ranges::unique(fireballs, {}, lane).begin(), fireballs.end());
}

} // namespace

void shoot(Tick& tick, const Piece& shooter, Cell cell, Direction heading) {
    tick.world.state.fireballs.push_back({cell, heading, tick.world.heightAt(cell)});
    tick.announce(EventKind::Shoot, &shooter, cell, heading);
}

void meetTorches(Tick& tick, std::int32_t number) {
    forEachFixture(tick.world, tick.mover(number).nearestCell(), Behaviour::Torch,
                   [&](std::int32_t torch, const Piece& piece) {
                       if (!tick.mover(number).isInPlay() || tick.ruleOf(number).has(Trait::Phantom)) {
                           return;
                       }
                       if (!tick.ruleOf(number).hero) {
                           tick.world.state.fixtures[torch].presence = Presence::Smashed;
                           tick.announce(EventKind::Fizzle, &piece, piece.cell);
                       }
                       if (burns(tick.ruleOf(number))) {
                           destroy(tick, number, Presence::Burnt);
                       }
                   });
}

void runFireballs(Tick& tick) {
    std::vector<Fireball>& fireballs = tick.world.state.fireballs;
    if (fireballs.empty()) {
        return;
    }
    std::vector<Fireball> flying;
    flying.reserve(fireballs.size());
    for (const Fireball& fireball : fireballs) {
        advanceFireball(tick, fireball, flying);
    }
    merge(flying);
    fireballs = std::move(flying);
}

void fireCannons(Tick& tick) {
    const Stage& stage = *tick.world.stage;
    const std::int64_t now = tick.world.state.tick;
    for (const TimedCells& timed : stage.timed) {
        const TileRule& tile = stage.tiles[timed.tile];
        if (tile.behaviour == Behaviour::Cannon && now % tile.cycle == 0) {
            for (const Cell cell : timed.cells) {
                shoot(tick, *tile.piece, cell, tile.direction);
            }
        }
    }
    for (const std::int32_t number : stage.shooters) {
        const Mover& mover = tick.mover(number);
        if (now % stage.movers[number].cycle == 0 && mover.isInPlay() && mover.isResting() &&
            tick.world.isMoverEnabled(number)) {
            const Piece& cannon = *stage.movers[number].piece;
            shoot(tick, cannon, mover.cell, cannon.direction());
        }
    }
}

} // namespace tumblewick
