#include "app/opening.hpp"

#include "rules/replay.hpp"

#include <random>

namespace tumblewick {

History startLevel(const LevelSet& set, std::size_t number, std::uint64_t seed) {
    std::vector<Problem> problems;
    std::shared_ptr<const Stage> stage = set.load(number, problems);
    report(problems);
    return {std::move(stage), seed};
}

std::uint64_t freshSeed() {
    return std::random_device()();
}

Opening prepareOpening(const Options& options) {
    Opening opening{.sets = stockLevelSets()};
    const bool needsLevel = options.moves || options.benchmarkFrames > 0;
    if (options.path.empty() && !needsLevel) {
        return opening;
    }
    LevelChoice level;
    if (!options.path.empty()) {
        auto opened = std::make_shared<const LevelSet>(options.path);
        const auto isSame = [&](const auto& set) {
            std::error_code ignored;
            return std::filesystem::equivalent(set->pack().folder, opened->pack().folder, ignored);
        };
        level.set = std::ranges::find_if(opening.sets, isSame) - opening.sets.begin();
        if (level.set == opening.sets.size()) {
            opening.sets.push_back(std::move(opened));
        }
    }
    opening.level = level;
    const LevelSet& set = *opening.sets.at(level.set);
    if (set.size() == 1 || needsLevel) {
        opening.history = startLevel(set, 0, options.isUnattended() ? 0 : freshSeed());
        Problems problems("--moves");
        playMoves(*opening.history, parseMoves(options.moves.value_or(""), problems.file()), problems);
        report(problems.list());
    }
    return opening;
}

} // namespace tumblewick
