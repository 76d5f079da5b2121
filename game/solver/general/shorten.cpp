#include "solver/general/shorten.hpp"

#include <unordered_set>

namespace tumblewick::general {
namespace {

/// How a world may differ from some moment of a route.
enum class Leeway : std::uint8_t {
    None,
    Undone,  ///< Any things may still be as they were at the start.
    OneFact, ///< Any one thing may be otherwise.
};

/// The worlds that are near a route. At most one hero may be off the cells where that hero has stood by.
class Surroundings {
public:
    Surroundings(const Quest& quest, const Route& route, Leeway leeway) : m_leeway(leeway) {
        Outline outline;
        quest.guide.sizeUp(quest.start, outline);
        m_firstFacts = outline.facts;
        add(outline, quest.start.state.controlled);
        retrace(quest.start, route, [&](const World& world, const TickReport& report) {
            if (!report.taken.empty() || world.isAtRest()) {
                quest.effort.check();
                quest.guide.sizeUp(world, outline);
                add(outline, world.state.controlled);
            }
        });
    }

    bool contains(const Outline& outline) const {
        int wanderers = 0;
        for (std::size_t hero = 0; hero < outline.heroes.size(); ++hero) {
            wanderers += m_stops.at(hero).contains(outline.heroes.at(hero)) ? 0 : 1;
        }
        if (wanderers > 1) {
            return false;
        }
        if (m_situations.contains(outline.situation)) {
            return true;
        }
        if (m_leeway == Leeway::Undone) {
            const std::vector<std::uint64_t> changes = changesIn(outline);
            return std::ranges::any_of(
                m_changes, [&](const auto& others) { return std::ranges::includes(others, changes); });
        }
        return std::ranges::any_of(outline.facts, [&](std::uint64_t fact) {
            return m_lessOneFact.contains(outline.situation - fact);
        });
    }

private:
    std::vector<std::uint64_t> changesIn(const Outline& outline) const {
        std::vector<std::uint64_t> changes;
        std::ranges::set_difference(outline.facts, m_firstFacts, std::back_inserter(changes));
        return changes;
    }

    void add(const Outline& outline, Hero controlled) {
        for (std::size_t hero = 0; hero < outline.heroes.size(); ++hero) {
            if (allHeroes.at(hero) != controlled) {
                m_stops.at(hero).insert(outline.heroes.at(hero));
            }
        }
        if (!m_situations.insert(outline.situation).second) {
            return;
        }
        if (m_leeway == Leeway::Undone) {
            m_changes.push_back(changesIn(outline));
        } else if (m_leeway == Leeway::OneFact) {
            m_lessOneFact.insert(outline.situation);
            for (const std::uint64_t fact : outline.facts) {
                m_lessOneFact.insert(outline.situation - fact);
            }
        }
    }

    Leeway m_leeway;
    std::vector<std::uint64_t> m_firstFacts;
    std::unordered_set<std::uint64_t> m_situations;
    std::unordered_set<std::uint64_t> m_lessOneFact;
    std::vector<std::vector<std::uint64_t>> m_changes; ///< Of each situation, from the start.
    std::array<std::set<Cell, ReadingOrder>, allHeroes.size()> m_stops;
};

/// False if it finds nothing shorter.
bool shortenOnce(Quest& quest, Route& route, Leeway leeway) {
    constexpr std::int64_t mostExpanded = 40'000;
    const Surroundings near(quest, route, leeway);
    WorldSearch search(quest, Grain::Steps, Order::FewestMoves,
                       [&](const Outline& outline) { return near.contains(outline); });
    while (!search.isOver() && search.expanded() < mostExpanded && !quest.effort.isNearlyOutOfTime()) {
        search.step();
    }
    if (!search.hasWon()) {
        return false;
    }
    Route found = search.route();
    const std::int64_t saved =
        worldAfter(quest.start, route).state.moves - worldAfter(quest.start, found).state.moves;
    if (saved >= 0) { // As many moves may still have fewer waits and switches.
        route = std::move(found);
    }
    return saved > 0;
}

} // namespace

Route shortened(Quest& quest, Route route) {
    constexpr int mostRounds = 6;
    try {
        for (const Leeway leeway : {Leeway::None, Leeway::Undone, Leeway::OneFact, Leeway::Undone}) {
            for (int round = 0; round < mostRounds && shortenOnce(quest, route, leeway); ++round) {
            }
        }
    } catch (const OutOfEffort&) {
        return route;
    }
    return route;
}

Route withoutIdleInputs(const World& start, Route route) {
    std::vector<std::int64_t> idleTicks;
    retrace(start, route, [&](const World& world, const TickReport& report) {
        if (report.taken.size() == 1 && report.taken[0].effect == Effect::NoMove &&
            report.taken[0].command != Command::Switch) {
            idleTicks.push_back(world.state.tick - 1);
        }
    });
    const State end = worldAfter(start, route).state;
    for (const std::int64_t tick : idleTicks) {
        Route without = route;
        std::erase_if(without.inputs, [&](const TimedInput& timed) { return timed.tick == tick; });
        if (const State other = worldAfter(start, without).state;
            other.outcome == end.outcome && other.moves == end.moves && other.tick == end.tick) {
            route = std::move(without);
        }
    }
    return route;
}

} // namespace tumblewick::general
