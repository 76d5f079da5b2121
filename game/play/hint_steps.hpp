#pragma once

#include "solver/route.hpp"

namespace tumblewick {

/// One thing for the player to do.
struct HintStep {
    std::optional<Command> command; ///< Nothing for a wait.
    Hero hero = Hero::Pip;          ///< Who is controlled afterwards.
    Cell cell;                      ///< Where a step leads, and otherwise where the hero stands.
    std::int32_t height = 0;        ///< Of that cell.
    std::int64_t ticks = 0;         ///< Of a wait.
    bool isMove = false;            ///< Not a turn or a switch.
    std::int64_t tick = 0;          ///< When it is to be given.
    std::string label;              ///< Of a panel's button.
    BoardOrder order;               ///< To a board. `cell` is then where a swap leads.
};

struct NextSteps {
    std::vector<HintStep> steps;
    Route route; ///< Just those.
};

/// The first few of a route. Time in which the hero can do nothing anyway is no wait.
NextSteps nextStepsOf(const World& from, const Route& route);

} // namespace tumblewick
