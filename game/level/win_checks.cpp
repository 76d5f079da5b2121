#include "level/board_settings.hpp"
#include "level/check_parts.hpp"
#include "level/checks.hpp"

#include <fmt/core.h>

#include <set>

namespace tumblewick {
namespace {

bool hasCrateFactory(const Blueprint& level) {
    return std::ranges::any_of(tilesWith(level, Behaviour::Factory), [&](const Piece& factory) {
        return level.catalog->find(Layer::Object, factory.values.text("makes"))->has(Trait::Cargo);
    });
}

/// Gates may open and liquids may be filled, so only what never gives way stops the flood.
Grid<bool> cellsInReach(const Blueprint& level, const std::vector<Cell>& starts) {
    const bool hasRafts = !objectsWith(level, Behaviour::Raft).empty();
    Grid<bool> open(level.cells.width(), level.cells.height());
    for (const Cell cell : open.cells()) {
        const Piece& tile = level.tileAt(cell);
        const bool isSky = tile.type == &level.catalog->blankTile();
        open[cell] = tile.has(Trait::Ground) || tile.behaviour() == Behaviour::Liquid || (isSky && hasRafts);
    }
    for (const Piece* solid : objectsWith(level, Trait::Solid)) {
        if (solid->id.empty()) { // An action may remove one that has an id.
            open[solid->cell] = false;
        }
    }
    return floodFill(open.width(), open.height(), starts, [&](Cell from, Cell to) {
        const int climb = level.tileAt(from).behaviour() == Behaviour::Stairs ? 1 : 0;
        return open[to] && level.heights[to] <= level.heights[from] + climb;
    });
}

void checkGoalsCanBeCovered(const Blueprint& level, const Pieces& goals, Problems& problems) {
    const Pieces crates = objectsWith(level, Trait::Cargo);
    std::set<std::pair<int, int>> goalCells;
    for (const Piece* goal : goals) {
        goalCells.emplace(goal->cell.x, goal->cell.y);
    }
    if (crates.size() < goalCells.size()) {
        problems.error(goals.front()->source(),
                       fmt::format("too few crates: {} for {}", counted(std::ssize(crates), "crate"),
                                   counted(std::ssize(goalCells), "goal")));
        return;
    }
    std::set<std::string> kinds;
    for (const Piece* crate : crates) {
        kinds.insert(crate->kind());
    }
    for (const Piece* goal : goals) {
        const std::vector<std::string> accepted = goal->acceptedKinds();
        const auto isPresent = [&](const std::string& kind) {
            return kinds.contains(kind);
        };
        if (!accepted.empty() && std::ranges::none_of(accepted, isPresent)) {
            problems.error(goal->source(),
                           fmt::format("{} accepts {}, but no crate is of that kind", describe(*goal),
                                       inQuotes(goal->values.text("accepts"))));
        }
    }
}

} // namespace

const Piece* leadingBoardOf(const Blueprint& level) {
    const auto first = std::ranges::find_if(level.objects, isBoard, &Piece::behaviour);
    return first == level.objects.end() || !objectsWith(level, Behaviour::Hero).empty() ? nullptr : &*first;
}

bool hasWayOut(const Blueprint& level) {
    if (const Piece* board = leadingBoardOf(level); board != nullptr && hasGoals(*board)) {
        return true;
    }
    const auto leadsOut = [](const Piece& object) {
        return object.behaviour() == Behaviour::Exit || object.leadsAway();
    };
    return std::ranges::any_of(level.objects, leadsOut) || (level.wiring && level.wiring->uses(Verb::Win));
}

void checkWayToWin(const Blueprint& level, Problems& problems) {
    if (level.settings.flag("endless") || hasWayOut(level)) {
        return;
    }
    const Pieces goals = objectsWith(level, Behaviour::Goal);
    if (const Piece* board = leadingBoardOf(level)) {
        problems.error(board->source(),
                       "there is no way to win: give the board a goal, or make the level endless");
    } else if (goals.empty()) {
        problems.error(level.line, "there is no way to win: add an exit or goals, or make the level endless");
    } else if (!hasCrateFactory(level)) {
        checkGoalsCanBeCovered(level, goals, problems);
    }
}

void checkReach(const Blueprint& level, Problems& problems) {
    std::vector<Cell> starts;
    for (const Piece* hero : objectsWith(level, Behaviour::Hero)) {
        starts.push_back(hero->cell);
    }
    if (starts.empty()) {
        return;
    }
    const auto changesWays = [](const Piece& object) {
        return isLiftOrPlatform(object.behaviour()) || object.behaviour() == Behaviour::Travelpoint;
    };
    // Heroes can get across walls and gaps by these, so the flood below would raise false alarms.
    if (!tilesWith(level, Behaviour::Teleporter).empty() ||
        !tilesWith(level, Behaviour::Trampoline).empty() || level.wiring->uses(Verb::Teleport) ||
        std::ranges::any_of(level.objects, changesWays)) {
        return;
    }
    const bool hasGatherer = !objectsWith(level, Trait::Gathers).empty();
    const Grid<bool> reached = cellsInReach(level, starts);
    for (const Piece& object : level.objects) {
        const bool mustBeVisited =
            object.behaviour() == Behaviour::Pickup || object.behaviour() == Behaviour::Exit;
        const bool mayBeFetched = hasGatherer && object.behaviour() == Behaviour::Pickup;
        if (mustBeVisited && !mayBeFetched && !reached[object.cell]) {
            problems.warning(object.source(), fmt::format("no hero can reach {}", describe(object)));
        }
    }
}

void checkClock(const Blueprint& level, Problems& problems) {
    const Pieces capsules =
        objectsWhere(level, [](const Piece& object) { return object.values.number("seconds") > 0; });
    if (!capsules.empty() && level.settings.number("time") == 0) {
        problems.warning(capsules.front()->source(), fmt::format("{} adds time, but the level has no clock",
                                                                 describe(*capsules.front())));
    }
}

} // namespace tumblewick
