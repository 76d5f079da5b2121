#include "solver/general/compass.hpp"

#include "solver/sightings.hpp"

#include <queue>

namespace tumblewick::general {
namespace {

constexpr std::int32_t costOfLiquid = 2000;
constexpr std::int32_t noWay = 100'000'000;

bool isLiquidAt(const World& world, Cell cell) {
    return world.tileBeneath(cell).behaviour == Behaviour::Liquid &&
           world.stage->layout.decks.at(cell).empty();
}

/// By Dijkstra's method, from the coins that are left or else the exits.
Grid<std::int32_t> costsToTasks(const World& world) {
    const Stage& stage = *world.stage;
    Grid<std::int32_t> costs(stage.sites.width(), stage.sites.height(), noWay);
    using Entry = std::array<std::int32_t, 3>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> edge;
    for (std::size_t number = 0; number < stage.fixtures.size(); ++number) {
        const Piece& fixture = *stage.fixtures[number];
        const bool isTask = world.index.coinsLeft > 0 ? fixture.has(Trait::OpensExitGates)
                                                      : fixture.behaviour() == Behaviour::Exit;
        if (isTask && world.state.fixtures[number].presence == Presence::InPlay) {
            costs[fixture.cell] = 0;
            edge.push({0, fixture.cell.x, fixture.cell.y});
        }
    }
    while (!edge.empty()) {
        const auto [cost, x, y] = edge.top();
        edge.pop();
        for (const Direction direction : allDirections) {
            const Cell next = neighbour({x, y}, direction);
            if (!costs.contains(next) || costs[next] != noWay) {
                continue;
            }
            const bool isLiquid = isLiquidAt(world, next);
            if (isLiquid || world.tileBeneath(next).isGround || !stage.layout.decks.at(next).empty()) {
                costs[next] = cost + (isLiquid ? costOfLiquid : 1);
                edge.push({costs[next], next.x, next.y});
            }
        }
    }
    return costs;
}

/// The cell must have a way to a task.
Cell firstLiquidFrom(Cell cell, const World& world, const Grid<std::int32_t>& costs) {
    while (costs[cell] > 0 && !isLiquidAt(world, cell)) {
        const Cell from = cell;
        for (const Direction direction : allDirections) {
            const Cell next = neighbour(from, direction);
            cell = costs.contains(next) && costs[next] < costs[cell] ? next : cell;
        }
    }
    return cell;
}

std::int32_t distanceOfHero(Cell hero, const World& world, const Grid<std::int32_t>& costs) {
    if (costs[hero] < costOfLiquid || costs[hero] >= noWay) {
        return costs[hero];
    }
    const Cell gap = firstLiquidFrom(hero, world, costs);
    std::int32_t fetching = costOfLiquid / 2;
    for (std::size_t number = 0; number < world.state.movers.size(); ++number) {
        const Mover& box = world.state.movers[number];
        if (box.isInPlay() && world.stage->movers[number].isBox()) {
            fetching =
                std::min(fetching, (3 * stepsBetween(box.target, gap)) + stepsBetween(hero, box.target));
        }
    }
    return costs[gap] + fetching;
}

} // namespace

const Grid<std::int32_t>& Compass::costsFor(const World& world) {
    std::uint64_t hash = 0;
    for (const Fixture& fixture : world.state.fixtures) {
        hash = mixed(hash, static_cast<std::uint64_t>(fixture.presence));
    }
    const CellBox map = world.stage->sites.box();
    for (const Cell cell : map.cells()) {
        const std::int32_t tile = (*world.state.tiles)[cell].rule;
        hash =
            tile == world.stage->level.cells[cell] ? hash : mixed(mixed(hash, tile), mixed(cell.x, cell.y));
    }
    if (!m_costs.contains(hash) &&
        m_costs.size() * sizeof(std::int32_t) * map.width() * map.height() > m_bytes) {
        m_costs.clear();
    }
    const auto [costs, isNew] = m_costs.try_emplace(hash);
    if (isNew) {
        costs->second = costsToTasks(world);
    }
    return costs->second;
}

std::int32_t Compass::distanceOf(const World& world) {
    const Grid<std::int32_t>& costs = costsFor(world);
    std::int32_t distance = 0;
    for (const Hero hero : allHeroes) {
        const std::int32_t number = world.moverOf(hero);
        distance += number == none ? 0 : distanceOfHero(world.state.movers[number].target, world, costs);
    }
    return distance;
}

} // namespace tumblewick::general
