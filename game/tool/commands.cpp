#include "tool/commands.hpp"

#include "import/sokoban_export.hpp"
#include "level/archive.hpp"
#include "rules/replay.hpp"
#include "tool/json.hpp"
#include "tool/level_files.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

/// Reports problems as they come, and keeps the totals.
class Tally {
public:
    void add(const std::vector<Problem>& problems) {
        for (const Problem& problem : problems) {
            // A fault in a definition or a script is one of every level that has it.
            const bool isShared = endingOf(problem.file) == ".lua" ||
                                  Path(problem.file).parent_path().filename() == "tiles" ||
                                  Path(problem.file).parent_path().filename() == "objects";
            if (isShared && !m_told.insert(toString(problem)).second) {
                continue;
            }
            report({problem});
            ++(problem.severity == Severity::Warning ? m_warnings : m_errors);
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

void addStaleSolutions(const std::shared_ptr<const Stage>& stage, Severity severity, Problems& problems) {
    for (const Solution& solution : stage->level.solutions) {
        if (const std::optional<std::string> reason = whySolutionFails(stage, solution)) {
            problems.add(solution.line, severity, staleSolutionText(*reason));
        }
    }
}

/// Whether the level has a proof, and every solution that it stores still holds.
bool verifyLevel(const Level& level, Tally& tally) {
    Problems design(level.file.string());
    const std::shared_ptr<const Stage> stage = stageIfPlayable(level, design);
    if (!stage) {
        tally.add(design.list());
        return false;
    }
    Problems proof(level.file.string());
    addStaleSolutions(stage, Severity::Error, proof);
    if (stage->level.solutions.empty() && !stage->isEndless) {
        proof.error(stage->level.line, "the level has no solution");
    }
    tally.add(proof.list());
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

std::shared_ptr<const Stage> loadAndReport(const Path& file) {
    Problems problems(file.string());
    std::shared_ptr<const Stage> stage = makeStage(readOneLevel(file), problems);
    report(problems.list());
    return stage;
}

} // namespace

Answer checkCommand(const std::vector<std::string>& paths) {
    Tally tally;
    int checked = 0;
    visitLevels(paths, Scenery::Included, tally, [&](const Level& level) {
        Problems problems(level.file.string());
        if (const std::shared_ptr<const Stage> stage = stageIfPlayable(level, problems)) {
            addStaleSolutions(stage, Severity::Warning, problems);
        }
        tally.add(problems.list());
        ++checked;
    });
    fmt::print("{} checked: {}, {}\n", counted(checked, "level"), counted(tally.errors(), "error"),
               counted(tally.warnings(), "warning"));
    return tally.answer();
}

Answer runCommand(const RunOptions& options) {
    const std::shared_ptr<const Stage> stage = loadAndReport(options.level);
    const Moves moves = options.movesFile.empty()
                            ? parseMoves(options.moves, "--moves")
                            : parseMoves(readTextFile(options.movesFile), options.movesFile);
    History history(stage, options.seed);
    Problems problems(moves.file);
    playMoves(history, moves, problems);
    report(problems.list());
    report(history.printed());
    report(history.troubles());
    fmt::print("{}\n", worldJson(history));
    return Answer::Yes;
}

Answer verifyCommand(const std::vector<std::string>& paths) {
    Tally tally;
    int passed = 0;
    int failed = 0;
    const int unreadable = visitLevels(paths, Scenery::Skipped, tally, [&](const Level& level) {
        const bool holds = verifyLevel(level, tally);
        ++(holds ? passed : failed);
        fmt::print("{}: {}\n", level.file.string(), holds ? "ok" : "FAILED");
    });
    fmt::print("{} passed, {} failed\n", passed, failed + unreadable);
    return tally.answer();
}

Answer exportCommand(const Path& level) {
    Problems problems(level.string());
    const std::optional<std::string> text = exportXsb(loadAndReport(level), problems);
    report(problems.list());
    fmt::print("{}", text.value_or(""));
    return text ? Answer::Yes : Answer::No;
}

Answer formatCommand(const Path& level) {
    const Level read = readOneLevel(level);
    Problems problems(level.string());
    makeBlueprint(read, catalogFor(read), problems);
    report(problems.list());
    fmt::print("{}", canonicalText(read));
    return Answer::Yes;
}

Answer piecesCommand(const Path& set) {
    if (!set.empty() && !isFolder(set) && !isArchive(set)) {
        throw InputError(set.string(), 1, "this is neither a folder nor a pack");
    }
    const std::shared_ptr<const Catalog> catalog =
        catalogFor(Homes(isArchive(set) ? unpackedFolder(set) : set));
    report(catalog->problems());
    fmt::print("{}\n", catalogJson(*catalog));
    return Answer::Yes;
}

} // namespace tumblewick
