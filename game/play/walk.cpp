#include "play/walk.hpp"

#include <queue>

namespace tumblewick {
namespace {

/// In steps: how far round the hero will go to leave something undisturbed.
constexpr int detour = 40;

/// Nothing for a cell to keep off.
std::optional<int> tollOfTile(const World& world, Cell cell) {
    const TileRule& tile = world.tileAt(cell);
    switch (tile.behaviour) {
    case Behaviour::Conveyor:
        return world.state.circuitsOn[tile.circuit] ? std::optional(detour) : std::nullopt;
    case Behaviour::Button:
        return detour;
    case Behaviour::Plain: // A fake wall is for the player to find.
        return tile.piece->type->look.terrain == Terrain::Wall ? std::nullopt : std::optional(0);
    case Behaviour::ExitGate:
    case Behaviour::ColorGate:
    case Behaviour::Stairs:
        return 0;
    default:
        return std::nullopt;
    }
}

std::optional<int> tollOf(const World& world, Cell cell) {
    std::optional<int> toll = tollOfTile(world, cell);
    const auto meet = [&](const Piece& piece) {
        const Behaviour behaviour = piece.behaviour();
        const bool sendsAway =
            behaviour == Behaviour::Travelpoint && (piece.leadsAway() || piece.destination());
        if (!toll || !world.works(piece)) {
            return;
        }
        if (behaviour == Behaviour::Exit || behaviour == Behaviour::Torch || sendsAway) {
            toll.reset();
        } else if (behaviour == Behaviour::Pickup || behaviour == Behaviour::Plate ||
                   behaviour == Behaviour::Item) {
            *toll += detour;
        }
    };
    for (const std::int32_t fixture : world.fixturesAt(cell)) {
        if (world.state.fixtures[fixture].presence == Presence::InPlay) {
            meet(*world.stage->fixtures[fixture]);
        }
    }
    for (const std::int32_t element : world.stage->layout.bodies.at(cell)) {
        meet(*world.stage->layout.elements[element].piece);
    }
    return toll;
}

class Pathfinder {
public:
    Pathfinder(const World& world, Cell start, Cell goal)
        : m_world(world), m_start(start), m_goal(goal),
          m_stopsBeside(world.index.occupants[goal] != none || !world.stage->layout.doors.at(goal).empty() ||
                        !world.stage->layout.boards.at(goal).empty()),
          m_visits(world.index.occupants.width(), world.index.occupants.height()) {
        m_visits[start].cost = 0;
        m_open.emplace(0, start.y, start.x);
    }

    std::vector<Cell> search() {
        while (!m_open.empty()) {
            const auto [cost, y, x] = m_open.top();
            m_open.pop();
            const Cell cell{x, y};
            if (cell == m_goal || (cost == m_visits[cell].cost && goOnFrom(cell))) {
                return wayTo(cell);
            }
        }
        return {};
    }

private:
    struct Visit {
        int cost = INT32_MAX;
        Cell from;
    };

    /// True if this is as near as the hero need come.
    bool goOnFrom(Cell cell) {
        for (const Direction direction : allDirections) {
            const Cell next = neighbour(cell, direction);
            if (!isWayClear(m_world, m_world.state.controlled, cell, direction)) {
                if (next == m_goal && m_stopsBeside) {
                    return true;
                }
                continue;
            }
            const std::optional<int> toll = next == m_goal ? 0 : tollOf(m_world, next);
            const bool mayBeOneWay = m_world.heightAt(next) < m_world.heightAt(cell) &&
                                     m_world.tileAt(next).behaviour != Behaviour::Stairs;
            const int cost = m_visits[cell].cost + 1 + toll.value_or(0) + (mayBeOneWay ? detour : 0);
            if (toll && cost < m_visits[next].cost) {
                m_visits[next] = {cost, cell};
                m_open.emplace(cost, next.y, next.x);
            }
        }
        return false;
    }

    std::vector<Cell> wayTo(Cell end) const {
        std::vector<Cell> way{end};
        while (way.back() != m_start) {
            way.push_back(m_visits[way.back()].from);
        }
        std::ranges::reverse(way);
        return way;
    }

    using Lead = std::tuple<int, int, int>; ///< Cost, y and x.

    const World& m_world;
    Cell m_start;
    Cell m_goal;
    bool m_stopsBeside;
    Grid<Visit> m_visits;
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> m_open;
};

} // namespace

std::vector<Cell> walkTo(const World& world, Cell goal) {
    const std::int32_t hero = world.moverOf(world.state.controlled);
    if (hero == none || !world.index.occupants.contains(goal)) {
        return {};
    }
    const Cell start = world.state.movers[hero].target;
    if (stepsBetween(goal, start) == 1) {
        return {start, goal};
    }
    return world.index.occupants.contains(start) ? Pathfinder(world, start, goal).search()
                                                 : std::vector<Cell>();
}

} // namespace tumblewick
