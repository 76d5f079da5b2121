#include "rules/phases.hpp"
#include "rules/timing.hpp"

namespace tumblewick {
namespace {

constexpr int pointsPerSecondLeft = 10;
constexpr int secondsOfWarning = 10;

Effect obey(Tick& tick, Hero hero, Command command) {
    World& world = tick.world;
    if (const std::optional<Direction> direction = directionOf(command)) {
        return tryStep(tick, world.moverOf(hero), *direction);
    }
    if (command == Command::Switch) {
        const Hero before = world.state.controlled;
        passControl(world, hero);
        if (world.state.controlled != before) {
            tick.announceOf(world.moverOf(world.state.controlled), EventKind::Switch);
        }
    }
    return Effect::NoMove;
}

void takeInputs(Tick& tick, std::span<const Input> inputs) {
    State& state = tick.world.state;
    for (const Input& input : inputs) {
        const Hero hero = input.hero.value_or(state.controlled);
        if (!tick.world.canAct(hero)) {
            continue;
        }
        const Effect effect = obey(tick, hero, input.command);
        state.moves += effect == Effect::NoMove ? 0 : 1;
        state.pushes += effect == Effect::Push ? 1 : 0;
        tick.report.taken.push_back({input.command, hero, effect});
    }
}

/// This waits for the first tick so that the start, which undo and restart return to, is never already lost.
void sinkWhatStartsInLiquid(Tick& tick) {
    for (std::int32_t number = 0; number < std::ssize(tick.world.state.movers); ++number) {
        if (tick.mover(number).isInPlay() && tick.mover(number).isResting()) {
            meetLiquid(tick, number);
        }
    }
}

/// Only for show, but an event keeps the flash and its thunder together.
void runStorms(Tick& tick) {
    constexpr int cycle = 1900;
    const std::vector<const Piece*>& storms = tick.world.stage->storms;
    const std::int64_t phase = storms.empty() ? 0 : tick.world.state.tick % cycle;
    if (phase == 250 || phase == 1000) {
        tick.announce(EventKind::Thunder, storms.front());
    }
}

void runClock(Tick& tick) {
    State& state = tick.world.state;
    if (!tick.world.stage->hasClock) {
        return;
    }
    --state.clock;
    const bool onTheSecond = state.clock % timing::ticksPerSecond == 0;
    if (onTheSecond && state.clock > 0 && tick.world.secondsLeft() <= secondsOfWarning) {
        tick.announce(EventKind::ClockWarning, nullptr);
    }
}

Outcome judge(const Tick& tick) {
    const World& world = tick.world;
    const Stage& stage = *world.stage;
    bool allHaveLeft = true;
    for (const std::int32_t number : stage.heroMovers) {
        const Presence presence = number == none ? Presence::Left : world.state.movers[number].presence;
        if (presence != Presence::InPlay && presence != Presence::Left) {
            return Outcome::Lost;
        }
        allHaveLeft = allHaveLeft && presence == Presence::Left;
    }
    if (stage.hasClock && world.state.clock <= 0) {
        return Outcome::Lost;
    }
    const bool cratesAreHome =
        stage.isWonByGoals && tick.boxSettled && world.index.goalsCovered == stage.goalCount;
    return !stage.isEndless && (allHaveLeft || cratesAreHome) ? Outcome::Won : Outcome::Playing;
}

void winOrLose(Tick& tick) {
    State& state = tick.world.state;
    state.outcome = judge(tick);
    if (state.outcome == Outcome::Won) {
        state.score += pointsPerSecondLeft * tick.world.secondsLeft();
        tick.announce(EventKind::Win, nullptr);
    } else if (state.outcome == Outcome::Lost) {
        tick.announce(EventKind::Lose, nullptr);
    }
}

State untouchedState(const Stage& stage) {
    const Blueprint& level = stage.level;
    Grid<Tile> tiles(level.cells.width(), level.cells.height());
    for (const Cell cell : tiles.cells()) {
        tiles[cell].rule = level.cells[cell];
    }
    State state{.clock = level.settings.number("time") * timing::ticksPerSecond,
                .levelRandom = {static_cast<std::uint64_t>(level.settings.number("seed"))},
                .tiles = Shared(std::move(tiles))};
    for (const MoverRule& rule : stage.movers) {
        state.movers.push_back({.cell = rule.piece->cell,
                                .target = rule.piece->cell,
                                .facing = rule.piece->direction(),
                                .presence = rule.isReserve ? Presence::Waiting : Presence::InPlay});
    }
    for (const RaftRule& raft : stage.rafts) {
        state.rafts.push_back(raft.piece->cell);
    }
    state.makers.resize(stage.makers.size());
    state.fixtures.resize(stage.fixtures.size());
    state.buttons.resize(stage.buttons.size());
    return state;
}

} // namespace

World arrangedWorld(std::shared_ptr<const Stage> stage) {
    World world{.stage = std::move(stage)};
    world.state = untouchedState(*world.stage);
    world.index = makeIndex(*world.stage, world.state);
    return world;
}

World startWorld(std::shared_ptr<const Stage> stage, std::uint64_t playSeed, TickReport& report) {
    World world = arrangedWorld(std::move(stage));
    world.state.playRandom = {playSeed};
    passControl(world, allHeroes.back());

    Tick tick{world, report};
    for (std::int32_t number = 0; number < std::ssize(world.state.movers); ++number) {
        if (tick.mover(number).isInPlay()) {
            meetStartingCell(tick, number);
        }
    }
    runButtonsAndGates(tick);
    std::erase_if(report.events, [](const Event& event) { return event.kind != EventKind::Say; });
    return world;
}

void advance(World& world, std::span<const Input> inputs, TickReport& report) {
    report.events.clear();
    report.taken.clear();
    if (!world.isPlaying()) {
        return;
    }
    Tick tick{world, report};
    ++world.state.tick;

    followUrges(tick, Behaviour::Hero);
    takeInputs(tick, inputs);
    followUrges(tick, Behaviour::Box);
    startMonsters(tick);
    advanceMovers(tick);
    if (world.state.tick == 1) {
        sinkWhatStartsInLiquid(tick);
    }
    runMakers(tick);
    handleArrivals(tick);
    handleTouches(tick);
    runFireballs(tick);
    runTimedHazards(tick);
    runBlasts(tick);
    fireCannons(tick);
    runButtonsAndGates(tick);
    std::erase_if(world.index.underWay,
                  [&](std::int32_t number) { return !tick.mover(number).isUnderWay(); });
    runStorms(tick);
    runClock(tick);
    winOrLose(tick);
}

} // namespace tumblewick
