#include "rules/phases.hpp"

#include <cstdlib>

// One small function for each way of choosing a step. Where a monster may go is in passage.cpp.
namespace tumblewick {
namespace {

using Choice = std::optional<Direction>;

struct Thinker {
    World& world;
    std::int32_t number;

    Mover& self() const { return world.state.movers[number]; }
    const MoverRule& rule() const { return world.stage->movers[number]; }
    bool canGo(Direction direction) const { return monsterCanGo(world, number, direction); }

    Direction favouredSideOf(Direction heading) const {
        return rule().favoursLeft ? turnedLeft(heading) : turnedRight(heading);
    }

    Choice firstOpen(std::initializer_list<Choice> choices) const {
        const auto* found =
            std::ranges::find_if(choices, [&](Choice choice) { return choice && canGo(*choice); });
        return found == choices.end() ? std::nullopt : *found;
    }

    Choice anyOpen(Choice except) const {
        std::array<Direction, 4> open{};
        int count = 0;
        for (const Direction direction : allDirections) {
            if (direction != except && canGo(direction)) {
                open.at(count++) = direction;
            }
        }
        return count == 0 ? Choice() : open.at(world.state.levelRandom.below(count));
    }

    /// Along the larger gap if it can, and else the smaller. A tie goes east or west first.
    Choice toward(Cell goal) const {
        const int across = goal.x - self().cell.x;
        const int down = goal.y - self().cell.y;
        const Choice sideways = directionBetween(self().cell, {goal.x, self().cell.y});
        const Choice upright = directionBetween(self().cell, {self().cell.x, goal.y});
        return std::abs(across) >= std::abs(down) ? firstOpen({sideways, upright})
                                                  : firstOpen({upright, sideways});
    }
};

Choice roam(const Thinker& monster) {
    const Direction back = opposite(monster.self().facing);
    const Choice onward = monster.anyOpen(back);
    return onward ? onward : monster.firstOpen({back});
}

Choice bounce(const Thinker& monster) {
    const Direction ahead = monster.self().facing;
    const Direction side = monster.favouredSideOf(ahead);
    return monster.firstOpen({ahead, side, opposite(side), opposite(ahead)});
}

/// It turns toward its side only where a wall there has just ended, or it would walk in circles in the open.
/// Its memory says whether it had one beside it as it left the last cell.
Choice hugWall(const Thinker& monster) {
    const Direction ahead = monster.self().facing;
    const Direction side = monster.favouredSideOf(ahead);
    const bool hadWall = monster.self().memory != 0;
    const Choice choice =
        monster.firstOpen({hadWall ? side : Choice(), ahead, opposite(side), opposite(ahead), side});
    if (choice) {
        monster.self().memory = monster.canGo(monster.favouredSideOf(*choice)) ? 0 : 1;
    }
    return choice;
}

Choice hunt(const Thinker& monster) {
    std::int32_t quarry = monster.world.moverOf(monster.rule().quarry);
    for (const Hero hero : allHeroes) {
        quarry = quarry == none ? monster.world.moverOf(hero) : quarry;
    }
    return quarry == none ? Choice() : monster.toward(monster.world.state.movers[quarry].nearestCell());
}

/// Its memory counts through the route and back again.
Choice patrol(const Thinker& monster) {
    const std::vector<Cell>& route = monster.rule().route;
    if (route.empty()) {
        return std::nullopt;
    }
    const auto last = static_cast<std::int32_t>(route.size()) - 1;
    const std::int32_t legs = std::max(2 * last, 1);
    const auto stop = [&] {
        return route[last - std::abs(last - (monster.self().memory % legs))];
    };
    if (stop() == monster.self().cell) {
        monster.self().memory = ((monster.self().memory % legs) + 1) % legs;
    }
    return monster.toward(stop());
}

/// Only a step of the hero's own counts, and heroes start theirs earlier in the same tick.
Choice mirror(const Thinker& monster) {
    const std::int32_t twin = monster.world.moverOf(monster.rule().quarry);
    if (twin == none) {
        return std::nullopt;
    }
    const Mover& hero = monster.world.state.movers[twin];
    const bool setsOff = hero.progress == 0 && (hero.gait == Gait::Walking || hero.gait == Gait::Pushing);
    return setsOff ? monster.firstOpen({opposite(hero.facing)}) : Choice();
}

} // namespace

bool monsterCanGo(const World& world, std::int32_t number, Direction direction) {
    const Step step{number, world.state.movers[number].cell, direction};
    return isOpenToMonster(world, step) || !boxesPushedByMonster(world, step).empty();
}

std::optional<Direction> chooseStep(World& world, std::int32_t number) {
    const Thinker monster{world, number};
    switch (monster.rule().piece->type->mind) {
    case Mind::Aimless:
        return monster.anyOpen(std::nullopt);
    case Mind::Roaming:
        return roam(monster);
    case Mind::Bouncing:
        return bounce(monster);
    case Mind::WallHugging:
        return hugWall(monster);
    case Mind::Hunting:
        return hunt(monster);
    case Mind::Patrolling:
        return patrol(monster);
    case Mind::Mirroring:
        return mirror(monster);
    case Mind::Scripted: // Its script could not be loaded.
        break;
    }
    return std::nullopt;
}

} // namespace tumblewick
