#include "rules/phases.hpp"

#include <cstdlib>

namespace tumblewick {
namespace {

void snipe(Tick& tick, std::int32_t number) {
    Mover& monster = tick.mover(number);
    for (const Hero hero : allHeroes) {
        const std::int32_t target = tick.world.moverOf(hero);
        const std::optional<Direction> aim =
            target == none ? std::nullopt : directionBetween(monster.cell, tick.mover(target).nearestCell());
        if (aim && monster.reload == 0) {
            monster.reload = timing::reload;
            shoot(tick, *tick.ruleOf(number).piece, monster.cell, *aim);
        }
    }
}

/// One that stays, or is blocked, is not asked again until a step would have ended. Its memory counts that.
std::optional<Direction> stepAskedFor(Tick& tick, std::int32_t number) {
    Mover& monster = tick.mover(number);
    if (monster.memory > 0) {
        --monster.memory;
        return std::nullopt;
    }
    const std::optional<Direction> wanted = stepOfScript(tick, number);
    if (!monster.isInPlay() || monster.isStepping()) {
        return std::nullopt;
    }
    if (wanted && monsterCanGo(tick.world, number, *wanted)) {
        return wanted;
    }
    monster.facing = wanted.value_or(monster.facing);
    monster.memory = tick.ruleOf(number).piece->type->pace - 1;
    return std::nullopt;
}

void startMonster(Tick& tick, std::int32_t number) {
    const MoverRule& rule = tick.ruleOf(number);
    if (rule.snipes) {
        snipe(tick, number);
    }
    const std::optional<Direction> direction =
        rule.mind == nullptr ? chooseStep(tick.world, number) : stepAskedFor(tick, number);
    if (direction) {
        if (direction != tick.mover(number).facing) {
            tick.announceOf(number, EventKind::Turn);
        }
        const std::vector<std::int32_t> boxes =
            boxesPushedByMonster(tick.world, {number, tick.mover(number).cell, *direction});
        beginOwnStep(tick, number, *direction, boxes);
    } else if (rule.has(Trait::Explosive) && rule.mind == nullptr) {
        destroy(tick, number, Presence::Jammed);
    }
}

/// The cell that the mover was in one tick ago, if it has just crossed halfway.
Cell cellBefore(const Mover& mover) {
    const bool hasJustCrossed = mover.isStepping() && mover.progress == timing::halfwayOf(mover.duration);
    return hasJustCrossed ? mover.cell : mover.nearestCell();
}

void meetHero(Tick& tick, std::int32_t number, std::int32_t heroNumber) {
    const Mover& monster = tick.mover(number);
    const Mover& hero = tick.mover(heroNumber);
    if (!monster.isInPlay() || !hero.isInPlay() || hero.isAloft()) {
        return;
    }
    const Cell here = monster.nearestCell();
    const Cell there = hero.nearestCell();
    const int distance = stepsBetween(here, there);
    const bool haveSwapped = cellBefore(monster) == there && cellBefore(hero) == here;
    if (distance <= 1 && tick.ruleOf(number).has(Trait::Touchy)) {
        destroy(tick, number, Presence::Blasted);
    } else if (distance == 0 || haveSwapped) {
        removeFromPlay(tick, heroNumber, Presence::Caught);
    }
}

void meetNeighbours(Tick& tick, std::int32_t number) {
    const World& world = tick.world;
    for (const std::int32_t hero : world.stage->heroMovers) {
        if (hero != none) {
            meetHero(tick, number, hero);
        }
    }
    if (!world.stage->hasExplosiveBoxes) {
        return;
    }
    for (const Direction direction : allDirections) {
        const Cell next = neighbour(tick.mover(number).nearestCell(), direction);
        const std::int32_t box = tick.mover(number).isInPlay() && world.index.occupants.contains(next)
                                     ? world.moverIn(next)
                                     : none;
        if (box != none && tick.ruleOf(box).has(Trait::Explosive)) {
            destroy(tick, box, Presence::Blasted);
        }
    }
}

} // namespace

void startMonsters(Tick& tick) {
    for (const std::int32_t number : tick.world.stage->monsters) {
        Mover& monster = tick.mover(number);
        monster.reload = std::max(monster.reload - 1, 0);
        if (monster.isInPlay() && !monster.isStepping() && tick.world.isMoverEnabled(number)) {
            startMonster(tick, number);
        }
    }
}

// Who is next to whom changes only when something crosses halfway. If that was a monster, only its own
// neighbours are new; if it was a hero or a keg, any monster's may be.
void meetMonsters(Tick& tick) {
    const auto concernsAll = [&](std::int32_t number) {
        const MoverRule& rule = tick.ruleOf(number);
        return rule.hero || (rule.isBox() && rule.has(Trait::Explosive));
    };
    const bool looksAtAll = tick.world.state.tick == 1 || std::ranges::any_of(tick.halfway, concernsAll);
    for (const std::int32_t number : looksAtAll ? tick.world.stage->monsters : tick.halfway) {
        if (tick.ruleOf(number).isMonster && tick.world.isMoverEnabled(number)) {
            meetNeighbours(tick, number);
        }
    }
}

} // namespace tumblewick
