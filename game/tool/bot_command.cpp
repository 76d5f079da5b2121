#include "base/median.hpp"
#include "rules/history.hpp"
#include "solver/board_bot.hpp"
#include "tool/commands.hpp"
#include "tool/level_files.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

/// At a card table, the health that the first hand has left.
std::int64_t scoreOfBot(const World& end) {
    const Behaviour behaviour = end.stage->layout.elements[end.stage->leadingBoard].behaviour;
    if (behaviour == Behaviour::CardTable) {
        const std::vector<cards::HandState>& hands = end.state.cardTables.front().hands;
        return hands.empty() ? 0 : hands.front().vitals.health;
    }
    return behaviour == Behaviour::MatchBoard ? end.state.matchBoards.front().score
                                              : end.state.fallingBoards.front().score;
}

void printRowOfBot(const Level& level, int seeds) {
    constexpr int mostTurns = 1000;
    const std::shared_ptr<const Stage> stage = makeStageAndReport(level);
    if (stage->leadingBoard == none) {
        return;
    }
    int wins = 0;
    std::vector<std::int64_t> scores;
    for (int seed = 0; seed < seeds; ++seed) {
        const World start = History(stage, seed).world();
        const World end = worldAfter(start, playOfBot(start, mostTurns));
        wins += end.state.outcome == Outcome::Won ? 1 : 0;
        scores.push_back(scoreOfBot(end));
    }
    fmt::print("{:>11} {:>4}% {:>12}  {}\n", fmt::format("{}/{}", wins, seeds),
               std::int64_t{100} * wins / seeds, medianOf(scores), level.file.string());
    std::fflush(stdout);
}

} // namespace

Answer botCommand(const std::vector<std::string>& paths, int seeds) {
    fmt::print("{:>11} {:>5} {:>12}  {}\n", "wins", "rate", "median-score", "level");
    Answer answer = Answer::Yes;
    for (const std::string& path : paths) {
        const FoundLevels found = findLevels(path);
        report(found.problems);
        for (const LevelLoader& load : found.levels) {
            try {
                printRowOfBot(load(), seeds);
            } catch (const InputError& error) {
                report(error.problems());
                answer = Answer::Unreadable;
            }
        }
    }
    return answer;
}

} // namespace tumblewick
