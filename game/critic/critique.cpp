#include "critic/critique.hpp"

#include "critic/human_pace.hpp"
#include "critic/key_piece.hpp"
#include "critic/naive_players.hpp"
#include "critic/setbacks.hpp"
#include "rules/recording.hpp"
#include "rules/replay.hpp"
#include "rules/solutions.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

std::int64_t movesOf(const History& win) {
    return win.world().state.moves;
}

History played(History history, const Route& route) {
    playRoute(history, route);
    return history;
}

class Critic {
public:
    Critic(const Level& level, const std::shared_ptr<const Stage>& stage, const CriticOptions& options,
           Problems& findings)
        : m_level(level), m_stage(*stage), m_opening(stage, 0), m_options(options), m_findings(findings),
          m_limits{
              .seconds = std::numeric_limits<double>::infinity(), .threads = 1, .states = options.states} {}

    Critique run() {
        const std::vector<Maiming> maimings = maimingsOf(m_level, m_stage.level);
        Critique critique{.wins = findWins(false)};
        if (!critique.wins.shortest) {
            return critique;
        }
        const History& shortest = *critique.wins.shortest;
        if (m_stage.bonusCount > 0) {
            critique.perfectWins = findWins(true);
            reportIf(shortest.world().isPerfect(), "the shortest win takes every bonus coin on its way");
        }
        critique.setbacks = setbacksIn(start(), routeOf(shortest));
        tryNaivePlayers(critique);
        reportIf(maimings.empty() && !m_options.isGentle, "it names no key_piece");
        for (const Maiming& maiming : maimings) {
            critique.keyPieces.push_back({maiming.piece, tryMaimed(maiming)});
        }
        return critique;
    }

private:
    const World& start() const { return m_opening.world(); }

    void report(std::string text) { m_findings.warning(m_stage.level.line, std::move(text)); }

    void reportIf(bool isSo, std::string text) {
        if (isSo) {
            report(std::move(text));
        }
    }

    std::vector<History> storedWins(bool mustBePerfect) const {
        std::vector<History> wins;
        for (const Solution& solution : m_stage.level.solutions) {
            Trial trial = trySolution(start().stage, {solution.moves, 0, mustBePerfect});
            if (!trial.failure) {
                wins.push_back(std::move(trial.history));
            }
        }
        return wins;
    }

    KnownWins findWins(bool mustBePerfect) {
        const std::string_view kind = mustBePerfect ? "perfect win" : "win";
        std::vector<History> wins = storedWins(mustBePerfect);
        const auto sortWins = [&] {
            std::ranges::stable_sort(wins, {}, movesOf);
        };
        sortWins();
        const std::int64_t storedMoves = wins.empty() ? INT64_MAX : movesOf(wins.front());

        Effort effort(m_limits);
        SolverResult result =
            solve(start(), {.overlap = Overlap::Never, .mustBePerfect = mustBePerfect}, effort);
        if (result.conclusion == Conclusion::Solved) {
            wins.push_back(played(m_opening, result.route));
            sortWins();
        }
        if (wins.empty()) {
            report(
                fmt::format("no {} is stored, and the solver says: {}", kind, whyUnsolved(result, m_limits)));
            return {};
        }
        if (result.shortest == Brevity::Unknown) {
            Effort further(m_limits);
            result = improve(start(), routeOf(wins.front()), mustBePerfect, further);
            wins.push_back(played(m_opening, result.route));
            sortWins();
        }
        reportIf(!m_options.storesWins && movesOf(wins.front()) < storedMoves,
                 fmt::format("the solver has a {} in {} that is not stored: {}", kind,
                             counted(movesOf(wins.front()), "move"), solutionOf(wins.front(), 0).moves));
        return {wins.front(), result.shortest != Brevity::Unknown, firstHumanWin(wins, kind)};
    }

    std::optional<Route> pacedIfPossible(const History& win) const {
        try {
            Effort effort(m_limits);
            return atHumanPace(start(), routeOf(win), effort);
        } catch (const OutOfEffort&) {
            return std::nullopt;
        }
    }

    /// `wins` are in order of length.
    std::optional<History> firstHumanWin(const std::vector<History>& wins, std::string_view kind) {
        for (const History& win : wins) {
            if (const std::optional<Route> route = pacedIfPossible(win)) {
                reportIf(movesOf(win) > parFor(movesOf(wins.front())),
                         fmt::format("a person needs {} moves for a {}, but perfect timing takes only {}: {}",
                                     movesOf(win), kind, movesOf(wins.front()), recordedMoves(wins.front())));
                reportIf(m_stage.hasClock && start().state.clock < 2 * route->lastTick,
                         fmt::format("the clock is less than twice a person's {} in {} ticks", kind,
                                     route->lastTick));
                return played(m_opening, *route);
            }
        }
        report(fmt::format("no known {} can be played with {} ticks between keys and openings of {}", kind,
                           ticksBetweenKeys, shortestOpening));
        return std::nullopt;
    }

    void tryNaivePlayers(Critique& critique) {
        constexpr std::int64_t fewestInputs = 200;
        const std::int64_t inputs = std::max(fewestInputs, 3 * movesOf(*critique.wins.shortest));
        const std::optional<Route> walk = winByWalking(start());
        critique.isWonByWalking = walk.has_value();
        critique.randomWins = winsByChance(start(), m_options.randomPlays, inputs);
        if (m_options.isGentle) {
            return;
        }
        if (walk) {
            report("walking wins: " + solutionOf(played(m_opening, *walk), 0).moves);
        }
        reportIf(critique.randomWins > 0, "it is won by " + counted(critique.randomWins, "random play"));
    }

    Conclusion tryMaimed(const Maiming& maiming) {
        const History opening(maiming.stage, 0);
        Effort effort(m_limits);
        const SolverResult result = solve(opening.world(), {.overlap = Overlap::Never}, effort);
        if (result.conclusion == Conclusion::Solved) {
            report(fmt::format("it is won without its key piece {}: {}", inQuotes(maiming.piece),
                               solutionOf(played(opening, result.route), 0).moves));
        }
        return result.conclusion;
    }

    const Level& m_level;
    const Stage& m_stage;
    History m_opening;
    const CriticOptions& m_options;
    Problems& m_findings;
    Limits m_limits;
};

} // namespace

Critique critiqueOf(const Level& level, const std::shared_ptr<const Stage>& stage,
                    const CriticOptions& options, Problems& findings) {
    return Critic(level, stage, options, findings).run();
}

std::vector<Solution> solutionsToStore(const Critique& critique) {
    std::vector<Solution> solutions;
    for (const KnownWins* wins : {&critique.wins, &critique.perfectWins}) {
        const bool isPerfect = wins == &critique.perfectWins;
        if (wins->human) {
            solutions.push_back({recordedMoves(*wins->human), 0, isPerfect});
        }
        if (wins->shortest && (!wins->human || movesOf(*wins->shortest) < movesOf(*wins->human))) {
            solutions.push_back({solutionOf(*wins->shortest, 0).moves, 0, isPerfect});
        }
    }
    return solutions;
}

} // namespace tumblewick
