// The commands that go through many levels and count what is wrong.

#include "base/cache.hpp"
#include "rules/replay.hpp"
#include "tool/commands.hpp"
#include "tool/level_files.hpp"

#include <fmt/core.h>

#include <set>

namespace tumblewick {
namespace {

/// Reports problems as they come, and keeps the totals.
class Tally {
public:
    void add(const std::vector<Problem>& problems) {
        for (const Problem& problem : problems) {
            tell(problem);
        }
    }

    /// A fault in another file, such as a definition or a script, comes with every level that uses the file,
    /// and is told once.
    void addOfLevel(const Problems& problems) {
        for (const Problem& problem : problems.list()) {
            if (problem.file == problems.file() || m_told.insert(toString(problem)).second) {
                tell(problem);
            }
        }
    }

    void addUnreadable(const InputError& error) {
        add(error.problems());
        m_unreadable = true;
    }

    std::int64_t errors() const { return m_errors; }
    std::int64_t warnings() const { return m_warnings; }

    Answer answer() const {
        if (m_unreadable) {
            return Answer::Unreadable;
        }
        return m_errors > 0 ? Answer::No : Answer::Yes;
    }

private:
    void tell(const Problem& problem) {
        report({problem});
        ++(problem.severity == Severity::Warning ? m_warnings : m_errors);
    }

    std::int64_t m_errors = 0;
    std::int64_t m_warnings = 0;
    bool m_unreadable = false;
    std::set<std::string> m_told;
};

/// Null if the level cannot be played, with the reasons in `problems`.
std::shared_ptr<const Stage> stageIfPlayable(const Level& level, Problems& problems) {
    try {
        return makeStage(level, problems);
    } catch (const InputError&) {
        if (!problems.has(Severity::Fatal)) {
            throw; // A limit, which stops the reading.
        }
        return nullptr;
    }
}

void trySolutions(const std::shared_ptr<const Stage>& stage, Severity severity, Problems& problems) {
    for (const Solution& solution : stage->level.solutions) {
        const Trial trial = trySolution(stage, solution);
        if (const std::optional<std::string> why = trial.whyStale()) {
            problems.add(solution.line, severity, staleSolutionText(*why));
        }
        problems.addAll(troublesOf(trial));
    }
}

/// Whether the level has a proof, and every solution that it stores still holds.
bool verifyLevel(const Level& level, Tally& tally) {
    Problems design(level.file.string());
    const std::shared_ptr<const Stage> stage = stageIfPlayable(level, design);
    if (!stage) {
        tally.addOfLevel(design);
        return false;
    }
    Problems proof(level.file.string());
    trySolutions(stage, Severity::Error, proof);
    if (stage->level.solutions.empty() && !stage->isEndless) {
        proof.error(stage->level.line, "the level has no solution");
    }
    tally.addOfLevel(proof);
    return !proof.has(Severity::Error);
}

enum class Scenery : std::uint8_t { Skipped, Included };

/// Calls `visit` for each level under the paths. Returns how many files or folders could not be read.
template <class Visit>
int visitLevels(const std::vector<std::string>& paths, Scenery scenery, Tally& tally, Visit visit) {
    int unreadable = 0;
    for (const std::string& path : paths) {
        FoundLevels found = findLevels(path);
        tally.add(found.problems);
        if (scenery == Scenery::Included) {
            std::ranges::move(found.scenery, std::back_inserter(found.levels));
        }
        for (const LevelLoader& load : found.levels) {
            try {
                visit(load());
            } catch (const InputError& error) {
                tally.addUnreadable(error);
                ++unreadable;
            }
        }
    }
    return unreadable;
}

} // namespace

Answer checkCommand(const std::vector<std::string>& paths) {
    Tally tally;
    int checked = 0;
    visitLevels(paths, Scenery::Included, tally, [&](const Level& level) {
        Problems problems(level.file.string());
        if (const std::shared_ptr<const Stage> stage = stageIfPlayable(level, problems)) {
            trySolutions(stage, Severity::Warning, problems);
        }
        tally.addOfLevel(problems);
        ++checked;
    });
    fmt::print("{} checked: {}, {}\n", counted(checked, "level"), counted(tally.errors(), "error"),
               counted(tally.warnings(), "warning"));
    return tally.answer();
}

Answer verifyCommand(const std::vector<std::string>& paths) {
    Tally tally;
    int passed = 0;
    int failed = 0;
    const int unreadable = visitLevels(paths, Scenery::Skipped, tally, [&](const Level& level) {
        const bool holds = verifyLevel(level, tally);
        ++(holds ? passed : failed);
        fmt::print("{}: {}\n", withoutCacheEntry(level.file.string()), holds ? "ok" : "FAILED");
    });
    fmt::print("{} passed, {} failed\n", passed, failed + unreadable);
    return tally.answer();
}

} // namespace tumblewick
