#include "rules/world.hpp"

#include "rules/card_tables.hpp"
#include "rules/wired/parts.hpp"

namespace tumblewick {
namespace {

void addMover(Index& index, std::int32_t number, const Mover& mover, const MoverRule& rule) {
    if (mover.isUnderWay() && !rule.isMonster) {
        index.underWay.push_back(number);
    }
    if (mover.isInPlay() && rule.census != none) {
        ++index.population[rule.census];
    }
    if (!mover.isInPlay() || mover.isAloft() || rule.has(Trait::Phantom)) {
        return;
    }
    Grid<std::int32_t>& holders = rule.isMonster ? index.monsters : index.occupants;
    holders[mover.target] = number;
    if (!mover.hasYielded) {
        holders[mover.cell] = number;
    }
}

void addFixture(Index& index, const Stage& stage, const State& state, std::size_t number) {
    const Piece& piece = *stage.fixtures[number];
    const Fixture& fixture = state.fixtures[number];
    index.bonusLeft += piece.has(Trait::Bonus) && fixture.presence != Presence::Collected ? 1 : 0;
    if (fixture.presence != Presence::InPlay) {
        return;
    }
    index.coinsLeft += piece.has(Trait::OpensExitGates) ? 1 : 0;
    const std::int32_t element = stage.elementOf(piece);
    if (piece.behaviour() == Behaviour::Goal && (element == none || state.elements[element].enabled)) {
        ++index.goals;
        ++(fixture.covered ? index.goalsCovered : index.goalsLeft[stage.roleOf(piece).goalGroup]);
    }
}

Index indexOfPieces(const Stage& stage, const State& state) {
    Index index{.occupants = Grid<std::int32_t>(stage.sites.width(), stage.sites.height(), none)};
    index.monsters = index.occupants;
    index.population.resize(stage.censusCount);
    if (!state.rafts.empty()) {
        index.rafts = index.occupants;
    }
    for (std::int32_t number = 0; number < std::ssize(state.rafts); ++number) {
        index.rafts[state.rafts[number]] = number;
    }
    for (std::int32_t number = 0; number < std::ssize(state.movers); ++number) {
        addMover(index, number, state.movers[number], stage.movers[number]);
    }
    for (std::int32_t number = 0; number < std::ssize(state.buttons); ++number) {
        const Button& button = state.buttons[number];
        const TileRule& tile = stage.tiles[stage.level.cells[stage.buttons[number]]];
        index.buttonsDown.at(tile.circuit) += button.down ? 1 : 0;
        if (button.ticksLeft > 0) {
            index.runningTimers.push_back(number);
        }
    }
    index.goalsLeft.resize(stage.goalGroups.size());
    for (std::size_t number = 0; number < state.fixtures.size(); ++number) {
        addFixture(index, stage, state, number);
    }
    return index;
}

} // namespace

bool World::isPresent(std::int32_t object) const {
    const Role& role = stage->roles[object];
    if (role.mover != none) {
        return state.movers[role.mover].isInPlay();
    }
    if (role.fixture != none) {
        return state.fixtures[role.fixture].presence == Presence::InPlay;
    }
    const std::int32_t element = stage->layout.elementOf[object];
    if (element == none) {
        return true;
    }
    const bool isTaken =
        stage->layout.elements[element].behaviour == Behaviour::Item && state.elements[element].on;
    return state.elements[element].present && !isTaken;
}

std::int32_t World::roomOf(Hero hero) const {
    const std::int32_t mover = moverOf(hero);
    if (mover == none || !isPlaying()) {
        return none;
    }
    for (const std::int32_t room : stage->layout.rooms.at(state.movers[mover].target)) {
        if (state.elements[room].works()) {
            return room;
        }
    }
    return none;
}

std::int32_t World::boardUsedBy(Hero hero) const {
    for (const std::int32_t board : stage->layout.boardElements) {
        const Element& element = state.elements[board];
        if (element.busy && (stage->leadingBoard != none || element.count == stage->moverOf(hero))) {
            return board;
        }
    }
    return none;
}

bool World::hasBusyBoard() const {
    return std::ranges::any_of(stage->layout.boardElements, [&](std::int32_t board) {
        if (!state.elements[board].works()) {
            return false;
        }
        const ElementRule& rule = stage->layout.elements[board];
        const std::int32_t number = stage->boardNumberOf(board);
        if (rule.piece->table) {
            return !cards::isAtRest(tableOf(*this, number));
        }
        return rule.behaviour == Behaviour::MatchBoard ? state.matchBoards[number].isBusy()
                                                       : state.fallingBoards[number].isClearing();
    });
}

std::int32_t World::openPanel() const {
    for (const std::int32_t panel : std::views::reverse(stage->layout.panels)) {
        if (state.elements[panel].works() && state.elements[panel].on) {
            return panel;
        }
    }
    return none;
}

bool World::awaitsButton() const {
    const std::int32_t panel = openPanel();
    const Piece* piece = panel == none ? nullptr : stage->layout.elements[panel].piece;
    return piece != nullptr && !piece->entries.empty() && !piece->values.flag("closable");
}

std::int32_t World::moverOf(Hero hero) const {
    const std::int32_t mover = stage->moverOf(hero);
    return mover != none && state.movers[mover].isInPlay() ? mover : none;
}

std::int32_t World::raftAt(Cell cell) const {
    const std::int32_t raft = state.rafts.empty() ? none : index.rafts[cell];
    const bool floats = raft != none && stage->rafts[raft].waters == tileAt(cell).piece->type &&
                        works(*stage->rafts[raft].piece);
    return floats ? raft : none;
}

Direction World::beltDirection(Cell cell) const {
    const Direction direction = tileAt(cell).direction;
    return (*state.tiles)[cell].uses == 0 ? direction : opposite(direction);
}

std::int32_t World::moverIn(Cell cell) const {
    const auto isIn = [&](std::int32_t mover) {
        return mover != none && state.movers[mover].nearestCell() == cell;
    };
    if (index.occupants[cell] == none || isIn(index.occupants[cell])) {
        return index.occupants[cell];
    }
    // One that has yielded this cell and is not yet halfway out is found by the cell that it is going to.
    for (const Direction direction : allDirections) {
        const Cell next = neighbour(cell, direction);
        if (index.occupants.contains(next) && isIn(index.occupants[next])) {
            return index.occupants[next];
        }
    }
    return none;
}

std::int32_t World::monsterIn(Cell cell) const {
    const std::int32_t monster = index.monsters[cell];
    return monster != none && state.movers[monster].nearestCell() == cell ? monster : none;
}

bool World::canAct(Hero hero) const {
    const std::int32_t mover = moverOf(hero);
    return isPlaying() && mover != none && state.movers[mover].isResting() && !isAboutToDrift(*this, mover) &&
           isMoverEnabled(mover) && !awaitsButton();
}

std::int64_t World::secondsLeft() const {
    return state.clock / timing::ticksPerSecond;
}

std::size_t World::footprint() const {
    const std::size_t cells = static_cast<std::size_t>(index.occupants.width()) * index.occupants.height();
    const std::size_t grids = state.rafts.empty() ? 2 : 3;
    constexpr std::size_t treeNode = 48;
    std::size_t wiring = (state.elements.size() * (sizeof(Element) + sizeof(Crowd))) +
                         (index.treads.size() * sizeof(Tread)) + (index.alarms.size() * treeNode) +
                         (state.delayed.size() * (treeNode + sizeof(DelayedAction)));
    for (const Room& room : state.rooms) {
        wiring += room.moments.size() * sizeof(Shared<RoomMoment>);
    }
    for (const MatchState& board : state.matchBoards) {
        wiring += sizeof(board) + (2 * board.grid.cells.size());
    }
    for (const FallingState& board : state.fallingBoards) {
        wiring += sizeof(board) + board.grid.cells.size() + board.queue.size();
    }
    for (const cards::TableState& table : state.cardTables) {
        constexpr std::size_t ofItsParts = 1000;
        wiring += ofItsParts + (table.cards.size() * (sizeof(cards::CardState) + sizeof(std::int32_t)));
    }
    for (const auto& [owner, bytes] : state.luaStates) {
        wiring += treeNode + sizeof(std::string) + bytes.size();
    }
    return sizeof(World) + wiring + (cells * ((grids * sizeof(std::int32_t)) + sizeof(Tile))) +
           (state.movers.size() * sizeof(Mover)) + (state.fixtures.size() * sizeof(Fixture)) +
           (state.buttons.size() * sizeof(Button)) + (state.fireballs.size() * sizeof(Fireball));
}

void World::rebuildIndex() {
    index = indexOfPieces(*stage, state);
    indexElements(*this);
}

} // namespace tumblewick
