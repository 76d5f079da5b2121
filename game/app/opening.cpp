#include "app/opening.hpp"

#include "rules/replay.hpp"

#include <random>

namespace tumblewick {

std::uint64_t freshSeed() {
    return std::random_device()();
}

std::shared_ptr<const LevelSet> setAt(const Path& path, const LevelSets& stockSets) {
    auto opened = std::make_shared<const LevelSet>(path);
    const auto same = std::ranges::find_if(stockSets, [&](const std::shared_ptr<const LevelSet>& set) {
        std::error_code ignored;
        return std::filesystem::equivalent(set->pack().folder, opened->pack().folder, ignored);
    });
    return same == stockSets.end() ? opened : *same;
}

Demonstration demonstrationOf(const std::shared_ptr<const LevelSet>& set, std::size_t number) {
    Journey journey(set, number);
    History history = journey.begin(0);
    Route route{.lastTick = INT64_MAX};
    const std::shared_ptr<const Stage> stage = history.world().stage;
    if (!stage->level.solutions.empty()) {
        const Solution& solution = stage->level.solutions.front();
        route = routeOf(trySolution(stage, solution).history);
        history = History(stage, solution.seed, solution.arrival);
    }
    return {{std::move(journey), std::move(history)}, std::move(route)};
}

Opening prepareOpening(const Options& options) {
    Opening opening{.stockSets = stockLevelSets()};
    const bool needsLevel = options.moves || options.seed || options.benchmarkFrames > 0;
    if (options.path.empty() && !needsLevel) {
        return opening;
    }
    opening.set = options.path.empty() ? opening.stockSets.at(0) : setAt(options.path, opening.stockSets);
    if (options.demonstrates()) {
        Demonstration shown = demonstrationOf(opening.set, 0);
        opening.outing = std::move(shown.outing);
        opening.route = std::move(shown.route);
    } else if (needsLevel || (opening.set->size() == 1 && options.isUnattended())) {
        Journey journey(opening.set, 0);
        History history = journey.begin(options.seed.value_or(options.isUnattended() ? 0 : freshSeed()));
        Problems problems("--moves");
        playMoves(history, parseMoves(options.moves.value_or(""), problems.file()), problems);
        report(problems.list());
        journey.aids().assists = history.now() > 0; // They were not played by hand.
        opening.outing = {std::move(journey), std::move(history)};
    } else if (opening.set->size() == 1) {
        std::vector<Problem> toldWhenItIsPlayed;
        opening.set->load(0, toldWhenItIsPlayed);
    }
    return opening;
}

} // namespace tumblewick
