#include "rules/phases.hpp"
#include "rules/timing.hpp"

namespace tumblewick {
namespace {

/// Whether the tile and the fixtures of a cell let this mover in. Other movers are not considered.
bool admits(const World& world, Cell cell, const MoverRule& mover) {
    if (!world.index.occupants.contains(cell)) {
        return false;
    }
    const TileRule& tile = world.tileAt(cell);
    if (isGate(tile.behaviour) && !world.state.gatesOpen[tile.circuit]) {
        return false;
    }
    if (mover.hero) {
        return tile.isGround;
    }
    for (const std::int32_t fixture : world.fixturesAt(cell)) {
        const bool present = world.state.fixtures[fixture].presence == Presence::InPlay;
        if (present && world.stage->fixtures[fixture]->has(Trait::BlocksBoxes)) {
            return false;
        }
    }
    return tile.isGround || tile.behaviour == Behaviour::Liquid;
}

bool canBePushed(const World& world, std::int32_t number) {
    const MoverRule& rule = world.stage->movers[number];
    return rule.piece->behaviour() == Behaviour::Box && rule.speedPercent > 0 &&
           world.state.movers[number].isResting();
}

/// How many boxes a step would push, or nothing if it is blocked.
std::optional<int> boxesPushedBy(const World& world, std::int32_t walker, Direction direction) {
    const std::vector<MoverRule>& rules = world.stage->movers;
    std::int32_t entering = walker;
    Cell cell = world.state.movers[walker].cell;
    bool rowSlides = false;
    for (int boxes = 0;; ++boxes) {
        cell = neighbour(cell, direction);
        if (!admits(world, cell, rules[entering])) {
            return std::nullopt;
        }
        const std::int32_t occupant = world.index.occupants[cell];
        if (occupant == none) {
            return boxes;
        }
        const bool givesWay = boxes == 0 || (rowSlides && rules[occupant].piece->has(Trait::Cargo));
        if (!givesWay || !canBePushed(world, occupant)) {
            return std::nullopt;
        }
        rowSlides = rowSlides || rules[occupant].pushesRow;
        entering = occupant;
    }
}

std::int32_t atSpeed(std::int32_t ticks, std::int32_t percent) {
    return ((ticks * 100) + percent - 1) / percent;
}

void beginStep(Tick& tick, std::int32_t number, Direction direction, Gait gait, std::int32_t duration) {
    Mover& mover = tick.mover(number);
    mover.target = neighbour(mover.cell, direction);
    mover.facing = direction;
    mover.gait = gait;
    mover.duration = duration;
    // This takes the cell over from a box that is being pushed out of it.
    tick.world.index.occupants[mover.target] = number;
    insertInOrder(tick.world.index.underWay, number);
    tick.announceOf(number, gait == Gait::Pushed ? EventKind::Slide : EventKind::Step);
    uncoverGoals(tick, mover.cell);
}

void release(World& world, Cell cell, std::int32_t number) {
    if (world.index.occupants[cell] == number) {
        world.index.occupants[cell] = none;
    }
}

void endStep(Tick& tick, std::int32_t number) {
    Mover& mover = tick.mover(number);
    tick.pushEnded = tick.pushEnded || mover.gait == Gait::Pushed;
    release(tick.world, mover.cell, number);
    noteButtonLeft(tick, mover.cell);
    mover.cell = mover.target;
    mover.gait = Gait::Resting;
    mover.progress = 0;
    mover.duration = 0;
    tick.arrived.push_back(number);
}

} // namespace

bool canStep(const World& world, Hero hero, Direction direction) {
    return boxesPushedBy(world, world.moverOf(hero), direction).has_value();
}

Effect tryStep(Tick& tick, std::int32_t number, Direction direction) {
    tick.mover(number).facing = direction;
    const std::optional<int> boxCount = boxesPushedBy(tick.world, number, direction);
    if (!boxCount) {
        tick.announceOf(number, EventKind::Bump);
        return Effect::NoMove;
    }
    std::vector<std::int32_t> boxes;
    std::int32_t slowest = std::numeric_limits<std::int32_t>::max();
    Cell cell = tick.mover(number).cell;
    while (std::ssize(boxes) < *boxCount) {
        cell = neighbour(cell, direction);
        boxes.push_back(tick.world.index.occupants[cell]);
        slowest = std::min(slowest, tick.ruleOf(boxes.back()).speedPercent);
    }
    const std::int32_t walk = atSpeed(timing::heroStep, tick.ruleOf(number).speedPercent);
    if (boxes.empty()) {
        beginStep(tick, number, direction, Gait::Walking, walk);
        return Effect::Move;
    }
    const std::int32_t push = atSpeed(walk, slowest);
    beginStep(tick, number, direction, Gait::Pushing, push);
    for (const std::int32_t box : boxes) {
        beginStep(tick, box, direction, Gait::Pushed, push);
    }
    return Effect::Push;
}

void advanceMovers(Tick& tick) {
    std::vector<std::int32_t>& underWay = tick.world.index.underWay;
    for (const std::int32_t number : underWay) {
        Mover& mover = tick.mover(number);
        ++mover.progress;
        if (mover.progress == (mover.duration + 1) / 2) {
            tick.halfway.push_back(number);
        }
        if (mover.progress == mover.duration) {
            endStep(tick, number);
        }
    }
    if (!tick.arrived.empty()) {
        std::erase_if(underWay, [&](std::int32_t number) { return tick.mover(number).isResting(); });
    }
}

void removeFromPlay(Tick& tick, std::int32_t number, Presence how) {
    Mover& mover = tick.mover(number);
    mover.presence = how;
    release(tick.world, mover.cell, number);
    release(tick.world, mover.target, number);
    std::erase(tick.world.index.underWay, number);
    noteButtonLeft(tick, mover.cell);
    if (mover.isResting()) {
        uncoverGoals(tick, mover.cell);
    }
    if (tick.ruleOf(number).hero && how != Presence::Left) {
        tick.announceOf(number, EventKind::Die);
    }
}

void passControl(World& world, Hero from) {
    for (std::size_t ahead = 1; ahead <= allHeroes.size(); ++ahead) {
        const Hero next = allHeroes.at((static_cast<std::size_t>(from) + ahead) % allHeroes.size());
        if (world.moverOf(next) != none) {
            world.state.controlled = next;
            return;
        }
    }
}

} // namespace tumblewick
