#include "solver/general/bound.hpp"

#include "level/checks.hpp"
#include "solver/box_reach.hpp"

#include <deque>

namespace tumblewick::general {
namespace {

constexpr std::int32_t unreachable = INT32_MAX;

bool hasShortCuts(const Stage& stage) {
    const auto throws = [&](const TileRule& tile) {
        return tile.behaviour == Behaviour::Teleporter || tile.behaviour == Behaviour::Trampoline;
    };
    const auto carries = [](const Piece& object) {
        return object.behaviour() == Behaviour::Travelpoint || object.behaviour() == Behaviour::Raft;
    };
    const auto isUsed = [&](Verb verb) {
        return stage.level.wiring->uses(verb);
    };
    const auto leavesOddTile = [&](const auto& rule) {
        return rule.becomes != none && stage.tiles[rule.becomes].behaviour != Behaviour::Plain &&
               stage.tiles[rule.becomes].behaviour != Behaviour::Liquid;
    };
    for (const Cell cell : stage.level.cells.cells()) {
        if (throws(stage.tiles[stage.level.cells[cell]])) {
            return true;
        }
    }
    return std::ranges::any_of(stage.level.objects, carries) || !stage.layout.roomElements.empty() ||
           std::ranges::any_of(std::array{Verb::Win, Verb::Teleport, Verb::Remove, Verb::Spawn}, isUsed) ||
           std::ranges::any_of(stage.tiles, leavesOddTile) ||
           std::ranges::any_of(stage.movers, leavesOddTile);
}

/// The cells that no hero can ever pass, in a level with no short cuts.
class Barriers {
public:
    explicit Barriers(const World& world) : m_world(world), m_mayOpen(world.state.circuitsOn) {
        const Stage& stage = *world.stage;
        m_hasBoxes = std::ranges::any_of(stage.movers, &MoverRule::isBox);
        for (const Cell button : stage.buttons) {
            m_mayOpen.at(stage.tiles[stage.level.cells[button]].circuit) = true;
        }
        m_mayOpen[exitCircuit] = m_mayOpen[exitCircuit] || mayLoseAllCoins();
    }

    bool shut(Cell cell) const {
        const TileRule& tile = m_world.tileBeneath(cell);
        if (!m_world.stage->layout.decks.at(cell).empty()) {
            return false;
        }
        if (isGate(tile.behaviour)) {
            return !m_mayOpen.at(tile.circuit);
        }
        return tile.behaviour == Behaviour::Liquid ? !m_hasBoxes
                                                   : tile.behaviour == Behaviour::Plain && !tile.isGround;
    }

private:
    /// While the exit gates are still shut.
    bool mayLoseAllCoins() const {
        const Stage& stage = *m_world.stage;
        std::vector<Cell> heroes;
        for (std::size_t number = 0; number < stage.movers.size(); ++number) {
            if (stage.movers[number].has(Trait::Gathers)) {
                return true;
            }
            if (stage.movers[number].hero && m_world.state.movers[number].isInPlay()) {
                heroes.push_back(m_world.state.movers[number].cell);
                heroes.push_back(m_world.state.movers[number].target);
            }
        }
        const Grid<bool> reached = floodFill(stage.sites.width(), stage.sites.height(), heroes,
                                             [&](Cell /*from*/, Cell to) { return !shut(to); });
        for (std::size_t number = 0; number < stage.fixtures.size(); ++number) {
            const Piece& coin = *stage.fixtures[number];
            if (coin.has(Trait::OpensExitGates) &&
                m_world.state.fixtures[number].presence == Presence::InPlay &&
                stage.elementOf(coin) == none && !reached[coin.cell]) {
                return false;
            }
        }
        return true;
    }

    const World& m_world;
    std::array<bool, circuitCount> m_mayOpen;
    bool m_hasBoxes = false;
};

/// A barrier has a distance too, for a hero who starts in one, but no way leads through it.
Grid<std::int32_t> movesToExit(const World& world) {
    const Barriers barriers(world);
    Grid<std::int32_t> distances(world.stage->sites.width(), world.stage->sites.height(), unreachable);
    std::deque<Cell> edge;
    for (const Piece* fixture : world.stage->fixtures) {
        if (fixture->behaviour() == Behaviour::Exit) {
            distances[fixture->cell] = 0;
            edge.push_back(fixture->cell);
        }
    }
    for (; !edge.empty(); edge.pop_front()) {
        for (const Direction direction : allDirections) {
            const Cell from = neighbour(edge.front(), direction);
            if (!distances.contains(from)) {
                continue;
            }
            const Behaviour tile = world.tileBeneath(from).behaviour;
            const std::int32_t distance =
                distances[edge.front()] + (tile == Behaviour::Ice || tile == Behaviour::Conveyor ? 0 : 1);
            if (distance >= distances[from]) {
                continue;
            }
            distances[from] = distance;
            if (!barriers.shut(from)) {
                edge.push_back(from);
            }
        }
    }
    return distances;
}

bool needsItsOwnCrates(const Stage& stage) {
    const auto isOrdinary = [&](const MoverRule& mover) {
        return !mover.isReserve && !mover.has(Trait::Rolls) && !mover.has(Trait::Linked) &&
               mayBeFloor(stage, mover.piece->cell);
    };
    return stage.isWonByGoals && stage.level.wiring->scripts.empty() && stage.layout.roomElements.empty() &&
           std::ranges::all_of(stage.movers, isOrdinary);
}

} // namespace

Bound::Bound(const World& start) {
    const Stage& stage = *start.stage;
    m_hasWayToWin = std::ranges::any_of(stage.level.objects, &Piece::leadsAway) ||
                    (!stage.isEndless && (stage.isWonByGoals || hasWayOut(stage.level)));
    if (!stage.isWonByGoals && !hasShortCuts(stage)) {
        m_movesToExit = movesToExit(start);
    }
    if (needsItsOwnCrates(stage)) {
        m_leadsToGoal = cellsLeadingTo(Uses::Goals, stage);
        std::set<Cell, ReadingOrder> goals; // Two may share a cell.
        for (const Piece* fixture : stage.fixtures) {
            if (fixture->behaviour() == Behaviour::Goal && start.works(*fixture)) {
                goals.insert(fixture->cell);
            }
        }
        m_cellsToCover = static_cast<std::int32_t>(goals.size());
    }
}

bool Bound::hasTooFewCrates(const World& world) const {
    std::int32_t crates = 0;
    for (std::size_t number = 0; number < world.state.movers.size(); ++number) {
        const Mover& mover = world.state.movers[number];
        const bool mayGetHome = !mover.isResting() || (*m_leadsToGoal)[mover.cell];
        crates += world.stage->movers[number].has(Trait::Cargo) && mover.isInPlay() && mayGetHome ? 1 : 0;
    }
    return crates < m_cellsToCover;
}

std::optional<std::int32_t> Bound::fewestMovesLeft(const World& world) const {
    if (!m_hasWayToWin || (m_leadsToGoal && hasTooFewCrates(world))) {
        return std::nullopt;
    }
    std::int32_t moves = 0;
    for (const Hero hero : allHeroes) {
        const std::int32_t number = m_movesToExit ? world.moverOf(hero) : none;
        const std::int32_t distance =
            number == none ? 0 : (*m_movesToExit)[world.state.movers[number].target];
        if (distance == unreachable) {
            return std::nullopt;
        }
        moves += distance;
    }
    return moves;
}

} // namespace tumblewick::general
