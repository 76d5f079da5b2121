#include "rules/timing.hpp"
#include "rules/wired/parts.hpp"

namespace tumblewick {
namespace {

constexpr int pointsPerSecondLeft = 10;
constexpr int secondsOfWarning = 10;

Effect obey(Tick& tick, Hero hero, Command command) {
    World& world = tick.world;
    if (const std::optional<Direction> direction = directionOf(command)) {
        return world.boardUsedBy(hero) == none ? tryStep(tick, world.moverOf(hero), *direction)
                                               : Effect::NoMove;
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
        if (!canTake(tick.world, input)) {
            continue;
        }
        tick.report.taken.push_back(
            {input.command, hero, Effect::NoMove, input.element, input.button, input.order});
        if (!directionOf(input.command) && input.command != Command::Switch) {
            tick.wiring.lateInputs.push_back(tick.report.taken.size() - 1);
            continue;
        }
        const std::optional<RoomMove> inRoom = roomBeforeMove(tick.world, hero);
        countMove(tick, tick.report.taken.back(), obey(tick, hero, input.command), inRoom);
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
    constexpr int firstFlash = 250;
    constexpr int secondFlash = 1000;
    const std::vector<const Piece*>& storms = tick.world.stage->storms;
    const std::int64_t phase = storms.empty() ? 0 : tick.world.state.tick % cycle;
    if ((phase == firstFlash || phase == secondFlash) &&
        std::ranges::any_of(storms, [&](const Piece* storm) { return tick.world.works(*storm); })) {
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
    bool anyHasLeft = false;
    bool anyIsInPlay = false;
    for (const std::int32_t number : stage.heroMovers) {
        const Presence presence = number == none ? Presence::Waiting : world.state.movers[number].presence;
        if (presence != Presence::InPlay && presence != Presence::Left && presence != Presence::Waiting) {
            return Outcome::Lost;
        }
        anyHasLeft = anyHasLeft || presence == Presence::Left;
        anyIsInPlay = anyIsInPlay || presence == Presence::InPlay;
    }
    const BoardResult board =
        stage.leadingBoard == none ? BoardResult::Playing : resultOf(world, stage.leadingBoard);
    if (tick.wiring.loses || board == BoardResult::Lost || (stage.hasClock && world.state.clock <= 0)) {
        return Outcome::Lost;
    }
    const bool cratesAreHome = stage.isWonByGoals && tick.boxSettled && world.index.goals > 0 &&
                               world.index.goalsCovered == world.index.goals;
    const bool isWon =
        tick.wiring.wins || board == BoardResult::Won || cratesAreHome || (anyHasLeft && !anyIsInPlay);
    return (isWon && !stage.isEndless) || world.state.leftBy != none ? Outcome::Won : Outcome::Playing;
}

/// A clock that the player has stopped still holds its seconds, but earns nothing.
std::int64_t pointsForTimeLeft(const World& world) {
    return world.stage->hasClock ? pointsPerSecondLeft * world.secondsLeft() : 0;
}

void winOrLose(Tick& tick) {
    State& state = tick.world.state;
    state.outcome = judge(tick);
    if (state.outcome == Outcome::Won) {
        state.score += pointsForTimeLeft(tick.world);
    }
    if (state.outcome == Outcome::Won && state.leftBy == none) {
        tick.announce(EventKind::Win, nullptr);
    } else if (state.outcome == Outcome::Lost) {
        tick.announce(EventKind::Lose, nullptr);
    }
}

void dropMoversAtRest(Tick& tick) {
    std::erase_if(tick.world.index.underWay,
                  [&](std::int32_t number) { return !tick.mover(number).isUnderWay(); });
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
    arrangeElements(stage, state);
    return state;
}

/// Arriving is quiet, and only an action can end the level before its first tick.
void finishOpening(Tick& tick) {
    runButtonsAndGates(tick);
    runWiring(tick);
    dropMoversAtRest(tick);
    if (tick.wiring.wins || tick.wiring.loses || tick.world.state.leftBy != none ||
        judge(tick) == Outcome::Lost) {
        winOrLose(tick);
    }
    std::erase_if(tick.report.events, std::not_fn(isFromScript));
}

} // namespace

bool isFromScript(const Event& event) {
    return event.kind == EventKind::Say || event.kind == EventKind::Sound ||
           event.kind == EventKind::Trouble || event.kind == EventKind::Print;
}

Problem problemOf(const Event& event, const Blueprint& level) {
    const Severity severity = event.kind == EventKind::Print ? Severity::Note : Severity::Error;
    if (event.script != nullptr) {
        return {event.script->file, event.amount, severity, event.text};
    }
    return {level.file.string(), event.piece == nullptr ? level.line : event.piece->line, severity,
            event.text};
}

bool canTake(const World& world, const Input& input) {
    const Hero hero = input.hero.value_or(world.state.controlled);
    if (input.command == Command::Press) {
        return canPress(world, input.element, input.button);
    }
    if (input.command == Command::Order) {
        return takesOrder(world, input.element, input.order);
    }
    if (isForRoom(input.command)) {
        return roomTaking(world, hero, input.command) != none;
    }
    if (input.command == Command::Back && world.stage->leadingBoard != none) {
        return world.isPlaying() && !world.awaitsButton();
    }
    return world.canAct(hero);
}

World arrangedWorld(std::shared_ptr<const Stage> stage) {
    World world{.stage = std::move(stage)};
    world.state = untouchedState(*world.stage);
    arrangeBoards(world);
    world.rebuildIndex();
    return world;
}

World startWorld(std::shared_ptr<const Stage> stage, std::uint64_t playSeed, TickReport& report,
                 const Arrival& arrival) {
    World world = arrangedWorld(std::move(stage));
    world.state.playRandom = {playSeed};
    arrangeBoards(world); // Again, now that they can be dealt from the play's seed.
    world.state.inventory = arrival.inventory;
    // The first in the level keeps control if none of them can take it yet.
    for (const Hero hero : std::views::reverse(allHeroes)) {
        if (world.stage->moverOf(hero) != none) {
            world.state.controlled = hero;
        }
    }
    passControl(world, allHeroes.back());
    startAt(world, arrival.start);

    Tick tick{world, report};
    tick.wiring.isQuiet = true;
    for (std::int32_t number = 0; number < std::ssize(world.state.movers); ++number) {
        if (tick.mover(number).isInPlay()) {
            meetStartingCell(tick, number);
        }
    }
    tick.wiring.isQuiet = false;
    startElements(tick);
    finishOpening(tick);
    return world;
}

World resumedWorld(World left, const Arrival& arrival, TickReport& report) {
    left.state.score -= pointsForTimeLeft(left); // Leaving was no win after all.
    left.state.outcome = Outcome::Playing;
    left.state.leftBy = none;
    left.state.inventory = arrival.inventory;
    Tick tick{left, report};
    if (const std::int32_t hero = left.moverOf(left.state.controlled); hero != none) {
        teleport(tick, hero, arrival.start.value_or(tick.ruleOf(hero).piece->cell));
        meetCellsAgain(tick);
    }
    finishOpening(tick);
    return left;
}

void advance(World& world, std::span<const Input> inputs, TickReport& report) {
    report.events.clear();
    report.taken.clear();
    report.deeds.clear();
    report.jump = Jump::None;
    report.isRecorded = false;
    report.luaInstructions = 0;
    report.alarmsRung = 0;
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
    countDownButtons(tick);
    runButtonsAndGates(tick);
    runWiring(tick);
    dropMoversAtRest(tick);
    runStorms(tick);
    runClock(tick);
    winOrLose(tick);
}

} // namespace tumblewick
