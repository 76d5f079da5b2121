#include "solver/general/guide.hpp"

#include "base/hash.hpp"
#include "base/limits.hpp"
#include "solver/box_reach.hpp"
#include "solver/sightings.hpp"

#include <numeric>

namespace tumblewick::general {
namespace {

enum class Fact : std::uint8_t { Box, Zone, Gone, Taken, Tile, Circuit, Raft, Element, Item, Board };

/// A level may ask for any score or health, and the sum of all tasks must not overflow.
std::int32_t cappedTasks(std::int64_t tasks) {
    constexpr std::int64_t most = 1000;
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(tasks, 0, most));
}

std::uint64_t factOf(Fact fact, std::int64_t subject, std::uint64_t detail = 0) {
    return mixed(mixed(static_cast<std::uint64_t>(fact), subject), detail);
}

std::uint64_t codeOf(Cell cell) {
    return (static_cast<std::uint64_t>(cell.y) << 16U) + cell.x;
}

std::uint64_t codeOf(const Element& element, Behaviour behaviour) {
    const bool isOnlyInUse = behaviour == Behaviour::PushButton || behaviour == Behaviour::Detector;
    if (isOnlyInUse || behaviour == Behaviour::Display || behaviour == Behaviour::SoundSource) {
        return element.works() ? 1 : 0;
    }
    std::uint64_t code = element.count;
    for (const bool flag : {element.present, element.enabled, element.on, element.latched}) {
        code = (code * 2) + (flag ? 1 : 0);
    }
    return code;
}

Grid<std::int32_t> zonesOf(const World& world) {
    const Layout& layout = world.stage->layout;
    const auto isOpen = [&](Cell cell) {
        return world.tileAt(cell).isGround && !isGate(world.tileAt(cell).behaviour) &&
               layout.doors.at(cell).empty() && layout.decks.at(cell).empty();
    };
    Grid<std::int32_t> zones(world.index.occupants.width(), world.index.occupants.height(), none);
    std::int32_t count = 0;
    for (const Cell first : zones.cells()) {
        if (zones[first] != none) {
            continue;
        }
        zones[first] = count++;
        for (std::vector<Cell> edge{first}; !edge.empty() && isOpen(first);) {
            const Cell cell = edge.back();
            edge.pop_back();
            for (const Direction direction : allDirections) {
                const Cell next = neighbour(cell, direction);
                if (zones.contains(next) && zones[next] == none && isOpen(next) &&
                    world.heightAt(next) == world.heightAt(first)) {
                    zones[next] = zones[first];
                    edge.push_back(next);
                }
            }
        }
    }
    return zones;
}

/// Each point of the computer's health is a task.
void addCardTables(const World& world, Outline& outline) {
    for (std::int32_t number = 0; number < std::ssize(world.state.cardTables); ++number) {
        const cards::TableRules& rules = world.stage->cardTable(number).rules;
        const cards::TableState& table = world.state.cardTables[number];
        std::string places = std::to_string(table.turns);
        for (std::size_t hand = 0; hand < rules.hands.size(); ++hand) {
            const std::int32_t side = rules.hands[hand].side;
            const std::int32_t health = table.hands[hand].vitals.health;
            outline.tasksLeft += side != none && rules.sides[side].isComputer ? cappedTasks(health) : 0;
            places += " " + std::to_string(health);
        }
        for (const cards::CardState& card : table.cards) {
            places += static_cast<char>(card.place.kind);
        }
        outline.facts.push_back(factOf(Fact::Board, limits::levelBoards + number, hashBytes(places)));
    }
}

/// A task is a match's worth of gems, or a row.
void addBoards(const World& world, Outline& outline) {
    addCardTables(world, outline);
    for (std::int64_t number = 0; number < std::ssize(world.state.matchBoards); ++number) {
        const MatchRules& rules = world.stage->matchBoards[number];
        const MatchState& board = world.state.matchBoards[number];
        std::int64_t gems = std::max<std::int64_t>(rules.targetScore - board.score, 0) /
                            std::max<std::int64_t>(rules.points, 1);
        for (int kind = 0; kind < gemKinds; ++kind) {
            gems += std::max<std::int64_t>(rules.collect.at(kind) - board.cleared.at(kind), 0);
        }
        outline.tasksLeft += cappedTasks(gems / rules.matchLength);
        outline.facts.push_back(factOf(Fact::Board, number, hashBytes(board.grid.cells)));
    }
    for (std::int64_t number = 0; number < std::ssize(world.state.fallingBoards); ++number) {
        const FallingState& board = world.state.fallingBoards[number];
        outline.tasksLeft += cappedTasks(world.stage->fallingBoards[number].targetLines - board.lines);
        outline.facts.push_back(factOf(Fact::Board, -1 - number, hashBytes(board.grid.cells)));
    }
}

} // namespace

