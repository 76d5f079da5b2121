#include "rules/stage.hpp"

#include "level/checks.hpp"

#include <map>

namespace tumblewick {
namespace {

constexpr auto shapeNames = namesOf<ButtonShape>("square", "round", "timer");

TileRule ruleFor(const Piece& tile) {
    const auto color = static_cast<Circuit>(colorNames.find(tile.values.text("color")).value_or(Color::Red));
    return {.piece = &tile,
            .behaviour = tile.behaviour(),
            .isGround = tile.has(Trait::Ground),
            .circuit = tile.behaviour() == Behaviour::ExitGate ? exitCircuit : color,
            .shape = shapeNames.find(tile.values.text("shape")).value_or(ButtonShape::Square)};
}

} // namespace

Stage::Stage(Blueprint playable) : level(std::move(playable)) {
    addTiles();
    addMovers();
    addSites();

    bool hasExit = false;
    for (const Piece* fixture : fixtures) {
        hasExit = hasExit || fixture->behaviour() == Behaviour::Exit;
        goalCount += fixture->behaviour() == Behaviour::Goal ? 1 : 0;
        coinCount += fixture->has(Trait::OpensExitGates) ? 1 : 0;
        bonusCount += fixture->has(Trait::Bonus) ? 1 : 0;
    }
    hasClock = level.settings.number("time") > 0;
    isEndless = level.settings.flag("endless");
    isWonByGoals = goalCount > 0 && !hasExit;
}

void Stage::addTiles() {
    std::map<std::string, std::int32_t> filledTiles;
    for (const Piece& tile : level.tiles) {
        if (tile.behaviour() == Behaviour::Liquid) {
            filledTiles.emplace(tile.type->becomes, none);
        }
    }
    for (auto& [typeName, index] : filledTiles) {
        const PieceType* type = level.catalog->find(Layer::Tile, typeName);
        index = static_cast<std::int32_t>(level.tiles.size());
        level.tiles.push_back({.type = type, .values = Values(type->properties)});
    }
    for (const Piece& tile : level.tiles) {
        TileRule& rule = tiles.emplace_back(ruleFor(tile));
        if (rule.behaviour == Behaviour::Liquid) {
            rule.becomes = filledTiles.at(tile.type->becomes);
        }
    }
}

void Stage::addMovers() {
    for (const Behaviour behaviour : {Behaviour::Hero, Behaviour::Box}) {
        for (const Piece& object : level.objects) {
            if (object.behaviour() != behaviour) {
                continue;
            }
            MoverRule rule{.piece = &object,
                           .speedPercent = static_cast<std::int32_t>(object.values.number("speed", 100)),
                           .pushesRow = object.values.flag("pushes_row")};
            if (behaviour == Behaviour::Hero) {
                const Hero who = heroNames.find(object.values.text("who")).value_or(Hero::Pip);
                rule.hero = who;
                rule.speedPercent = std::max(rule.speedPercent, 1);
                heroMovers.at(static_cast<std::size_t>(who)) = static_cast<std::int32_t>(movers.size());
            }
            movers.push_back(rule);
        }
    }
}

void Stage::addSites() {
    for (const Piece& object : level.objects) {
        if (!isMover(object.behaviour())) {
            fixtures.push_back(&object);
        }
    }
    std::ranges::stable_sort(fixtures, {},
                             [](const Piece* object) { return std::pair(object->cell.y, object->cell.x); });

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
        if (tile.behaviour == Behaviour::Button) {
            site.button = static_cast<std::int32_t>(buttons.size());
            buttons.push_back(cell);
        } else if (isGate(tile.behaviour)) {
            gates.at(tile.circuit).push_back(cell);
        }
    }
}

std::shared_ptr<const Stage> makeStage(const Level& level, Problems& problems) {
    return std::make_shared<const Stage>(playableBlueprint(level, stockCatalog(), problems));
}

} // namespace tumblewick
