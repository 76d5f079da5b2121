#include "solver/general/general.hpp"

#include "solver/general/shorten.hpp"

namespace tumblewick::general {
namespace {

std::optional<Route> routeIfWon(WorldSearch& search) {
    return search.hasWon() ? std::optional(search.route()) : std::nullopt;
}

std::optional<Route> searchAll(Quest& quest, Grain grain, Order order) {
    WorldSearch search(quest, grain, order);
    while (!search.isOver()) {
        search.step();
    }
    return routeIfWon(search);
}

/// Steps find most wins soonest. Ticks get a share of the time all along, since a level with a wandering
/// monster never runs out of steps, yet may need a wait to the tick.
std::optional<Route> searchByStepsAndTicks(Quest& quest) {
    constexpr int stepsForEachTick = 5;
    constexpr int headStart = 1000;
    WorldSearch byTicks(quest, Grain::Ticks, Order::NewestFirst);
    for (WorldSearch bySteps(quest, Grain::Steps, Order::NewestFirst);
         !bySteps.isOver() && !byTicks.isOver();) {
        (bySteps.expanded() < stepsForEachTick * (byTicks.expanded() + headStart) ? bySteps : byTicks).step();
        if (bySteps.hasWon()) {
            return bySteps.route();
        }
    }
    while (!byTicks.isOver()) {
        byTicks.step();
    }
    return routeIfWon(byTicks);
}

std::optional<Route> searchForOnePlayer(Quest& quest, bool mustBeShortest, bool& isShortest) {
    const bool isTurnBased = quest.nature.isTurnBased;
    if (mustBeShortest) {
        isShortest = true;
        return searchAll(quest, isTurnBased ? Grain::Steps : Grain::Ticks, Order::FewestMoves);
    }
    // A small level costs no more to solve in the fewest moves.
    constexpr std::int64_t smallSearch = 10'000;
    WorldSearch shortest(quest, Grain::Steps, Order::FewestMoves);
    while (!shortest.isOver() && shortest.expanded() < smallSearch) {
        shortest.step();
    }
    if (shortest.hasWon() || (shortest.isOver() && isTurnBased)) {
        isShortest = shortest.isOver() && isTurnBased;
        return routeIfWon(shortest);
    }
    const std::optional<Route> route =
        isTurnBased ? searchAll(quest, Grain::Steps, Order::NewestFirst) : searchByStepsAndTicks(quest);
    return route ? std::optional(shortened(quest, *route)) : std::nullopt;
}

} // namespace

void solve(const World& start, const Wishes& wishes, Effort& effort, SolverResult& result) {
    Quest quest(start, effort);
    bool isShortest = false;
    std::optional<Route> route = searchForOnePlayer(quest, wishes.mustBeShortest, isShortest);
    result.defeatsOnePlayer = !route;
    if (!route && quest.nature.rewardsOverlap && !wishes.isForOnePlayer) {
        isShortest = wishes.mustBeShortest;
        route = searchAll(quest, Grain::Together, isShortest ? Order::FewestMoves : Order::NewestFirst);
    }
    result.conclusion = route ? Conclusion::Solved : Conclusion::Unsolvable;
    result.route = route ? withoutIdleInputs(start, *route) : Route();
    result.isShortest = route && isShortest;
}

} // namespace tumblewick::general
