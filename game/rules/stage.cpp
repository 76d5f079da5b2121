#include "rules/stage.hpp"

#include "level/board_settings.hpp"
#include "level/checks.hpp"

#include <utility>

namespace tumblewick {
namespace {

constexpr auto shapeNames = namesOf<ButtonShape>("square", "round", "timer");

Circuit circuitOf(const Piece& tile) {
    if (tile.behaviour() == Behaviour::ExitGate) {
        return exitCircuit;
    }
    const std::int64_t least = tile.behaviour() == Behaviour::Conveyor ? 1 : 0;
    const std::int64_t group = std::clamp<std::int64_t>(tile.values.number("group"), least, conveyorGroups);
    if (group > 0) {
        return static_cast<Circuit>(exitCircuit + group);
    }
    return static_cast<Circuit>(colorNames.find(tile.values.text("color")).value_or(Color::Red));
}

/// A corner such as "ne" is open to the two sides whose initials it has.
std::bitset<4> closedSidesOf(const std::string& corner) {
    std::bitset<4> closed;
    for (const Direction side : allDirections) {
        closed[static_cast<std::size_t>(side)] = corner.size() == 2 && !isOneOf(nameOf(side).front(), corner);
    }
    return closed;
}

/// Not what is fixed to its cell by more than its tile, nor what is in the way.
bool takesDeck(const Piece& tile) {
    const Behaviour behaviour = tile.behaviour();
    return !tile.has(Trait::BlocksFire) && !isGate(behaviour) && behaviour != Behaviour::Button &&
           behaviour != Behaviour::Teleporter && behaviour != Behaviour::Stairs;
}

TileRule ruleFor(const Piece& tile) {
    return {.piece = &tile,
            .behaviour = tile.behaviour(),
            .isGround = tile.has(Trait::Ground),
            .circuit = circuitOf(tile),
            .shape = shapeNames.find(tile.values.text("shape")).value_or(ButtonShape::Square),
            .direction = tile.direction(),
            .closedSides = closedSidesOf(tile.values.text("corner")),
            .isSwitching = tile.values.flag("switching"),
            .takesDeck = takesDeck(tile),
            .crossings = static_cast<std::int32_t>(tile.values.number("crossings", 1)),
            .cycle = tile.cycle()};
}

/// Calls `visit` with each maker's piece and cell: tiles in reading order, then objects.
template <class Visit>
void forEachMaker(const Blueprint& level, Visit visit) {
    for (const Cell cell : level.cells.cells()) {
        if (isMaker(level.tileAt(cell).behaviour())) {
            visit(level.tileAt(cell), cell);
        }
    }
    for (const Piece& object : level.objects) {
        if (isMaker(object.behaviour())) {
            visit(object, object.cell);
        }
    }
}

} // namespace

Stage::Stage(Blueprint playable, Timekeeping timekeeping) : level(std::move(playable)) {
    if (!level.wiring) {
        level.wiring = std::make_shared<const Wiring>();
    }
    addReserves();
    layout = Layout(level);
    digPitsForLifts();
    addTiles();
    addTileRules();
    addMovers();
    addOtherObjects();
    addSites();
    addMachines();
    addRoles();
    addBoards();
    addMakers();

    for (const Piece* fixture : fixtures) {
        goalCount += fixture->behaviour() == Behaviour::Goal ? 1 : 0;
        coinCount += fixture->has(Trait::OpensExitGates) ? 1 : 0;
        bonusCount += fixture->has(Trait::Bonus) ? 1 : 0;
    }
    hasClock = level.settings.number("time") > 0 && timekeeping == Timekeeping::Usual;
    isEndless = level.settings.flag("endless");
    isWonByGoals = goalCount > 0 && !hasWayOut(level);
}

void Stage::addReserves() {
    std::vector<Piece> reserves;
    forEachMaker(level, [&](const Piece& maker, Cell cell) {
        const Piece made = pieceMadeBy(maker, *level.catalog);
        for (const Direction side : allDirections) {
            if (level.cells.contains(neighbour(cell, side))) {
                reserves.emplace_back(made).cell = neighbour(cell, side);
                reserves.back().values.set("dir", std::string(nameOf(side)));
            }
        }
    });
    m_firstReserve = level.objects.size();
    std::ranges::move(reserves, std::back_inserter(level.objects));
}

void Stage::addTiles() {
    const auto addTile = [this](const std::string& typeName) {
        const PieceType* type = level.catalog->find(Layer::Tile, typeName);
        if (type != nullptr && m_addedTiles.emplace(typeName, level.tiles.size()).second) {
            level.tiles.push_back({.type = type, .values = Values(type->properties)});
        }
    };
    if (!layout.decks.isEmpty()) {
        deckTile = static_cast<std::int32_t>(level.tiles.size());
        addTile(level.catalog->floorTile().type);
    }
    for (const Piece& object : level.objects) {
        addTile(object.becomes());
    }
    for (const Piece& named : level.wiring->tilesNamed) {
        addTile(named.becomes());
    }
    // The list grows as it is read, since a fallen bridge leaves water, which can be filled in turn.
    std::size_t done = 0;
    while (done < level.tiles.size()) {
        addTile(level.tiles[done++].becomes());
    }
}

/// The tiles that scripts lay are kept apart, since drawing shows those, where it shows a filled liquid as a
/// liquid still.
void Stage::addTileRules() {
    for (const Piece& named : level.wiring->tilesNamed) {
        laidTiles.emplace(named.type->type, level.tiles.size());
        level.tiles.push_back(named);
        if (const std::int32_t left = tileLeftBy(named); left != none) {
            Piece copy = level.tiles[left];
            level.tiles.push_back(std::move(copy));
        }
    }
    for (const Piece& tile : level.tiles) {
        tiles.emplace_back(ruleFor(tile)).becomes = tileLeftBy(tile);
        hasTileScripts = hasTileScripts || !level.wiring->of(*tile.type).scripts.empty();
    }
    for (const auto& [type, laid] : laidTiles) {
        tiles[laid].laidAs = laid;
        if (tiles[laid].becomes != none) {
            tiles[laid].becomes = laid + 1;
            tiles[laid + 1].laidAs = laid;
        }
    }
}

std::int32_t Stage::tileLeftBy(const Piece& piece) const {
    const auto found = m_addedTiles.find(piece.becomes());
    return found == m_addedTiles.end() ? none : found->second;
}

void Stage::addMovers() {
    for (const Behaviour behaviour : {Behaviour::Hero, Behaviour::Box, Behaviour::Monster}) {
        for (const Piece& object : level.objects) {
            if (object.behaviour() == behaviour) {
                addMover(object);
            }
        }
    }
}

void Stage::addMover(const Piece& object) {
    const auto number = static_cast<std::int32_t>(movers.size());
    const char* quarry = object.type->mind == Mind::Mirroring ? "of" : "hunts";
    MoverRule rule{.piece = &object,
                   .element = elementOf(object),
                   .speedPercent = static_cast<std::int32_t>(object.values.number("speed", 100)),
                   .pushesRow = object.values.flag("pushes_row"),
                   .cycle = object.cycle(),
                   .becomes = tileLeftBy(object),
                   .isMonster = object.behaviour() == Behaviour::Monster,
                   .favoursLeft = object.values.text("turn") == "left",
                   .quarry = heroNames.find(object.values.text(quarry)).value_or(Hero::Pip),
                   .route = object.route().value_or(std::vector<Cell>()),
                   .snipes = object.has(Trait::Snipes) && !object.values.is("fire", "false"),
                   .isReserve = std::cmp_greater_equal(objectIndexOf(object), m_firstReserve),
                   .hasLua = hasLua(object),
                   .mind = level.wiring->luaOf(objectIndexOf(object), object.type, "choose_step")};
    if (object.behaviour() == Behaviour::Hero) {
        const Hero who = heroNames.find(object.values.text("who")).value_or(Hero::Pip);
        rule.hero = who;
        rule.speedPercent = std::max(rule.speedPercent, 1);
        heroMovers.at(static_cast<std::size_t>(who)) = number;
    }
    if (object.has(Trait::Shoots)) {
        shooters.push_back(number);
    }
    if (rule.isMonster) {
        monsters.push_back(number);
    }
    if (rule.isMonster && object.has(Trait::Phantom)) {
        phantoms.push_back(number);
    }
    hasExplosiveBoxes = hasExplosiveBoxes || (!rule.isMonster && object.has(Trait::Explosive));
    movers.push_back(std::move(rule));
}

/// Whatever is no mover, each kind in its own list.
void Stage::addOtherObjects() {
    for (const Piece& object : level.objects) {
        if (object.behaviour() == Behaviour::Raft) {
            rafts.push_back({&object, level.catalog->find(Layer::Tile, object.values.text("on"))});
        } else if (!isMover(object.behaviour()) && !object.has(Trait::Bodiless) &&
                   !isWiring(object.behaviour())) {
            fixtures.push_back(&object);
        }
        if (object.behaviour() == Behaviour::Weather || object.behaviour() == Behaviour::Light) {
            (object.behaviour() == Behaviour::Light ? lights : weathers).push_back(&object);
        }
        if (object.behaviour() == Behaviour::Weather && object.values.text("kind") == "lightning") {
            storms.push_back(&object);
        }
    }
    std::ranges::stable_sort(fixtures, ReadingOrder(), &Piece::cell);
}

void Stage::addSites() {
    sites = Grid<Site>(level.cells.width(), level.cells.height());
    std::int32_t nextFixture = 0;
    for (const Cell cell : sites.cells()) {
        Site& site = sites[cell];
        site.firstFixture = nextFixture;
        while (nextFixture < std::ssize(fixtures) && fixtures[nextFixture]->cell == cell) {
            ++nextFixture;
        }
        site.fixtureEnd = nextFixture;

        const TileRule& tile = tiles[level.cells[cell]];
        hasHeights = hasHeights || level.heights[cell] != 0 || tile.behaviour == Behaviour::Stairs;
        if (tile.behaviour == Behaviour::Button) {
            site.button = static_cast<std::int32_t>(buttons.size());
            buttons.push_back(cell);
        } else if (isGate(tile.behaviour)) {
            gates.at(tile.circuit).push_back(cell);
        }
    }
}

void Stage::addMachines() {
    std::map<std::int32_t, std::vector<Cell>> timedCells;
    std::array<std::vector<Cell>, circuitCount> teleporters;
    for (const Cell cell : sites.cells()) {
        const TileRule& tile = tiles[level.cells[cell]];
        if (tile.behaviour == Behaviour::Hazard || tile.behaviour == Behaviour::Cannon) {
            timedCells[level.cells[cell]].push_back(cell);
        } else if (tile.behaviour == Behaviour::Teleporter) {
            teleporters.at(tile.circuit).push_back(cell);
        }
    }
    for (auto& [tile, cells] : timedCells) {
        timed.push_back({tile, std::move(cells)});
    }
    for (const std::vector<Cell>& ring : teleporters) {
        for (std::size_t number = 0; ring.size() > 1 && number < ring.size(); ++number) {
            sites[ring[number]].twin = ring[(number + 1) % ring.size()];
        }
    }
}

void Stage::addRoles() {
    roles.resize(level.objects.size());
    for (std::int32_t number = 0; number < std::ssize(movers); ++number) {
        roles[objectOfMover(number)].mover = number;
    }
    for (std::int32_t number = 0; number < std::ssize(rafts); ++number) {
        roles[objectIndexOf(*rafts[number].piece)].raft = number;
    }
    std::map<std::string_view, std::int32_t> groups;
    for (std::int32_t number = 0; number < std::ssize(fixtures); ++number) {
        Role& role = roles[objectIndexOf(*fixtures[number])];
        role.fixture = number;
        if (fixtures[number]->behaviour() == Behaviour::Goal) {
            role.goalGroup =
                groups.emplace(trimmed(fixtures[number]->values.text("group")), groups.size()).first->second;
            goalGroups.resize(groups.size());
            goalGroups[role.goalGroup].push_back(number);
        }
    }
}

void Stage::addBoards() {
    for (const std::int32_t element : layout.boardElements) {
        const ElementRule& rule = layout.elements[element];
        if (rule.behaviour == Behaviour::MatchBoard) {
            roles[rule.object].board = static_cast<std::int32_t>(matchBoards.size());
            matchBoards.push_back(matchRulesOf(*rule.piece));
        } else if (rule.behaviour == Behaviour::CardTable) {
            const auto number = static_cast<std::int32_t>(cardTables.size());
            cardTables.push_back(rule.object);
            roles[rule.object].board = number;
            for (const cards::Place place : cardTable(number).places) {
                roles[objectAt(number, place)] = {.board = number, .place = place};
            }
        } else {
            roles[rule.object].board = static_cast<std::int32_t>(fallingBoards.size());
            fallingBoards.push_back(fallingRulesOf(*rule.piece));
        }
    }
    if (const Piece* leading = leadingBoardOf(level)) {
        leadingBoard = elementOf(*leading);
    }
}

/// So that the ground is never drawn over a lift that has gone down.
void Stage::digPitsForLifts() {
    // It is only for looks, so a heap of vast lifts need not all be dug.
    std::int64_t cellsLeft = std::int64_t{4} * level.cells.width() * level.cells.height();
    for (const ElementRule& lift : layout.elements) {
        hasHeights = hasHeights || isLiftOrPlatform(lift.behaviour);
        if (lift.behaviour != Behaviour::Lift || cellsLeft <= 0) {
            continue;
        }
        for (const Cell cell : lift.area.cells()) {
            --cellsLeft;
            if (takesDeck(level.tileAt(cell))) {
                level.heights[cell] =
                    std::min(level.heights[cell], static_cast<std::int16_t>(lift.ownHeight));
            }
        }
    }
}

void Stage::addMakers() {
    std::map<std::string, std::int32_t> censuses;
    std::size_t reserve = m_firstReserve;
    forEachMaker(level, [&](const Piece& piece, Cell cell) {
        MakerRule maker{&piece, cell,
                        censuses.emplace(piece.values.text("makes"), censuses.size()).first->second};
        for (const Direction side : allDirections) {
            if (level.cells.contains(neighbour(cell, side))) {
                maker.reserves.at(static_cast<std::size_t>(side)) = roles[reserve++].mover;
            }
        }
        makers.push_back(maker);
    });
    censusCount = static_cast<std::int32_t>(censuses.size());
    for (MoverRule& mover : movers) {
        const auto found = censuses.find(mover.piece->type->type);
        mover.census = found == censuses.end() ? none : found->second;
    }
}

std::shared_ptr<const Stage> makeStage(const Level& level, Problems& problems, Timekeeping timekeeping) {
    return std::make_shared<const Stage>(playableBlueprint(level, catalogFor(level), problems), timekeeping);
}

} // namespace tumblewick
