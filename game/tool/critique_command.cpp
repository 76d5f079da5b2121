#include "rules/solutions.hpp"
#include "tool/commands.hpp"
#include "tool/level_files.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

constexpr int gentleLevelsInWorld = 2;

std::string movesColumn(const KnownWins& wins) {
    if (!wins.shortest) {
        return "-";
    }
    return fmt::format("{}{}", wins.shortest->world().state.moves, wins.isProvenShortest ? "!" : "");
}

/// The weakest of the results.
std::string keyColumn(const std::vector<KeyPieceTrial>& trials) {
    const auto has = [&](Conclusion conclusion) {
        return std::ranges::find(trials, conclusion, &KeyPieceTrial::conclusion) != trials.end();
    };
    if (has(Conclusion::Solved)) {
        return "WINS";
    }
    if (has(Conclusion::GaveUp)) {
        return "none-found";
    }
    return trials.empty() ? "-" : "impossible";
}

std::string secondsColumn(const std::optional<History>& win) {
    return win ? fmt::format("{:.1f}", static_cast<double>(win->ticksPlayed()) / timing::ticksPerSecond)
               : "-";
}

/// One row for each level, as it is finished, and then the totals.
class CritiqueTable {
public:
    explicit CritiqueTable(const CritiqueOptions& options) : m_options(options) {
        printRow({"moves", "perfect", "setbacks", "walking", "random", "without-key", "person-s", "level"});
    }

    void add(const LevelLoader& load, const PackLevel* entry) {
        try {
            addLevel(load(), entry);
        } catch (const InputError& error) {
            report(error.problems());
            ++m_unreadable;
        }
    }

    Answer finish() {
        std::ranges::sort(m_moves);
        const std::int64_t median = m_moves.empty() ? 0 : m_moves[(m_moves.size() - 1) / 2];
        fmt::print("{} passed, {} failed; the median is {}\n", m_passed, m_failed + m_unreadable,
                   counted(median, "move"));
        if (m_unreadable > 0) {
            return Answer::Unreadable;
        }
        return m_failed > 0 ? Answer::No : Answer::Yes;
    }

private:
    static void printRow(const std::array<std::string, 8>& row) {
        fmt::print("{:>6} {:>7} {:>8} {:>7} {:>11} {:>11} {:>8}  {}\n", row[0], row[1], row[2], row[3],
                   row[4], row[5], row[6], row[7]);
        std::fflush(stdout);
    }

    static void printBlankRow(const Level& level) {
        printRow({"-", "-", "-", "-", "-", "-", "-", level.file.string()});
    }

    static void store(const Level& level, const Blueprint& blueprint, const Critique& critique) {
        std::vector<xml::Node> solutions;
        std::ranges::transform(solutionsToStore(critique), std::back_inserter(solutions), solutionElement);
        // Those that it has nothing to put in the place of are kept, even if they are stale.
        const std::vector<xml::Node> stored = solutionElementsOf(level);
        for (std::size_t number = 0; number < stored.size(); ++number) {
            const Solution& old = blueprint.solutions.at(number);
            if (!old.isFromStart() || !(old.perfect ? critique.perfectWins : critique.wins).shortest) {
                solutions.push_back(stored[number]);
            }
        }
        saveWithSolutions(level, std::move(solutions));
    }

    void addLevel(const Level& level, const PackLevel* entry) {
        Problems findings(level.file.string());
        const std::shared_ptr<const Stage> stage = makeStage(level, findings);
        if (stage->isEndless || stage->leadingBoard != none) {
            printBlankRow(level);
            return;
        }
        if (m_options.writes) {
            requireOwnFormat(level);
        }
        CriticOptions options = m_options.critic;
        options.isGentle =
            options.isGentle || (entry != nullptr && entry->placeInWorld < gentleLevelsInWorld);
        options.storesWins = m_options.writes;
        const Critique critique = critiqueOf(level, stage, options, findings);
        if (m_options.writes) {
            store(level, stage->level, critique);
        }
        report(findings.list());
        ++(findings.has(Severity::Warning) ? m_failed : m_passed);
        if (!critique.wins.shortest) {
            printBlankRow(level);
            return;
        }
        m_moves.push_back(critique.wins.shortest->world().state.moves);
        printRow({movesColumn(critique.wins), movesColumn(critique.perfectWins),
                  std::to_string(critique.setbacks), critique.isWonByWalking ? "wins" : "fails",
                  fmt::format("{}/{}", critique.randomWins, options.randomPlays),
                  keyColumn(critique.keyPieces), secondsColumn(critique.wins.human), level.file.string()});
    }

    const CritiqueOptions& m_options;
    std::vector<std::int64_t> m_moves;
    int m_passed = 0;
    int m_failed = 0;
    int m_unreadable = 0;
};

} // namespace

Answer critiqueCommand(const CritiqueOptions& options) {
    CritiqueTable table(options);
    for (const std::string& path : options.paths) {
        const FoundLevels found = findLevels(path);
        report(found.problems);
        for (std::size_t number = 0; number < found.levels.size(); ++number) {
            const auto entry = found.entries.find(number);
            table.add(found.levels[number], entry == found.entries.end() ? nullptr : &entry->second);
        }
    }
    return table.finish();
}

} // namespace tumblewick
