#include "model/solving.hpp"

#include "level/checks.hpp"
#include "model/findings.hpp"
#include "rules/replay.hpp"
#include "rules/solutions.hpp"
#include "solver/box_reach.hpp"

#include <fmt/core.h>

namespace tumblewick::editor {
namespace {

constexpr std::uint64_t solverSeed = 0;
constexpr double secondsForSpares = 20;

std::string asSentence(std::string_view clause) {
    return capitalised(clause) + ".";
}

std::string lengthText(const History& win) {
    const State& state = win.world().state;
    return fmt::format("{} and {} {}, {:.1f} s of play", counted(state.moves, "move"),
                       withThousands(state.pushes), state.pushes == 1 ? "push" : "pushes",
                       static_cast<double>(state.tick) / timing::ticksPerSecond);
}

std::string remarkOn(const SolverResult& result) {
    if (result.defeatsOnePlayer) {
        return " One player cannot do it: the heroes must move at once.";
    }
    constexpr std::array remarks{"", " One player cannot do it in fewer moves.",
                                 " No solution has fewer moves."};
    return remarks.at(static_cast<std::size_t>(result.shortest));
}

void addSolution(const Contents& level, const History& win, const SolverResult& result,
                 SolverReport& report) {
    report.solution = solutionOf(win, solverSeed);
    report.toStore = solutionsWith(win, solverSeed, level.solutions());
    report.text = "Solved: " + lengthText(win) + "." + remarkOn(result) +
                  (report.toStore ? " It is stored as the solution."
                                  : " The stored solution is as short, so it stays.");
}

void addAnalysis(const Level& saved, std::optional<History> win, const SolverResult& result,
                 SolverReport& report, Effort& effort) {
    std::optional<std::int64_t> fewestStored;
    for (const Solution& solution : report.stage->level.solutions) {
        Trial trial = trySolution(report.stage, solution, effort.stopToken());
        if (trial.failure || solution.arrival.start || !solution.arrival.inventory.empty()) {
            continue;
        }
        const std::int64_t moves = trial.history.world().state.moves;
        fewestStored = std::min(fewestStored.value_or(moves), moves);
        if (!win || moves <= win->world().state.moves) {
            win = std::move(trial.history);
        }
    }
    if (!win) {
        return;
    }
    const std::string search = result.conclusion == Conclusion::Solved
                                   ? remarkOn(result)
                                   : " The search found no other. " + report.text;
    report.solution = solutionOf(*win, solverSeed);
    report.text = "Shortest found: " + lengthText(*win) + "." + search;
    if (fewestStored > win->world().state.moves) {
        report.text += " The stored solution takes " + counted(*fewestStored, "move") + ".";
    }
    try {
        report.spares = sparePiecesOf(saved, *win, effort);
    } catch (const OutOfEffort&) {
        report.text += " It stopped before looking for pieces that are not needed.";
    }
}

} // namespace

SolverReport reportOn(const Contents& level, const Path& file, SolverTask task, const Wishes& wishes,
                      double seconds, Effort& effort) {
    SolverReport report{task};
    Level saved;
    try {
        saved = asSaved(level, file);
        Problems problems(file.string());
        report.stage = std::make_shared<const Stage>(playableBlueprint(saved, level.catalog(), problems));
    } catch (const InputError& error) {
        report.text = cannotPlayText(error);
        return report;
    }
    std::optional<History> win(std::in_place, report.stage, solverSeed);
    try {
        report.lostCells =
            task == SolverTask::Analyse ? cellsThatLoseBoxes(win->world(), effort) : std::vector<Cell>();
    } catch (const OutOfEffort& stop) {
        return {.text = asSentence(whyUnsolved({.shortage = stop.shortage}, effort.limits()))};
    }
    Effort forSearch(effort, seconds, effort.limits().states);
    const SolverResult result = solve(win->world(), wishes, forSearch);
    if (result.conclusion == Conclusion::Solved) {
        playRoute(*win, result.route);
    } else {
        win.reset();
        report.text = asSentence(whyUnsolved(result, forSearch.limits()));
    }
    if (task == SolverTask::Analyse) {
        addAnalysis(saved, std::move(win), result, report, effort);
    } else if (win) {
        addSolution(level, *win, result, report);
    }
    return report;
}

void Solving::start(const Document& document, const Path& file, SolverTask task, const Wishes& wishes,
                    Limits limits) {
    const double seconds = limits.seconds;
    limits.seconds += secondsForSpares;
    m_report.reset();
    m_revision = document.revision();
    m_search.emplace(limits, [level = document.committed(), file, task, wishes, seconds](Effort& effort) {
        return reportOn(level, file, task, wishes, seconds, effort);
    });
}

void Solving::cancel() {
    if (m_search) {
        m_search->cancel();
    }
}

bool Solving::update(Workbench& bench) {
    const bool isCurrent = m_revision == bench.document().revision();
    if (!isCurrent) {
        cancel();
    }
    if (!m_search) {
        return !isCurrent && std::exchange(m_report, std::nullopt).has_value();
    }
    if (!m_search->isDone()) {
        return false;
    }
    m_report = isCurrent ? m_search->take() : SolverReport{.text = "Stopped, because the level changed."};
    m_search.reset();
    if (m_report->toStore) {
        bench.setSolutions(*m_report->toStore);
    }
    m_revision = bench.document().revision();
    return true;
}

std::optional<Progress> Solving::progress() const {
    return m_search ? std::optional(m_search->effort().progress()) : std::nullopt;
}

} // namespace tumblewick::editor
