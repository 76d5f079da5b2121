#include "solver/box_reach.hpp"

#include "solver/sokoban/distances.hpp"

namespace tumblewick {
namespace {

const TileRule& firstTileAt(const Stage& stage, Cell cell) {
    return stage.tiles[stage.level.cells[cell]];
}

template <class Test>
bool hasFixture(const Stage& stage, Cell cell, Test test) {
    const Site& site = stage.sites[cell];
    return std::any_of(stage.fixtures.begin() + site.firstFixture, stage.fixtures.begin() + site.fixtureEnd,
                       test);
}

bool carriesBoxes(const Stage& stage, Cell cell) {
    constexpr std::array carriers{Behaviour::Ice, Behaviour::Conveyor, Behaviour::Teleporter,
                                  Behaviour::Trampoline};
    const TileRule& tile = firstTileAt(stage, cell);
    const bool mayHaveRaft = !stage.rafts.empty() && (tile.behaviour == Behaviour::Liquid || tile.isSky());
    return mayHaveRaft || std::ranges::find(carriers, tile.behaviour) != carriers.end();
}

/// Whether there is floor behind the box for whoever pushes it.
bool hasRoomToPush(const Stage& stage, Cell from, Cell to) {
    return mayBeFloor(stage, from + (from - to));
}

bool isUse(Uses uses, const Stage& stage, Cell cell) {
    const auto isGoal = [](const Piece* fixture) {
        return fixture->behaviour() == Behaviour::Goal;
    };
    const auto isDetector = [&](std::int32_t element) {
        return stage.layout.elements[element].behaviour == Behaviour::Detector;
    };
    if (carriesBoxes(stage, cell) || hasFixture(stage, cell, isGoal)) {
        return true;
    }
    const Behaviour tile = firstTileAt(stage, cell).behaviour;
    return uses == Uses::Any &&
           (tile == Behaviour::Liquid || tile == Behaviour::Hazard || hasSwitch(stage, cell) ||
            !stage.layout.decks.at(cell).empty() || stage.layout.bodies.anyAt(cell, isDetector));
}

/// For plain Sokoban it is known as well which sides of a box the hero can get round to.
void addDeadSquares(const World& world, Grid<bool>& leadsToUse, Effort& effort) {
    const std::optional<sokoban::Board> board = sokoban::boardOf(world);
    if (!board) {
        return;
    }
    sokoban::Hauler hauler(*board);
    const sokoban::Distances distances(*board, sokoban::Way::Push, {}, hauler, effort);
    for (sokoban::Square square = 1; square < board->size(); ++square) {
        leadsToUse[board->cells[square]] = distances.alive().has(square);
    }
}

} // namespace

bool isLively(const Piece& object) {
    constexpr std::array lively{Trait::Rolls, Trait::Linked, Trait::Explosive, Trait::Shoots, Trait::Sticky};
    return std::ranges::any_of(lively, [&](Trait trait) { return object.has(trait); });
}

bool mayBeFloor(const Stage& stage, Cell cell) {
    const auto staysSolid = [&](const Piece* fixture) {
        return fixture->has(Trait::Solid) && stage.elementOf(*fixture) == none;
    };
    if (!stage.sites.contains(cell) || hasFixture(stage, cell, staysSolid)) {
        return false;
    }
    const TileRule& tile = firstTileAt(stage, cell);
    return tile.isGround || tile.behaviour == Behaviour::Liquid || carriesBoxes(stage, cell) ||
           !stage.layout.decks.at(cell).empty();
}

bool hasSwitch(const Stage& stage, Cell cell) {
    return stage.sites[cell].button != none || stage.layout.bodies.anyAt(cell, [&](std::int32_t element) {
        return stage.layout.elements[element].behaviour == Behaviour::Plate;
    });
}

Grid<bool> cellsLeadingTo(Uses uses, const Stage& stage) {
    std::vector<Cell> ends;
    for (const Cell cell : stage.sites.cells()) {
        if (isUse(uses, stage, cell)) {
            ends.push_back(cell);
        }
    }
    return floodFill(stage.sites.width(), stage.sites.height(), ends, [&](Cell to, Cell from) {
        return mayBeFloor(stage, from) && hasRoomToPush(stage, from, to);
    });
}

std::vector<Cell> cellsThatLoseBoxes(const World& world, Effort& effort) {
    const Stage& stage = *world.stage;
    const Uses uses = stage.goalCount > 0 ? Uses::Goals : Uses::Any;
    Grid<bool> leadsToUse = cellsLeadingTo(uses, stage);
    addDeadSquares(world, leadsToUse, effort);
    std::vector<Cell> boxes;
    for (const MoverRule& mover : stage.movers) {
        // A linked box moves with no one behind it.
        if (mover.isBox() && !mover.has(Trait::Linked) && (uses == Uses::Any || mover.has(Trait::Cargo)) &&
            leadsToUse[mover.piece->cell]) {
            boxes.push_back(mover.piece->cell);
        }
    }
    const Grid<bool> reached =
        floodFill(stage.sites.width(), stage.sites.height(), boxes, [&](Cell from, Cell to) {
            return mayBeFloor(stage, to) && (carriesBoxes(stage, from) || hasRoomToPush(stage, from, to));
        });
    std::vector<Cell> lost;
    for (const Cell cell : reached.cells()) {
        if (reached[cell] && !leadsToUse[cell] && firstTileAt(stage, cell).isGround) {
            lost.push_back(cell);
        }
    }
    return lost;
}

} // namespace tumblewick
