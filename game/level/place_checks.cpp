#include "base/area_map.hpp"
#include "level/check_parts.hpp"
#include "level/checks.hpp"
#include "level/heroes.hpp"

#include <fmt/core.h>

#include <set>

namespace tumblewick {
namespace {

/// The lifts and the platforms.
AreaMap decksOf(const Blueprint& level) {
    std::vector<AreaMap::Entry> decks;
    for (const Piece& object : level.objects) {
        if (isLiftOrPlatform(object.behaviour())) {
            decks.push_back({object.area()});
        }
    }
    return {decks, level.cells.box()};
}

void checkFooting(const Blueprint& level, const Piece& object, bool hasRaft, Problems& problems) {
    const PieceType& tile = *level.tileAt(object.cell).type;
    const bool rides = isMover(object.behaviour()) && object.behaviour() != Behaviour::Monster;
    if (object.mayStandOn(tile) || (rides && hasRaft)) {
        return;
    }
    std::string wanted;
    if (!object.type->footings.empty()) {
        wanted = "; it needs " + object.filledIn(object.type->footings.front().tiles.front());
    }
    problems.error(object.source(),
                   fmt::format("{} cannot stand on {}{}", describe(object), nounFor(tile), wanted));
}

/// Records that the object fills its cell in this layer.
void claimCell(const Piece& object, Grid<const Piece*>& holders, Problems& problems) {
    if (const Piece* other = holders[object.cell]) {
        problems.fatal(object.source(), fmt::format("{} shares its cell with the {} of line {}",
                                                    describe(object), nounFor(*other->type), other->line));
    }
    holders[object.cell] = &object;
}

} // namespace

void checkHeroes(const Blueprint& level, Problems& problems) {
    std::set<std::string> present;
    for (const Piece* hero : objectsWith(level, Behaviour::Hero)) {
        const std::string who(heroNames[heroNames.find(hero->values.text("who")).value_or(Hero::Pip)]);
        if (!present.insert(who).second) {
            problems.fatal(hero->source(),
                           fmt::format("a second {}; the limit is one of each hero, so give this one "
                                       "another who: {}",
                                       who, joined(heroNames.list(), ", ")));
        }
    }
    for (const Piece* monster : objectsWith(level, Behaviour::Monster)) {
        const std::string& twin = monster->values.text("of");
        if (!present.empty() && !twin.empty() && !present.contains(twin)) {
            problems.warning(
                monster->source(),
                fmt::format("{} will never move, since {} is not in the level", describe(*monster), twin));
        }
    }
    if (present.empty() && leadingBoardOf(level) == nullptr) {
        problems.fatal(level.line, "the level has no hero and no board, so there is nothing to control");
    }
}

void checkPlaces(const Blueprint& level, Problems& problems) {
    Grid<const Piece*> holders(level.cells.width(), level.cells.height(), nullptr);
    Grid<const Piece*> rafts = holders;
    for (const Piece* raft : objectsWith(level, Behaviour::Raft)) {
        claimCell(*raft, rafts, problems);
    }
    const AreaMap decks = decksOf(level);
    const auto isOnDeck = [&](Cell cell) {
        return !level.tileAt(cell).has(Trait::BlocksFire) &&
               decks.anyAt(cell, [](std::int32_t /*deck*/) { return true; });
    };
    for (const Piece& object : level.objects) {
        if (object.isPlaced && !isOnDeck(object.cell)) {
            checkFooting(level, object, rafts[object.cell] != nullptr, problems);
        }
        if (isMover(object.behaviour()) && !object.values.flag("absent")) {
            claimCell(object, holders, problems);
        }
    }
    for (const Piece* solid : objectsWith(level, Trait::Solid)) {
        if (const Piece* mover = solid->values.flag("absent") ? nullptr : holders[solid->cell]) {
            problems.error(mover->source(),
                           fmt::format("{} is inside the {}", describe(*mover), nounFor(*solid->type)));
        }
    }
}

void checkRoutes(const Blueprint& level, Problems& problems) {
    for (const Piece* monster : objectsWith(level, Behaviour::Monster)) {
        const std::optional<std::vector<Cell>> route = monster->route();
        if (!route || !std::ranges::all_of(*route, [&](Cell cell) { return level.cells.contains(cell); })) {
            problems.fatal(monster->source(),
                           fmt::format("route is {}, but must be cells of the map, such as \"2,3 6,3\"",
                                       inQuotes(monster->values.text("route"))));
        }
    }
}

} // namespace tumblewick