Guide::Guide(const World& start, const Nature& nature)
    : m_nature(nature), m_start(start.state), m_zones(zonesOf(start)),
      m_useful(cellsLeadingTo(Uses::Any, *start.stage)) {}

void Guide::addMovers(const World& world, Outline& outline) const {
    const Stage& stage = *world.stage;
    for (std::int32_t number = 0; number < std::ssize(stage.movers); ++number) {
        const MoverRule& rule = stage.movers[number];
        const Mover& mover = world.state.movers[number];
        const std::int32_t kind = m_nature.kinds[number] == none ? number : m_nature.kinds[number];
        const Mind mind = rule.piece->type->mind;
        const bool isSteeredByPlayer = rule.isBox() || mind == Mind::Hunting || mind == Mind::Mirroring;
        if (!mover.isInPlay()) {
            outline.facts.push_back(factOf(Fact::Gone, kind));
            outline.tasksLeft -= mover.presence == Presence::Bridge ? 1 : 0;
            continue;
        }
        if (rule.hero) {
            outline.heroes.at(static_cast<std::size_t>(*rule.hero)) = mover.target;
            outline.facts.push_back(factOf(Fact::Zone, number, m_zones[mover.target]));
            ++outline.tasksLeft;
        } else if (isSteeredByPlayer) {
            outline.facts.push_back(factOf(Fact::Box, kind, codeOf(mover.target)));
        }
        if (rule.isBox()) {
            outline.tasksLeft -= hasSwitch(*world.stage, mover.target) ? 1 : 0;
            outline.wastedBoxes += m_useful[m_start.movers[number].target] && !m_useful[mover.target] ? 1 : 0;
        }
    }
}

void Guide::addFittings(const World& world, Outline& outline) const {
    const State& state = world.state;
    const Stage& stage = *world.stage;
    std::vector<std::uint64_t>& facts = outline.facts;
    for (std::int64_t number = 0; number < std::ssize(state.fixtures); ++number) {
        if (state.fixtures[number].presence != m_start.fixtures[number].presence) {
            facts.push_back(factOf(Fact::Taken, number));
        }
    }
    const bool sharesFirstTiles = &*state.tiles == &*m_start.tiles;
    for (const Cell cell : sharesFirstTiles ? CellBox().cells() : state.tiles->cells()) {
        if (const Tile tile = (*state.tiles)[cell]; tile != (*m_start.tiles)[cell]) {
            facts.push_back(factOf(Fact::Tile, codeOf(cell), mixed(tile.rule, tile.uses)));
        }
    }
    for (Circuit circuit = 0; circuit < circuitCount; ++circuit) {
        if (state.circuitsOn.at(circuit) != m_start.circuitsOn.at(circuit)) {
            facts.push_back(factOf(Fact::Circuit, circuit));
        }
    }
    for (const Cell raft : state.rafts) {
        facts.push_back(factOf(Fact::Raft, codeOf(raft)));
    }
    for (std::int64_t number = 0; number < std::ssize(state.elements); ++number) {
        const Behaviour behaviour = stage.layout.elements[number].behaviour;
        const std::uint64_t code = codeOf(state.elements[number], behaviour);
        if (code != codeOf(m_start.elements[number], behaviour)) {
            facts.push_back(factOf(Fact::Element, number, code));
        }
    }
    for (const auto& [item, count] : state.inventory) {
        facts.push_back(factOf(Fact::Item, count, hashBytes(item)));
    }
}

void Guide::sizeUp(const World& world, Outline& outline) const {
    outline.facts.clear();
    outline.heroes = {};
    outline.tasksLeft = world.index.coinsLeft + world.index.goals - world.index.goalsCovered;
    outline.wastedBoxes = 0;
    addMovers(world, outline);
    addFittings(world, outline);
    addBoards(world, outline);
    std::ranges::sort(outline.facts);
    outline.situation = std::reduce(outline.facts.begin(), outline.facts.end());
}

} // namespace tumblewick::general
