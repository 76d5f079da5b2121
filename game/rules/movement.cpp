#include "rules/phases.hpp"

#include <utility>

namespace tumblewick {
namespace {

std::int32_t atSpeed(std::int32_t ticks, std::int32_t percent) {
    return ((ticks * 100) + percent - 1) / percent;
}

/// In ticks. A box takes a step of its own only out of a teleporter.
std::int32_t ownPace(const MoverRule& mover) {
    if (mover.isMonster) {
        return mover.piece->type->pace;
    }
    return mover.hero ? atSpeed(timing::heroStep, mover.speedPercent) : timing::rollingStep;
}

void announceStep(Tick& tick, std::int32_t number) {
    const Mover& mover = tick.mover(number);
    if (mover.gait == Gait::Sliding || mover.gait == Gait::Riding) {
        tick.announce(EventKind::Carry, tick.world.tileAt(mover.cell).piece, mover.cell, mover.facing);
    } else if (mover.gait == Gait::Sailing) {
        const RaftRule& raft = tick.world.stage->rafts[tick.world.raftAt(mover.target)];
        tick.announce(EventKind::Carry, raft.piece, mover.cell, mover.facing);
    } else if (mover.gait != Gait::Flying) {
        tick.announceOf(number, tick.ruleOf(number).isBox() ? EventKind::Slide : EventKind::Step);
    }
}

void setOff(Tick& tick, std::int32_t number, Direction direction, Gait gait, std::int32_t duration) {
    Mover& mover = tick.mover(number);
    mover.target = neighbour(mover.cell, direction);
    mover.facing = direction;
    mover.gait = gait;
    mover.urge = Urge::None;
    mover.duration = duration;
    announceStep(tick, number);
    if (tick.ruleOf(number).isMonster) {
        if (!tick.ruleOf(number).has(Trait::Phantom)) {
            tick.world.index.monsters[mover.target] = number;
        }
        return;
    }
    insertInOrder(tick.world.index.underWay, number);
    if (mover.isAloft()) {
        return;
    }
    // Whatever is there is on its way out, or is about to be pushed.
    const std::int32_t leader = std::exchange(tick.world.index.occupants[mover.target], number);
    if (leader != none) {
        tick.mover(leader).hasYielded = true;
    }
    mover.flightLength = 0;
    noteDoorway(tick, mover.target);
    uncoverGoals(tick, mover.cell);
}

void rollLinkedBoxes(Tick& tick, std::int32_t pushed) {
    const std::string& color = tick.ruleOf(pushed).piece->values.text("color");
    for (std::int32_t number = 0; number < std::ssize(tick.world.state.movers); ++number) {
        Mover& mover = tick.mover(number);
        const MoverRule& rule = tick.ruleOf(number);
        if (rule.has(Trait::Linked) && mover.isInPlay() && mover.isResting() &&
            tick.world.isEnabled(rule.element) && rule.piece->values.text("color") == color) {
            mover.facing = tick.mover(pushed).facing;
            urge(tick, number, Urge::Roll);
        }
    }
}

/// Whether the step failed only because the resting explosive ahead has nowhere to go.
bool jamsExplosive(const World& world, const Step& step) {
    const std::int32_t box =
        passes(world, step) ? world.index.occupants[neighbour(step.from, step.direction)] : none;
    return box != none && world.stage->movers[box].has(Trait::Explosive) && world.isMoverEnabled(box) &&
           world.state.movers[box].isResting();
}

void release(World& world, Cell cell, std::int32_t number) {
    Grid<std::int32_t>& holders =
        world.stage->movers[number].isMonster ? world.index.monsters : world.index.occupants;
    if (holders[cell] == number) {
        holders[cell] = none;
    }
}

/// When a follower is destroyed, the mover that is still leaving the cell holds it again.
void handBack(Tick& tick, Cell cell) {
    Grid<std::int32_t>& occupants = tick.world.index.occupants;
    for (const Direction direction : allDirections) {
        const Cell next = neighbour(cell, direction);
        const std::int32_t leader = occupants.contains(next) ? occupants[next] : none;
        if (leader != none && tick.mover(leader).hasYielded && tick.mover(leader).cell == cell) {
            tick.mover(leader).hasYielded = false;
            occupants[cell] = leader;
        }
    }
}

void endStep(Tick& tick, std::int32_t number) {
    Mover& mover = tick.mover(number);
    noteStirred(tick, number);
    if (!mover.isAloft()) {
        release(tick.world, mover.cell, number);
        noteButtonLeft(tick, mover.cell);
        raiseOnTile(tick, number, "on_leave");
    }
    if (!mover.isAloft() && tick.ruleOf(number).hero) {
        wearBridge(tick, mover.cell);
    }
    if (mover.gait != Gait::Flying && riseOf(tick.world, {number, mover.cell, mover.facing}) < 0) {
        tick.announceOf(number, EventKind::Drop);
    }
    mover.cell = mover.target;
    mover.gait = Gait::Resting;
    mover.progress = 0;
    mover.duration = 0;
    mover.hasYielded = false;
    if (mover.isAloft() && --mover.flightLeft > 0) {
        mover.urge = Urge::Fly;
    } else {
        tick.arrived.push_back(number);
    }
}

void advanceMover(Tick& tick, std::int32_t number) {
    Mover& mover = tick.mover(number);
    if (!mover.isInPlay() || !mover.isStepping()) {
        return;
    }
    ++mover.progress;
    if (mover.progress == timing::halfwayOf(mover.duration) && !mover.isAloft()) {
        tick.halfway.push_back(number);
    }
    if (mover.progress == mover.duration) {
        endStep(tick, number);
    }
}

} // namespace

Effect tryStep(Tick& tick, std::int32_t number, Direction direction) {
    tick.mover(number).facing = direction;
    const Step step{number, tick.mover(number).cell, direction};
    if (const std::optional<std::vector<std::int32_t>> boxes = boxesPushedBy(tick.world, step)) {
        beginOwnStep(tick, number, direction, *boxes);
        return boxes->empty() ? Effect::Move : Effect::Push;
    }
    if (jamsExplosive(tick.world, step)) {
        destroy(tick, tick.world.index.occupants[neighbour(step.from, direction)], Presence::Jammed);
        return Effect::Push;
    }
    tick.announceOf(number, EventKind::Bump);
    return Effect::NoMove;
}

void beginStep(Tick& tick, std::int32_t number, Direction direction, Gait gait, std::int32_t duration,
               const std::vector<std::int32_t>& boxes) {
    if (!boxes.empty()) {
        const auto speedOf = [&](std::int32_t box) {
            return tick.ruleOf(box).speedPercent;
        };
        duration = atSpeed(duration, speedOf(std::ranges::min(boxes, {}, speedOf)));
    }
    setOff(tick, number, direction, gait, duration);
    for (const std::int32_t box : boxes) {
        setOff(tick, box, direction, Gait::Pushed, duration);
        raise(tick, tick.world.stage->objectOfMover(box), "on_pushed",
              {number, static_cast<std::int32_t>(direction)});
    }
    if (!boxes.empty() && tick.ruleOf(number).hero && tick.ruleOf(boxes.front()).has(Trait::Linked)) {
        rollLinkedBoxes(tick, boxes.front());
    }
}

void beginOwnStep(Tick& tick, std::int32_t number, Direction direction,
                  const std::vector<std::int32_t>& boxes) {
    beginStep(tick, number, direction, boxes.empty() ? Gait::Walking : Gait::Pushing,
              ownPace(tick.ruleOf(number)), boxes);
}

void advanceMovers(Tick& tick) {
    for (const std::int32_t number : tick.world.index.underWay) {
        advanceMover(tick, number);
    }
    for (const std::int32_t number : tick.world.stage->monsters) {
        advanceMover(tick, number);
    }
}

void vacate(Tick& tick, std::int32_t number) {
    const Mover& mover = tick.mover(number);
    const bool heldItsCell = tick.world.index.occupants[mover.cell] == number;
    release(tick.world, mover.cell, number);
    release(tick.world, mover.target, number);
    if (mover.isStepping() && !mover.isAloft() && !tick.ruleOf(number).isMonster) {
        handBack(tick, mover.target);
    }
    noteButtonLeft(tick, mover.cell);
    noteStirred(tick, number);
    noteDoorway(tick, mover.target);
    if (heldItsCell && !mover.isStepping()) {
        uncoverGoals(tick, mover.cell);
    }
}

void bringIntoPlay(Tick& tick, std::int32_t number, Cell cell, Direction facing) {
    Index& index = tick.world.index;
    const MoverRule& rule = tick.ruleOf(number);
    tick.mover(number) = {.cell = cell, .target = cell, .facing = facing};
    if (!rule.has(Trait::Phantom)) {
        (rule.isMonster ? index.monsters : index.occupants)[cell] = number;
    }
    if (rule.census != none) {
        ++index.population[rule.census];
    }
    noteStirred(tick, number);
    // It may have been put down already in this tick.
    std::erase(tick.arrived, number);
    std::erase(tick.halfway, number);
    tick.arrived.push_back(number);
    tick.halfway.push_back(number);
}

void removeFromPlay(Tick& tick, std::int32_t number, Presence how) {
    vacate(tick, number);
    if (const std::int32_t census = tick.ruleOf(number).census; census != none) {
        --tick.world.index.population[census];
    }
    tick.mover(number).presence = how;
    if (how == Presence::Waiting) {
        return;
    }
    raise(tick, tick.world.stage->objectOfMover(number), "on_destroyed", {number});

    tick.world.state.score += tick.ruleOf(number).isMonster ? pointsForMonster : 0;
    if (!tick.ruleOf(number).isBox() && how != Presence::Left) {
        tick.announceOf(number, EventKind::Die);
    }
}

void passControl(World& world, Hero from) {
    for (std::size_t ahead = 1; ahead <= allHeroes.size(); ++ahead) {
        const Hero next = allHeroes.at((static_cast<std::size_t>(from) + ahead) % allHeroes.size());
        const std::int32_t mover = world.moverOf(next);
        if (mover != none && world.isMoverEnabled(mover)) {
            world.state.controlled = next;
            return;
        }
    }
}

} // namespace tumblewick
