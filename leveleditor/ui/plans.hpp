#pragma once

#include "model/findings.hpp"
#include "model/solving.hpp"
#include "render/plan.hpp"

namespace tumblewick::editor {

// Says what the scene should show of the model.

/// The level must outlive the plan.
Plan plainPlan(const Contents& level);

/// With its layers, selection and preview. The plan lasts until either argument changes.
Plan planOf(const Workbench& bench, const Findings& findings);

/// `trails` are those of the last test play.
Marks marksOf(const Workbench& bench, const Findings& findings, const std::vector<Trail>& trails,
              bool showsUnseenAreas);

void markAnalysis(const SolverReport& report, const Workbench& bench, Marks& marks);

} // namespace tumblewick::editor
