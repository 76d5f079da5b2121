#include "solver/general/general.hpp"

#include "solver/general/shorten.hpp"

namespace tumblewick::general {
namespace {

std::optional<Route> routeIfWon(WorldSearch& search) {
    return search.hasWon() ? std::optional(search.route()) : std::nullopt;
}

std::int32_t movesIn(const World& start, const Route& route) {
    return static_cast<std::int32_t>(worldAfter(start, route).state.moves - start.state.moves);
}

/// Returns whether it is over.
bool searchFor(WorldSearch& search, std::int64_t states = INT64_MAX) {
    while (!search.isOver() && search.expanded() < states) {
        search.step();
    }
    return search.isOver();
}

std::optional<Route> searchAll(Quest& quest, Grain grain, Order order) {
    WorldSearch search(quest, grain, order);
    searchFor(search);
    return routeIfWon(search);
}

/// Steps find most wins soonest. Ticks get a share of the time all along, since a level with a wandering
/// monster never runs out of steps, yet may need a wait to the tick.
std::optional<Route> searchByStepsAndTicks(Quest& quest) {
    constexpr int stepsForEachTick = 5;
    constexpr int headStart = 1000;
    WorldSearch byTicks(quest, Grain::Ticks, Order::MostNovelFirst);
    for (WorldSearch bySteps(quest, Grain::Steps, Order::MostNovelFirst);
         !bySteps.isOver() && !byTicks.isOver();) {
        (bySteps.expanded() < stepsForEachTick * (byTicks.expanded() + headStart) ? bySteps : byTicks).step();
        if (bySteps.hasWon()) {
            return bySteps.route();
        }
    }
    searchFor(byTicks);
    return routeIfWon(byTicks);
}

/// The cheap ways first.
std::optional<Route> searchForAny(Quest& quest, Brevity& shortest) {
    constexpr std::int64_t smallSearch = 10'000;
    const bool isTurnBased = quest.nature.isTurnBased;
    WorldSearch small(quest, Grain::Steps, Order::FewestMoves);
    const bool isProven = searchFor(small, smallSearch) && isTurnBased;
    if (isProven || small.hasWon()) {
        shortest = isProven ? Brevity::ForOnePlayer : Brevity::Unknown;
        return routeIfWon(small);
    }
    const CellBox map = quest.start.stage->sites.box();
    std::optional<Route> route;
    // The compass knows nothing of goals or boards.
    if (!quest.start.stage->isWonByGoals && quest.start.stage->leadingBoard == none) {
        WorldSearch search(quest, Grain::Steps, Order::NearestFirst);
        constexpr std::int64_t mostStates = 200'000;
        constexpr std::int64_t statesPerCell = 40;
        searchFor(search, std::min(statesPerCell * map.width() * map.height(), mostStates));
        route = routeIfWon(search);
    }
    if (!route) {
        route = isTurnBased ? searchAll(quest, Grain::Steps, Order::MostNovelFirst)
                            : searchByStepsAndTicks(quest);
    }
    return route ? std::optional(shortened(quest, *route)) : std::nullopt;
}

/// Such a search seldom ends on a level of any size, so it gets only a share of the effort.
void shortenByOverlap(const World& start, bool mustBePerfect, Effort& whole, SolverResult& result) {
    constexpr std::int64_t mostStates = 300'000;
    Effort effort(whole, (whole.limits().seconds - whole.progress().seconds) / 2, mostStates);
    try {
        Quest quest(start, mustBePerfect, effort);
        WorldSearch search(quest, Grain::Together, Order::FewestMoves);
        search.beat(movesIn(start, result.route));
        searchFor(search);
        result.route = search.hasWon() ? search.route() : result.route;
        result.shortest = Brevity::OfAll;
    } catch (const OutOfEffort&) {
        return;
    }
}

} // namespace

void solve(const World& start, const Wishes& wishes, Effort& effort, SolverResult& result) {
    Quest quest(start, wishes.mustBePerfect, effort);
    const Grain exact = quest.nature.isTurnBased ? Grain::Steps : Grain::Ticks;
    Brevity shortest = wishes.mustBeShortest ? Brevity::ForOnePlayer : Brevity::Unknown;
    std::optional<Route> route =
        wishes.mustBeShortest ? searchAll(quest, exact, Order::FewestMoves) : searchForAny(quest, shortest);
    result.defeatsOnePlayer = !route;
    if (!route && quest.nature.rewardsOverlap && wishes.overlap != Overlap::Never) {
        shortest = wishes.mustBeShortest ? Brevity::OfAll : Brevity::Unknown;
        route = searchAll(quest, Grain::Together,
                          wishes.mustBeShortest ? Order::FewestMoves : Order::MostNovelFirst);
    }
    if (!route) {
        result.conclusion = Conclusion::Unsolvable;
        return;
    }
    result.conclusion = Conclusion::Solved;
    result.route = *route;
    result.shortest =
        shortest == Brevity::ForOnePlayer && !quest.nature.rewardsOverlap ? Brevity::OfAll : shortest;
    if (wishes.mustBeShortest && result.shortest != Brevity::OfAll && wishes.overlap == Overlap::IfShorter) {
        shortenByOverlap(start, wishes.mustBePerfect, effort, result);
    }
    result.route = withoutIdleInputs(start, result.route);
}

void improve(const World& start, bool mustBePerfect, Effort& effort, SolverResult& result) {
    Quest quest(start, mustBePerfect, effort);
    result.route = shortened(quest, result.route);
    WorldSearch search(quest, Grain::Steps, Order::FewestMoves);
    search.beat(movesIn(start, result.route));
    searchFor(search);
    result.route = search.hasWon() ? search.route() : result.route;
    result.shortest = quest.nature.isTurnBased ? Brevity::ForOnePlayer : Brevity::Unknown;
}

} // namespace tumblewick::general
