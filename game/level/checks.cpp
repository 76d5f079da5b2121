#include "level/checks.hpp"

#include "level/check_parts.hpp"
#include "level/moves.hpp"
#include "level/sounds.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

namespace tumblewick {
namespace {

void checkIds(const Blueprint& level, Problems& problems) {
    std::map<std::string_view, int> firstLines;
    for (const Piece& object : level.objects) {
        const auto [first, isNew] = firstLines.emplace(object.id, object.line);
        if (!isNew && !object.id.empty()) {
            problems.error(object.source(), fmt::format("the id {} is already used on line {}",
                                                        inQuotes(object.id), first->second));
        }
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
                problems.error(object.source(),
                               fmt::format("the sound {} is outside the level's folder", inQuotes(name)));
            } else if (!findSound(name, level.file)) {
                problems.warning(object.source(), fmt::format("the sound {} is missing; {} plays instead",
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

Pieces objectsWith(const Blueprint& level, Behaviour behaviour) {
    return objectsWhere(level, [&](const Piece& object) { return object.behaviour() == behaviour; });
}

Pieces objectsWith(const Blueprint& level, Trait trait) {
    return objectsWhere(level, [&](const Piece& object) { return object.has(trait); });
}

std::vector<Piece> tilesWith(const Blueprint& level, Behaviour behaviour) {
    std::vector<bool> seen(level.tiles.size());
    std::vector<Piece> found;
    for (const Cell cell : level.cells.cells()) {
        if (level.tileAt(cell).behaviour() == behaviour && !seen[level.cells[cell]]) {
            seen[level.cells[cell]] = true;
            found.emplace_back(level.tileAt(cell)).cell = cell;
        }
    }
    return found;
}

std::string nounFor(const PieceType& type) {
    return lowerCase(type.name);
}

std::string describe(const Piece& object) {
    if (!object.isPlaced) {
        return fmt::format("the {} {}", nounFor(*object.type), inQuotes(object.id));
    }
    return fmt::format("the {} at {},{}", nounFor(*object.type), object.cell.x, object.cell.y);
}

void checkLevel(const Blueprint& level, Problems& problems) {
    for (const auto check :
         {checkHeroes, checkPlaces, checkIds, checkWayToWin, checkReach, checkGates, checkMachines,
          checkMakers, checkRoutes, checkClock, checkSounds, checkActions, checkSolutionSyntax}) {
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
