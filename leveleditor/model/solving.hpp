#pragma once

#include "model/workbench.hpp"
#include "solver/background.hpp"
#include "solver/solver.hpp"
#include "solver/spare_pieces.hpp"

namespace tumblewick::editor {

enum class SolverTask : std::uint8_t {
    Solve,   ///< And store the solution.
    Analyse, ///< It changes nothing.
};

struct SolverReport {
    SolverTask task = SolverTask::Solve;
    std::string text;
    std::shared_ptr<const Stage> stage;
    std::optional<Solution> solution;              ///< For an analysis, the shortest that is known.
    std::optional<std::vector<xml::Node>> toStore; ///< The level's solutions, if they should change.
    std::optional<std::vector<SparePiece>> spares; ///< Of an analysis that had a solution, and the time.
    std::vector<Cell> lostCells;                   ///< Of an analysis: see cellsThatLoseBoxes().
};

/// Does the task there and then. Of the effort's time, the search gets `seconds`.
SolverReport reportOn(const Contents& level, const Path& file, SolverTask task, const Wishes& wishes,
                      double seconds, Effort& effort);

/// Runs the solver on another thread, and keeps its report for as long as the level stays as it was.
class Solving {
public:
    void start(const Document& document, const Path& file, SolverTask task, const Wishes& wishes,
               Limits limits);
    void cancel();

    /// Call often, but not during a gesture. It never waits. True if the report has come or gone. An edit
    /// cancels the search.
    bool update(Workbench& bench);

    /// Nothing unless it is running.
    std::optional<Progress> progress() const;

    const std::optional<SolverReport>& report() const { return m_report; }

private:
    std::optional<Background<SolverReport>> m_search;
    std::optional<SolverReport> m_report;
    std::uint64_t m_revision = 0; ///< Of the document that either is for.
};

} // namespace tumblewick::editor
