#include "solver/sokoban/sokoban.hpp"

#include "solver/crew.hpp"
#include "solver/sokoban/feature_search.hpp"
#include "solver/sokoban/shortest.hpp"
#include "solver/sokoban/walker.hpp"

namespace tumblewick::sokoban {
namespace {

/// Lets the strategies take turns, shared out among the threads, until one of them has an answer.
std::optional<Pushes> findAny(const Board& board, Effort& effort) {
    constexpr int stepsInTurn = 64;
    std::vector<Strategy> strategies = strategiesFor(effort.threads());
    // If it starts solved, pulling would meet the start at once, without the push that wins.
    if (board.start.boxes == board.goals) {
        std::erase_if(strategies, [](const Strategy& strategy) { return strategy.way == Way::Pull; });
    }
    Meetings meetings(effort);
    std::vector<std::optional<FeatureSearch>> searches(strategies.size());
    // A search that pulls learns that it has reached the start only by meeting one that pushes.
    searches.front().emplace(board, strategies.front(), meetings, effort);
    std::atomic<bool> isOver = false;
    const auto takeTurn = [&](std::size_t number) {
        std::optional<FeatureSearch>& search = searches[number];
        if (!search) {
            search.emplace(board, strategies[number], meetings, effort);
        }
        for (int step = 0; step < stepsInTurn && !isOver; ++step) {
            if (search->isSolved() || search->isExhausted()) {
                isOver = true;
            } else {
                search->step();
            }
        }
    };
    Crew crew(std::min(effort.threads(), static_cast<int>(strategies.size())));
    crew.forEach(crew.size(), [&](std::size_t /*worker*/, std::size_t first) {
        try {
            while (!isOver) {
                for (std::size_t number = first; number < searches.size() && !isOver; number += crew.size()) {
                    takeTurn(number);
                }
            }
        } catch (...) {
            isOver = true;
            throw;
        }
    });
    const auto winner =
        std::ranges::find_if(searches, [](const auto& search) { return search && search->isSolved(); });
    return winner == searches.end() ? std::nullopt : std::optional((*winner)->solution());
}

} // namespace

Answer solve(const Board& board, bool mustBeShortest, Effort& effort) {
    if (board.hasGoalOutOfReach || board.start.boxes.size() < board.goals.size() || board.goals.empty()) {
        return {};
    }
    // A small level costs no more to solve in the fewest moves.
    constexpr std::size_t smallSearch = 20'000;
    const Shortest shortest = findShortest(board, {mustBeShortest ? SIZE_MAX : smallSearch}, effort);
    if (shortest.pushes) {
        return {stepsOf(board, *shortest.pushes), true};
    }
    const std::optional<Pushes> pushes = shortest.isExhausted ? std::nullopt : findAny(board, effort);
    if (!pushes) {
        return {};
    }
    return {stepsOf(board, shortened(board, *pushes, effort))};
}

} // namespace tumblewick::sokoban
