#include "level/checks.hpp"

#include "level/check_parts.hpp"
#include "level/moves.hpp"

#include <fmt/core.h>

#include <map>

namespace tumblewick {
namespace {

void checkIds(const Blueprint& level, Problems& problems) {
    std::map<std::string_view, int> firstLines;
    for (const Piece& object : level.objects) {
        const auto [first, isNew] = firstLines.emplace(object.id, object.line);
        if (!isNew && !object.id.empty()) {
            const xml::Attribute id{"id", object.id, object.line, object.idOffset};
            const xml::Position at =
                xml::positionOf(id, 0, problems.hasRoomFor(Severity::Error) ? level.source.get() : nullptr);
            problems.error({at.line, object.source().cell},
                           fmt::format("in id, at column {}: the id {} is already used on line {}", at.column,
                                       inQuotes(object.id), first->second));
        } else if (std::ranges::find(builtInNames.words, object.id) != builtInNames.words.end()) {
            problems.warning(
                object.source(),
                fmt::format("every level has the id {}, which this object hides", inQuotes(object.id)));
        }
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
    if (!object.isPlaced && object.id.empty()) {
        return fmt::format("the {} of line {}", nounFor(*object.type), object.line);
    }
    if (!object.isPlaced || (isWiring(object.behaviour()) && !object.id.empty())) {
        return fmt::format("the {} {}", nounFor(*object.type), inQuotes(object.id));
    }
    return fmt::format("the {} at {},{}", nounFor(*object.type), object.cell.x, object.cell.y);
}

void checkLevel(Blueprint& level, Problems& problems) {
    Problems noticeable(problems.file());
    level.wiring = wiringOf(level, problems, noticeable);
    checkLooks(level, noticeable);
    level.notices = noticeable.list();
    problems.addAll(level.notices);
    for (const auto check : {checkHeroes, checkPlaces, checkIds, checkWayToWin, checkReach, checkGates,
                             checkMachines, checkMakers, checkRoutes, checkClock, checkSounds, checkElements,
                             checkBoards, checkSolutionSyntax}) {
        check(level, problems);
    }
}

void checkDefinitions(const Homes& homes, Problems& problems) {
    Blueprint all{.catalog = catalogFor(homes), .homes = homes, .settings = Values(levelProperties())};
    for (const PieceType& type : all.catalog->types()) {
        if (type.homes.empty() || !type.homes.front().isOwn) {
            continue;
        }
        for (Piece& variant : variantsOf(type)) {
            (type.layer == Layer::Tile ? all.tiles : all.objects).push_back(std::move(variant));
        }
    }
    Problems found(problems.file());
    all.wiring = wiringOf(all, found, found);
    checkLooks(all, found);
    // What is said of the pieces themselves, and not of a file, comes again with any level that has them.
    for (const Problem& problem : found.list()) {
        if (problem.file != found.file()) {
            problems.add(problem);
        }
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
