#include "rules/solutions.hpp"

#include "rules/recording.hpp"
#include "rules/replay.hpp"

namespace tumblewick {
namespace {

std::pair<std::int64_t, std::int64_t> lengthOf(const History& history) {
    return {history.world().state.moves, history.world().state.tick};
}

} // namespace

std::int64_t parOf(const std::shared_ptr<const Stage>& stage) {
    std::optional<std::int64_t> fewest;
    for (const Solution& solution : stage->level.solutions) {
        if (!solution.isFromStart()) {
            continue;
        }
        if (const Trial trial = trySolution(stage, solution); !trial.failure) {
            fewest = std::min(fewest.value_or(INT64_MAX), trial.history.world().state.moves);
        }
    }
    return parFor(fewest.value_or(0));
}

bool isProven(const std::shared_ptr<const Stage>& stage, const std::stop_token& stop) {
    return stage->isEndless || std::ranges::any_of(stage->level.solutions, [&](const Solution& solution) {
               return !trySolution(stage, solution, stop).failure;
           });
}

xml::Node solutionElement(const Solution& solution) {
    xml::Node element = xml::element("solution", solution.moves);
    element.set("rules", std::to_string(rulesVersion));
    if (solution.seed != 0) {
        element.set("seed", std::to_string(solution.seed));
    }
    if (solution.perfect) {
        element.set("perfect", "true");
    }
    return element;
}

Solution solutionOf(const History& win, std::uint64_t seed) {
    const World& world = win.world();
    Solution solution{recordedMovesWithoutPauses(win), seed,
                      world.isPerfect() && world.stage->bonusCount > 0};
    const Trial trial = trySolution(world.stage, solution);
    if (trial.failure || trial.history.world().state.moves > world.state.moves) {
        solution.moves = recordedMoves(win);
    }
    return solution;
}

std::optional<std::vector<xml::Node>> solutionsWith(const History& win, std::uint64_t seed,
                                                    const std::vector<xml::Node>& stored) {
    const std::shared_ptr<const Stage>& stage = win.world().stage;
    const Solution fresh = solutionOf(win, seed);
    const auto length = lengthOf(trySolution(stage, fresh).history);
    std::vector<xml::Node> solutions = stored;
    bool isStored = false;
    bool isRivalled = false;
    for (std::size_t number = 0; number < stored.size(); ++number) {
        const Solution& old = stage->level.solutions.at(number);
        if (!old.isFromStart() || (old.perfect && !fresh.perfect)) {
            continue;
        }
        isRivalled = isRivalled || old.perfect == fresh.perfect;
        const Trial trial = trySolution(stage, old);
        if (trial.failure || length < lengthOf(trial.history)) {
            solutions[number] = solutionElement({fresh.moves, seed, old.perfect});
            isStored = true;
        }
    }
    if (!isRivalled) {
        solutions.insert(fresh.perfect ? solutions.end() : solutions.begin(), solutionElement(fresh));
    }
    return isStored || !isRivalled ? std::optional(std::move(solutions)) : std::nullopt;
}

} // namespace tumblewick
