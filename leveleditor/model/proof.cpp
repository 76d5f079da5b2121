#include "model/proof.hpp"

#include "rules/replay.hpp"
#include "solver/route.hpp"

#include <fmt/core.h>

namespace tumblewick::editor {
namespace {

/// Plays the attempt again, and calls `visit` at the start and after each tick with the number of inputs
/// taken so far.
template <class Visit>
void retraceAttempt(const History& history, Visit visit) {
    std::size_t taken = 0;
    visit(history.start(), taken);
    retrace(history.start(), routeOf(history), [&](const World& world, const TickReport& report) {
        taken += report.taken.size();
        visit(world, taken);
    });
}

std::set<std::size_t> bumpsIn(const History& history) {
    std::set<std::size_t> bumps;
    for (std::size_t number = 0; number < history.attempt().size(); ++number) {
        const TakenInput& input = history.attempt()[number].input;
        if (input.effect == Effect::NoMove && directionOf(input.command)) {
            bumps.insert(number);
        }
    }
    return bumps;
}

Cell cellOf(const World& world, Hero hero) {
    const std::int32_t board = world.stage->leadingBoard;
    return board == none ? world.state.movers[world.stage->moverOf(hero)].nearestCell()
                         : world.stage->layout.elements[board].piece->cell;
}

struct Stumble {
    Cell cell;
    std::string_view what;
};

Stumble firstStumble(const History& history, const std::set<std::size_t>& knownBumps) {
    for (const std::size_t bump : bumpsIn(history)) {
        if (knownBumps.contains(bump)) {
            continue;
        }
        const TakenInput& input = history.attempt()[bump].input;
        std::optional<Cell> cell;
        retraceAttempt(history, [&](const World& world, std::size_t taken) {
            if (!cell && taken > bump) {
                cell = neighbour(cellOf(world, input.hero), *directionOf(input.command));
            }
        });
        return {history.world().stage->level.cells.box().nearestTo(*cell), "is blocked"};
    }
    const World& world = history.world();
    for (const Hero hero : allHeroes) {
        const std::int32_t mover = world.stage->moverOf(hero);
        const Presence presence = mover == none ? Presence::InPlay : world.state.movers[mover].presence;
        if (presence != Presence::InPlay && presence != Presence::Left && presence != Presence::Waiting) {
            return {cellOf(world, hero), "loses a hero"};
        }
    }
    return {cellOf(world, world.state.controlled),
            world.state.outcome == Outcome::Lost ? "is lost" : "falls short"};
}

} // namespace

std::vector<Trail> trailsOf(const History& history) {
    std::vector<Trail> trails;
    for (const Hero hero : allHeroes) {
        if (history.world().stage->moverOf(hero) != none) {
            trails.push_back({hero});
        }
    }
    retraceAttempt(history, [&](const World& world, std::size_t /*taken*/) {
        for (Trail& trail : trails) {
            if (trail.cells.empty() || trail.cells.back() != cellOf(world, trail.hero)) {
                trail.cells.push_back(cellOf(world, trail.hero));
            }
        }
    });
    return trails;
}

Proof proofOf(const std::shared_ptr<const Stage>& stage, const Proof& earlier, Problems& problems,
              const std::stop_token& stop) {
    const std::vector<Solution>& solutions = stage->level.solutions;
    Proof proof = stage->isEndless ? Proof{Verdict::Endless, "Endless: needs no proof"}
                                   : Proof{Verdict::Unproven, "Not proven: win it in a test, or solve it"};
    for (std::size_t number = 0; number < solutions.size(); ++number) {
        const Solution& solution = solutions[number];
        const Trial trial = trySolution(stage, solution, stop);
        if (stop.stop_requested()) {
            break;
        }
        if (trial.isPerformance()) {
            continue;
        }
        const auto known = earlier.knownBumps.find(solution.moves);
        std::set<std::size_t>& bumps = proof.knownBumps[solution.moves];
        if (!trial.failure) {
            bumps = bumpsIn(trial.history);
            if (number == 0) {
                proof.verdict = Verdict::Proven;
                proof.text = "Proven in " + counted(trial.history.world().state.moves, "move");
            }
            continue;
        }
        bumps = known == earlier.knownBumps.end() ? bumps : known->second;
        const Stumble stumble = firstStumble(trial.history, bumps);
        problems.warning(
            {solution.line, stumble.cell},
            staleSolutionText(fmt::format("it {} at {},{}", stumble.what, stumble.cell.x, stumble.cell.y)));
        if (proof.stale.empty()) {
            proof.verdict = Verdict::Broken;
            proof.text = fmt::format("The {}solution {} at {},{}", solution.perfect ? "perfect " : "",
                                     stumble.what, stumble.cell.x, stumble.cell.y);
            proof.cell = stumble.cell;
            proof.trails = trailsOf(trial.history);
        }
        proof.stale.push_back(number);
    }
    return proof;
}

} // namespace tumblewick::editor
