#include "rules/pace.hpp"

#include "rules/move_names.hpp"

namespace tumblewick {
namespace {

// Work is counted in what one monster costs for one tick, which is about what an instruction of Lua does.
constexpr std::int64_t workBetweenReckonings = 5'000'000;
constexpr std::int64_t workOfBareTick = 10;
constexpr std::int64_t workOfAction = 20;
constexpr std::int64_t workOfBoard = 20;
constexpr std::int64_t ticksInJump = 64; // An undo plays forward from a copy of the world.
constexpr std::size_t bytesCopiedForWork = 128;

// The symbols go to one of the heroes, or else to one of these.
constexpr std::size_t takerInControl = heroNames.size();
constexpr std::size_t takerMissing = takerInControl + 1;
constexpr std::size_t takerCount = takerMissing + 1;

constexpr std::size_t commandSorts = commandLetters.size();
constexpr std::size_t symbolSorts = commandSorts + static_cast<std::size_t>(MoveToken::Kind::GroupStart);

std::size_t sortOf(const MoveToken& symbol) {
    return symbol.kind == MoveToken::Kind::Command ? static_cast<std::size_t>(symbol.command)
                                                   : commandSorts + static_cast<std::size_t>(symbol.kind);
}

std::int64_t workOfTick(const World& world) {
    const Stage& stage = *world.stage;
    return workOfBareTick + std::ssize(stage.monsters) + std::ssize(stage.shooters) +
           std::ssize(stage.makers) + std::ssize(world.index.underWay) + std::ssize(world.state.fireballs) +
           (workOfBoard * std::ssize(stage.layout.boardElements));
}

/// Until some like it have been timed.
std::int64_t ticksPresumed(const MoveToken& symbol, std::size_t likeness) {
    switch (symbol.kind) {
    case MoveToken::Kind::Command:
    case MoveToken::Kind::Board:
        return likeness % takerCount == takerMissing ? timing::longestWait : 1;
    case MoveToken::Kind::Address:
    case MoveToken::Kind::Undo:
    case MoveToken::Kind::Restart:
        return 0;
    default:
        return 1;
    }
}

} // namespace

Pace::Sorter::Sorter(const Moves& moves, const Stage& stage) : m_taker(takerInControl) {
    for (const std::string& name : moves.names) {
        const std::optional<Hero> hero = heroNames.find(name);
        const bool isThere = hero && (stage.moverOf(*hero) != none || stage.leadingBoard != none);
        m_takers.push_back(isThere ? static_cast<std::size_t>(*hero) : takerMissing);
    }
    for (const BoardCommand& command : moves.boardCommands) {
        m_hasBoard.push_back(hasBoardFor(stage, command));
    }
}

std::size_t Pace::Sorter::likenessOf(const MoveToken& symbol) {
    const std::size_t sort = sortOf(symbol);
    const std::size_t pair = (std::exchange(m_previous, sort) * symbolSorts) + sort;
    if (symbol.kind == MoveToken::Kind::Board) { // The side of a card table is no hero, but is not missing.
        return (pair * takerCount) + (m_hasBoard[symbol.index] ? takerInControl : takerMissing);
    }
    const std::size_t likeness = (pair * takerCount) + m_taker;
    if (symbol.kind == MoveToken::Kind::Address) {
        m_taker = m_takers[symbol.index];
    } else if (sort == static_cast<std::size_t>(Command::Switch) && m_taker != takerMissing) {
        m_taker = takerInControl;
    }
    return likeness;
}

void Pace::Tally::time(std::int64_t taken) {
    ++timed;
    ticks += taken;
    longest = std::max(longest, taken);
}

/// The longest is left out, so that one long ride or wait is not taken for the rule.
void Pace::Tally::settle() {
    constexpr std::int64_t fewestTimed = 2;
    if (timed >= fewestTimed) {
        ticksEach = (ticks - longest) / (timed - 1);
        timed = 0;
        ticks = 0;
        longest = 0;
    }
}

Pace::Pace(const Moves& moves, const World& world)
    : m_moves(moves), m_sorter(moves, *world.stage), m_tallies(symbolSorts * symbolSorts * takerCount),
      m_clockIfLeftAlone(world.state.clock) {}

void Pace::noteSymbol(const MoveToken& symbol) {
    if (m_playing) {
        m_tallies[*m_playing].time(std::exchange(m_ticksOfSymbol, 0));
    }
    m_playing = m_sorter.likenessOf(symbol);
    ++m_tallies[*m_playing].begun;
}

void Pace::noteTick(const World& world, const TickReport& report) {
    ++m_ticksOfSymbol;
    --m_clockIfLeftAlone;
    m_work += workOfTick(world) + (workOfAction * (std::ssize(report.deeds) + report.alarmsRung)) +
              std::ssize(report.events) + report.luaInstructions;
}

void Pace::noteJump(const World& world) {
    m_work +=
        (ticksInJump * workOfTick(world)) + static_cast<std::int64_t>(world.footprint() / bytesCopiedForWork);
}

bool Pace::isDue() const {
    return m_work >= workBetweenReckonings;
}

void Pace::countWritten(const Stage& stage) {
    Sorter sorter(m_moves, stage);
    MoveCursor cursor(m_moves);
    for (const MoveToken* symbol = cursor.next(); symbol != nullptr; symbol = cursor.next()) {
        const std::size_t likeness = sorter.likenessOf(*symbol);
        if (Tally& tally = m_tallies[likeness]; tally.written++ == 0) {
            tally.ticksEach = ticksPresumed(*symbol, likeness);
        }
    }
}

std::int64_t Pace::reckonTicksLeft(const World& world) {
    if (!std::exchange(m_isCounted, true)) {
        countWritten(*world.stage);
    }
    std::int64_t ticks = 0;
    for (Tally& tally : m_tallies) {
        tally.settle();
        ticks += (tally.written - tally.begun) * tally.ticksEach;
    }
    if (m_playing) {
        ticks += std::max<std::int64_t>(m_tallies[*m_playing].ticksEach - m_ticksOfSymbol, 0);
    }
    const std::int64_t clock = world.state.clock;
    const bool isRunningOut = world.stage->hasClock && clock <= m_clockIfLeftAlone;
    m_clockIfLeftAlone = clock;
    m_work = 0;
    return isRunningOut ? std::min(ticks, clock) : ticks;
}

} // namespace tumblewick
