#include "level/checks.hpp"

#include "level/moves.hpp"
#include "level/sounds.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

namespace tumblewick {
namespace {

using Pieces = std::vector<const Piece*>;

template <class Wanted>
Pieces objectsWhere(const Blueprint& level, Wanted wanted) {
    Pieces found;
    for (const Piece& object : level.objects) {
        if (wanted(object)) {
            found.push_back(&object);
        }
    }
    return found;
}

Pieces objectsWith(const Blueprint& level, Behaviour behaviour) {
    return objectsWhere(level, [&](const Piece& object) { return object.behaviour() == behaviour; });
}

Pieces objectsWith(const Blueprint& level, Trait trait) {
    return objectsWhere(level, [&](const Piece& object) { return object.has(trait); });
}

/// Only the keys that some cell uses.
Pieces tilesWith(const Blueprint& level, Behaviour behaviour) {
    std::vector<bool> seen(level.tiles.size());
    Pieces found;
    for (const Cell cell : level.cells.cells()) {
        if (level.tileAt(cell).behaviour() == behaviour && !seen[level.cells[cell]]) {
            seen[level.cells[cell]] = true;
            found.push_back(&level.tileAt(cell));
        }
    }
    return found;
}

std::string describe(const Piece& object) {
    return fmt::format("the {} at {},{}", object.type->type, object.cell.x, object.cell.y);
}

void checkHeroes(const Blueprint& level, Problems& problems) {
    std::set<std::string> present;
    for (const Piece* hero : objectsWith(level, Behaviour::Hero)) {
        const std::string who(heroNames[heroNames.find(hero->values.text("who")).value_or(Hero::Pip)]);
        if (!present.insert(who).second) {
            problems.fatal(hero->line,
                           fmt::format("a second {}; the limit is one of each hero, so give this one "
                                       "another who: {}",
                                       who, joined(heroNames.list(), ", ")));
        }
    }
    if (present.empty()) {
        problems.fatal(level.line, "the level has no hero, so there is nothing to control");
    }
}

void checkPlaces(const Blueprint& level, Problems& problems) {
    Grid<const Piece*> movers(level.cells.width(), level.cells.height(), nullptr);
    for (const Piece& object : level.objects) {
        const Piece& tile = level.tileAt(object.cell);
        // An item may wait in a liquid for its cell to be filled.
        const bool waitsInLiquid =
            tile.behaviour() == Behaviour::Liquid && object.behaviour() != Behaviour::Hero;
        if (!tile.has(Trait::Ground) && !waitsInLiquid) {
            problems.error(object.line,
                           fmt::format("{} cannot stand on {}", describe(object), tile.type->type));
        }
        if (!isMover(object.behaviour())) {
            continue;
        }
        if (const Piece* other = movers[object.cell]) {
            problems.fatal(object.line, fmt::format("{} shares its cell with the {} of line {}",
                                                    describe(object), other->type->type, other->line));
        }
        movers[object.cell] = &object;
    }
}

void checkIds(const Blueprint& level, Problems& problems) {
    std::map<std::string_view, int> firstLines;
    for (const Piece& object : level.objects) {
        const auto [first, isNew] = firstLines.emplace(object.id, object.line);
        if (!isNew && !object.id.empty()) {
            problems.error(object.line, fmt::format("the id {} is already used on line {}",
                                                    inQuotes(object.id), first->second));
        }
    }
}

void checkGoalsCanBeCovered(const Blueprint& level, const Pieces& goals, Problems& problems) {
    const Pieces crates = objectsWith(level, Trait::Cargo);
    std::set<std::pair<int, int>> goalCells;
    for (const Piece* goal : goals) {
        goalCells.emplace(goal->cell.x, goal->cell.y);
    }
    if (crates.size() < goalCells.size()) {
        problems.error(goals.front()->line,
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
            problems.error(goal->line, fmt::format("{} accepts {}, but no crate is of that kind",
                                                   describe(*goal), inQuotes(goal->values.text("accepts"))));
        }
    }
}

void checkWayToWin(const Blueprint& level, Problems& problems) {
    if (level.settings.flag("endless") || !objectsWith(level, Behaviour::Exit).empty()) {
        return;
    }
    const Pieces goals = objectsWith(level, Behaviour::Goal);
    if (goals.empty()) {
        problems.error(level.line, "there is no way to win: add an exit or goals, or make the level endless");
    } else {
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
    // Heroes can get across walls by these, so the flood below would raise false alarms.
    if (!tilesWith(level, Behaviour::Teleporter).empty() ||
        !tilesWith(level, Behaviour::Trampoline).empty()) {
        return;
    }
    // Gates may open and liquids may be filled, so only what never gives way counts.
    const Grid<bool> reached = floodFill(level.cells.width(), level.cells.height(), starts, [&](Cell cell) {
        return level.tileAt(cell).has(Trait::Ground) || level.tileAt(cell).behaviour() == Behaviour::Liquid;
    });
    for (const Piece& object : level.objects) {
        const bool mustBeVisited =
            object.behaviour() == Behaviour::Pickup || object.behaviour() == Behaviour::Exit;
        if (mustBeVisited && !reached[object.cell]) {
            problems.warning(object.line, fmt::format("no hero can reach {}", describe(object)));
        }
    }
}

void warnOfUnmatched(const Pieces& tiles, const Pieces& partners, std::string_view lack, Problems& problems) {
    std::set<std::string> partnerColors;
    for (const Piece* partner : partners) {
        partnerColors.insert(partner->values.text("color"));
    }
    for (const Piece* tile : tiles) {
        const std::string& color = tile->values.text("color");
        if (!partnerColors.contains(color)) {
            problems.warning(tile->line,
                             fmt::format("the {} {} has no {} {}", color, tile->type->type, color, lack));
        }
    }
}

void checkGates(const Blueprint& level, Problems& problems) {
    const Pieces gates = tilesWith(level, Behaviour::ColorGate);
    Pieces buttons = tilesWith(level, Behaviour::Button);
    std::erase_if(buttons, [](const Piece* button) { return button->values.number("group") > 0; });
    warnOfUnmatched(gates, buttons, "button", problems);
    warnOfUnmatched(buttons, gates, "gate", problems);

    const Pieces coins = objectsWith(level, Trait::OpensExitGates);
    if (!coins.empty() && tilesWith(level, Behaviour::ExitGate).empty()) {
        problems.warning(coins.front()->line, "there is no exit gate, so the coins can be left behind");
    }
}

void checkMachines(const Blueprint& level, Problems& problems) {
    std::set<std::int64_t> groups{0};
    for (const Piece* conveyor : tilesWith(level, Behaviour::Conveyor)) {
        groups.insert(conveyor->values.number("group"));
    }
    for (const Piece* button : tilesWith(level, Behaviour::Button)) {
        if (!groups.contains(button->values.number("group"))) {
            problems.warning(button->line, fmt::format("no conveyor is in this button's group {}",
                                                       button->values.number("group")));
        }
    }
    std::map<std::string, Pieces> teleporters;
    for (const Cell cell : level.cells.cells()) {
        if (level.tileAt(cell).behaviour() == Behaviour::Teleporter) {
            teleporters[level.tileAt(cell).values.text("color")].push_back(&level.tileAt(cell));
        }
    }
    for (const auto& [color, ofColor] : teleporters) {
        if (ofColor.size() == 1) {
            problems.warning(ofColor.front()->line, fmt::format("the {} teleporter has no twin", color));
        }
    }
}

void checkRoutes(const Blueprint& level, Problems& problems) {
    for (const Piece* monster : objectsWith(level, Behaviour::Monster)) {
        const std::optional<std::vector<Cell>> route = monster->route();
        if (!route || !std::ranges::all_of(*route, [&](Cell cell) { return level.cells.contains(cell); })) {
            problems.fatal(monster->line,
                           fmt::format("route is {}, but must be cells of the map, such as \"2,3 6,3\"",
                                       inQuotes(monster->values.text("route"))));
        }
    }
}

void checkClock(const Blueprint& level, Problems& problems) {
    const Pieces capsules =
        objectsWhere(level, [](const Piece& object) { return object.values.number("seconds") > 0; });
    if (!capsules.empty() && level.settings.number("time") == 0) {
        problems.warning(capsules.front()->line, fmt::format("{} adds time, but the level has no clock",
                                                             describe(*capsules.front())));
    }
}

void checkSounds(const Blueprint& level, Problems& problems) {
    std::set<std::string> checked{"", std::string(silence)};
    for (const Piece& object : level.objects) {
        for (const SoundCue& cue : object.type->sounds) {
            const std::string& name = object.values.text(cue.property);
            if (!checked.insert(name).second) {
                continue;
            }
            if (!pathInside(level.file.parent_path(), name)) {
                problems.error(object.line,
                               fmt::format("the sound {} is outside the level's folder", inQuotes(name)));
            } else if (!findSound(name, level.file)) {
                problems.warning(object.line, fmt::format("the sound {} is missing; {} plays instead",
                                                          inQuotes(name), cue.file));
            }
        }
    }
}

void checkActions(const Blueprint& level, Problems& problems) {
    if (!isBlank(level.settings.text("on_start"))) {
        problems.warning(level.line, "on_start is kept, but this version of Tumblewick does not run actions");
    }
}

void checkSolutionSyntax(const Blueprint& level, Problems& problems) {
    for (const Solution& solution : level.solutions) {
        try {
            parseMoves(solution.moves, problems.file(), solution.line);
        } catch (const InputError& error) {
            problems.error(error.problems().front().line, error.problems().front().text);
        }
    }
}

} // namespace

void checkLevel(const Blueprint& level, Problems& problems) {
    for (const auto check :
         {checkHeroes, checkPlaces, checkIds, checkWayToWin, checkReach, checkGates, checkMachines,
          checkRoutes, checkClock, checkSounds, checkActions, checkSolutionSyntax}) {
        check(level, problems);
    }
}

Blueprint playableBlueprint(const Level& level, std::shared_ptr<const Catalog> catalog, Problems& problems) {
    Blueprint blueprint = makeBlueprint(level, std::move(catalog), problems);
    // With pieces missing, the checks would only add false alarms.
    problems.throwIfFatal();
    checkLevel(blueprint, problems);
    problems.throwIfFatal();
    return blueprint;
}

} // namespace tumblewick
