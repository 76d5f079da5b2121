#include "model/proof.hpp"

#include "rules/recording.hpp"
#include "rules/replay.hpp"

#include <fmt/core.h>

namespace tumblewick::editor {
namespace {

/// Plays the attempt again, and calls `visit` after each tick with the number of inputs taken so far.
template <class Visit>
void retrace(const History& history, Visit visit) {
    World world = history.start();
    TickReport report;
    const std::span<const History::Entry> entries = history.attempt();
    std::size_t taken = 0;
    visit(world, taken);
    while (world.state.tick < history.world().state.tick) {
        std::vector<Input> inputs;
        for (; taken < entries.size() && history.tickBefore(entries[taken]) == world.state.tick; ++taken) {
            inputs.push_back(entries[taken].input.asInput());
        }
        advance(world, inputs, report);
        visit(world, taken);
    }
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
    return world.state.movers[world.stage->moverOf(hero)].nearestCell();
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
        retrace(history, [&](const World& world, std::size_t taken) {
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

/// One that travel began elsewhere says nothing about a win from the start.
bool isFromStart(const xml::Node& solution) {
    return solution.findAttribute("start") == nullptr && solution.findAttribute("inventory") == nullptr;
}

std::pair<std::int64_t, std::int64_t> lengthOf(const History& history) {
    return {history.world().state.moves, history.world().state.tick};
}

/// Without its pauses, if it wins just as well that way.
Solution solutionOf(const History& win, std::uint64_t seed) {
    const World& world = win.world();
    Solution solution{recordedMovesWithoutPauses(win), seed,
                      world.isPerfect() && world.stage->bonusCount > 0};
    if (whySolutionFails(world.stage, solution)) {
        solution.moves = recordedMoves(win);
    }
    return solution;
}

xml::Node solutionElement(const Solution& solution) {
    xml::Node element = xml::element("solution", solution.moves);
    element.set("rules", std::to_string(rulesVersion));
    if (solution.seed != 0) {
        element.set("seed", std::to_string(solution.seed));
    }
    if (solution.perfect) {
        element.set("perfect", "true");
    }
    return element;
}

} // namespace

std::vector<Trail> trailsOf(const History& history) {
    std::vector<Trail> trails;
    for (const Hero hero : allHeroes) {
        if (history.world().stage->moverOf(hero) != none) {
            trails.push_back({hero});
        }
    }
    retrace(history, [&](const World& world, std::size_t /*taken*/) {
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
    if (solutions.empty()) {
        return stage->isEndless ? Proof{Verdict::Endless, "Endless: needs no proof"}
                                : Proof{Verdict::Unproven, "Not proven: win it in a test"};
    }
    Proof proof{Verdict::Proven};
    for (std::size_t number = 0; number < solutions.size(); ++number) {
        const Solution& solution = solutions[number];
        const Trial trial = trySolution(stage, solution, stop);
        if (stop.stop_requested()) {
            break;
        }
        const auto known = earlier.knownBumps.find(solution.moves);
        std::set<std::size_t>& bumps = proof.knownBumps[solution.moves];
        if (!trial.failure) {
            bumps = bumpsIn(trial.history);
            proof.text =
                number > 0 ? proof.text : "Proven in " + counted(trial.history.world().state.moves, "move");
            continue;
        }
        bumps = known == earlier.knownBumps.end() ? bumps : known->second;
        const Stumble stumble = firstStumble(trial.history, bumps);
        problems.warning({solution.line, stumble.cell}, staleSolutionText(*trial.failure));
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

std::optional<std::vector<xml::Node>> solutionsWith(const History& win, std::uint64_t seed,
                                                    const std::vector<xml::Node>& stored) {
    const std::shared_ptr<const Stage>& stage = win.world().stage;
    const Solution fresh = solutionOf(win, seed);
    const auto length = lengthOf(trySolution(stage, fresh).history);
    std::vector<xml::Node> solutions = stored;
    bool isStored = false;
    bool isRivalled = false;
    for (std::size_t number = 0; number < stored.size(); ++number) {
        const Solution& old = stage->level.solutions.at(number);
        if (!isFromStart(stored[number]) || (old.perfect && !fresh.perfect)) {
            continue;
        }
        isRivalled = isRivalled || old.perfect == fresh.perfect;
        const Trial trial = trySolution(stage, old);
        if (trial.failure || length < lengthOf(trial.history)) {
            solutions[number] = solutionElement({fresh.moves, seed, old.perfect});
            isStored = true;
        }
    }
    if (!isRivalled) {
        solutions.insert(fresh.perfect ? solutions.end() : solutions.begin(), solutionElement(fresh));
    }
    return isStored || !isRivalled ? std::optional(std::move(solutions)) : std::nullopt;
}

} // namespace tumblewick::editor
