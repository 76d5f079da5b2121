#include "solver/solver.hpp"

#include "solver/board_bot.hpp"
#include "solver/general/general.hpp"
#include "solver/sokoban/sokoban.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

bool wins(const World& start, const Route& route) {
    return worldAfter(start, route).state.outcome == Outcome::Won;
}

std::int64_t ticksToRest(const World& world) {
    std::int64_t ticks = 0;
    for (const std::int32_t number : world.index.underWay) {
        ticks = std::max<std::int64_t>(ticks, world.state.movers[number].duration -
                                                  world.state.movers[number].progress);
    }
    return ticks;
}

/// False if it is not plain Sokoban, or if the clock, which that search knows nothing of, is too short for
/// it.
bool solveAsSokoban(const World& start, bool mustBeShortest, Effort& effort, SolverResult& result) {
    // A player may ask in mid-step.
    const World rested = worldAfter(start, {.lastTick = start.state.tick + ticksToRest(start)});
    const std::optional<sokoban::Board> board = sokoban::boardOf(rested);
    if (!board) {
        return false;
    }
    const sokoban::Answer answer = sokoban::solve(*board, mustBeShortest, effort);
    if (!answer.steps) {
        result = {.conclusion = Conclusion::Unsolvable, .defeatsOnePlayer = true};
        return true;
    }
    const Route route = routeOfSteps(rested, *answer.steps);
    if (!wins(start, route)) {
        return !answer.isShortest && solveAsSokoban(start, true, effort, result);
    }
    result = {Conclusion::Solved, route, answer.isShortest ? Brevity::OfAll : Brevity::Unknown};
    return true;
}

bool solveByBot(const World& start, SolverResult& result) {
    constexpr int mostTurns = 1000;
    Route route = playOfBot(start, mostTurns);
    if (!wins(start, route)) {
        return false;
    }
    result = {Conclusion::Solved, std::move(route)};
    return true;
}

/// The quicker ways, which know nothing of bonuses. False if it takes the general search.
bool solveBySpecialist(const World& start, const Wishes& wishes, Effort& effort, SolverResult& result) {
    if (start.stage->leadingBoard != none) {
        return !wishes.mustBeShortest && solveByBot(start, result);
    }
    return wishes.mayBeSokoban && solveAsSokoban(start, wishes.mustBeShortest, effort, result);
}

} // namespace

SolverResult solve(const World& start, const Wishes& wishes, Effort& effort) {
    const bool wantsBonus = wishes.mustBePerfect && start.index.bonusLeft > 0;
    SolverResult result;
    try {
        if (!start.isPlaying()) {
            const bool isWon = start.state.outcome == Outcome::Won && !wantsBonus;
            result = {isWon ? Conclusion::Solved : Conclusion::Unsolvable, {}, Brevity::OfAll, !isWon};
        } else if (wantsBonus || !solveBySpecialist(start, wishes, effort, result)) {
            general::solve(start, wishes, effort, result);
        }
    } catch (const OutOfEffort& stop) {
        result.shortage = stop.shortage;
    }
    if (result.conclusion == Conclusion::Solved && !wins(start, result.route)) {
        throw std::logic_error("the solver's answer does not win when it is replayed");
    }
    result.spent = effort.progress();
    return result;
}

SolverResult improve(const World& start, Route win, bool mustBePerfect, Effort& effort) {
    SolverResult result{Conclusion::Solved, std::move(win)};
    try {
        const bool wantsBonus = mustBePerfect && start.index.bonusLeft > 0;
        if (wantsBonus || !solveAsSokoban(start, true, effort, result)) {
            general::improve(start, mustBePerfect, effort, result);
        }
    } catch (const OutOfEffort& stop) {
        result.shortage = stop.shortage;
    }
    result.spent = effort.progress();
    return result;
}

std::string whyUnsolved(const SolverResult& result, const Limits& limits) {
    if (result.conclusion == Conclusion::Unsolvable) {
        return "unsolvable: every way of playing it has been ruled out";
    }
    const std::array<std::string, 4> reasons{
        fmt::format("gave up at the limit of {:g} s", limits.seconds),
        fmt::format("gave up at the limit of {} MB",
                    withThousands(static_cast<std::int64_t>(limits.bytes / megabyte))),
        fmt::format("gave up at the limit of {} states", withThousands(limits.states)),
        "gave up when it was cancelled"};
    return reasons.at(static_cast<std::size_t>(result.shortage)) +
           (result.defeatsOnePlayer ? "; one player cannot win it, but heroes who move at once might" : "");
}

std::string progressText(const Progress& progress) {
    return fmt::format("{} states, {:.1f} s, {} MB", withThousands(progress.states), progress.seconds,
                       progress.bytes / megabyte);
}

} // namespace tumblewick
