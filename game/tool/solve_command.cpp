#include "level/pack.hpp"
#include "rules/replay.hpp"
#include "rules/solutions.hpp"
#include "solver/background.hpp"
#include "solver/solver.hpp"
#include "tool/commands.hpp"
#include "tool/level_files.hpp"

#include <fmt/core.h>

#include <csignal>

namespace tumblewick {
namespace {

volatile std::sig_atomic_t isInterrupted = 0;

void noteInterrupt(int /*signal*/) {
    isInterrupted = 1;
}

struct Attempt {
    SolverResult result;
    std::optional<History> win;
    std::string moves;
};

SolverResult solveAndShowProgress(const World& start, const SolveOptions& options) {
    Background<SolverResult> search(options.limits, [&](Effort& effort) {
        return solve(start,
                     {.mustBeShortest = options.isOptimal,
                      .overlap = Overlap::IfShorter,
                      .mustBePerfect = options.isPerfect},
                     effort);
    });
    std::size_t widthShown = 0;
    while (!search.isDone(std::chrono::milliseconds(200))) {
        if (isInterrupted != 0) {
            search.cancel();
        }
        if (options.showsProgress) {
            const std::string text = "searching: " + progressText(search.effort().progress());
            widthShown = std::max(widthShown, text.size());
            fmt::print(stderr, "{:{}}\r", text, widthShown);
        }
    }
    if (widthShown > 0) {
        fmt::print(stderr, "{:{}}\r", "", widthShown);
    }
    return search.take();
}

Attempt attempt(const std::shared_ptr<const Stage>& stage, const SolveOptions& options) {
    History history(stage, options.seed);
    const SolverResult result = solveAndShowProgress(history.world(), options);
    if (result.conclusion != Conclusion::Solved) {
        return {result};
    }
    playRoute(history, result.route);
    const Solution solution = solutionOf(history, options.seed);
    if (const std::optional<std::string> failure = whySolutionFails(stage, solution)) {
        throw InputError(stage->level.file.string(), stage->level.line,
                         "the solution cannot be written as moves: " + *failure);
    }
    return {result, std::move(history), solution.moves};
}

/// False if the level keeps the solution that it has.
bool store(const Level& level, const History& win, std::uint64_t seed) {
    const std::optional<std::vector<xml::Node>> solutions =
        solutionsWith(win, seed, solutionElementsOf(level));
    if (solutions) {
        saveWithSolutions(level, *solutions);
    }
    return solutions.has_value();
}

std::shared_ptr<const Stage> stageToSolve(const Level& level, const SolveOptions& options) {
    std::shared_ptr<const Stage> stage = makeStageAndReport(level);
    if (options.writes) {
        requireOwnFormat(level);
    }
    return stage;
}

Answer solveOne(const Level& level, const SolveOptions& options) {
    const std::shared_ptr<const Stage> stage = stageToSolve(level, options);
    const Attempt tried = attempt(stage, options);
    const auto tell = [&](Severity severity, const std::string& text) {
        report({{level.file.string(), stage->level.line, severity, text}});
    };
    if (!tried.win) {
        tell(Severity::Error, fmt::format("{} ({})", whyUnsolved(tried.result, options.limits),
                                          progressText(tried.result.spent)));
        return tried.result.conclusion == Conclusion::Unsolvable ? Answer::No : Answer::GaveUp;
    }
    fmt::print("{}\n", tried.moves);
    if (tried.result.defeatsOnePlayer) {
        tell(Severity::Warning, "one player cannot win it: the heroes must move at once");
    }
    if (options.isOptimal && tried.result.shortest != Brevity::OfAll) {
        tell(Severity::Warning,
             "these are the fewest moves for one player; heroes who move at once might need fewer");
    }
    if (options.writes && !store(level, *tried.win, options.seed)) {
        tell(Severity::Warning, "the stored solution is as short, so it stays");
    }
    return Answer::Yes;
}

/// One row for each level, as it is finished, and then the totals.
class SolveTable {
public:
    explicit SolveTable(const SolveOptions& options) : m_options(options) {
        printRow({"result", "moves", "pushes", "seconds", "states", "level"});
    }

    void add(const LevelLoader& load, std::size_t number) {
        try {
            addLevel(load(), number);
        } catch (const InputError& error) {
            report(error.problems());
            printRow({"error", "-", "-", "-", "-", error.problems().front().file});
            ++m_errors;
        }
    }

    Answer finish() const {
        const auto [solved, unsolvable, gaveUp] = m_counts;
        fmt::print("{} solved, {} unsolvable, {} gave up{}, in {:.2f} s\n", solved, unsolvable, gaveUp,
                   m_errors > 0 ? ", " + counted(m_errors, "error") : "", m_seconds);
        if (m_errors > 0 || unsolvable > 0) {
            return m_errors > 0 ? Answer::Unreadable : Answer::No;
        }
        return gaveUp > 0 || isInterrupted != 0 ? Answer::GaveUp : Answer::Yes;
    }

private:
    static void printRow(const std::array<std::string, 6>& row) {
        fmt::print("{:<10} {:>6} {:>6} {:>8} {:>10}  {}\n", row[0], row[1], row[2], row[3], row[4], row[5]);
        std::fflush(stdout);
    }

    void addLevel(const Level& level, std::size_t number) {
        // The levels of a collection all have its name.
        const std::string name =
            level.file.string() + (level.document.source ? "" : fmt::format(" #{}", number + 1));
        const std::shared_ptr<const Stage> stage = stageToSolve(level, m_options);
        if (stage->isEndless) {
            printRow({"endless", "-", "-", "-", "-", name});
            return;
        }
        const Attempt tried = attempt(stage, m_options);
        if (tried.win && m_options.writes) {
            store(level, *tried.win, m_options.seed);
        }
        constexpr std::array results{"solved", "unsolvable", "gave-up"};
        const auto result = static_cast<std::size_t>(tried.result.conclusion);
        const Progress& spent = tried.result.spent;
        printRow({results.at(result), tried.win ? std::to_string(tried.win->world().state.moves) : "-",
                  tried.win ? std::to_string(tried.win->world().state.pushes) : "-",
                  fmt::format("{:.2f}", spent.seconds), std::to_string(spent.states), name});
        ++m_counts.at(result);
        m_seconds += spent.seconds;
    }

    const SolveOptions& m_options;
    std::array<int, 3> m_counts{}; ///< By Conclusion.
    int m_errors = 0;
    double m_seconds = 0;
};

} // namespace

Answer solveCommand(const SolveOptions& options) {
    const FoundLevels found = findLevels(options.path);
    report(found.problems);
    std::signal(SIGINT, noteInterrupt);
    const bool isSet = isFolder(options.path) || Path(options.path).filename() == packFileName;
    if (found.levels.size() == 1 && !isSet) {
        return solveOne(found.levels.front()(), options);
    }
    SolveTable table(options);
    for (std::size_t number = 0; number < found.levels.size() && isInterrupted == 0; ++number) {
        table.add(found.levels[number], number);
    }
    return table.finish();
}

} // namespace tumblewick
