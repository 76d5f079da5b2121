#include "solver/general/shorten.hpp"

#include <unordered_set>

namespace tumblewick::general {
namespace {

/// The worlds that are near a route: in one of its situations or one fact away, with at most one hero off the
/// cells where that hero has stood by.
class Surroundings {
public:
    Surroundings(const Quest& quest, const Route& route, bool isWide) : m_isWide(isWide) {
        Outline outline;
        const auto note = [&](const World& world, const TickReport& report) {
            if (!report.taken.empty() || world.isAtRest()) {
                quest.guide.sizeUp(world, outline);
                add(outline, world.state.controlled);
            }
        };
        note(quest.start, {.taken = {{}}});
        retrace(quest.start, route, note);
    }

    bool contains(const Outline& outline) const {
        int wanderers = 0;
        for (std::size_t hero = 0; hero < outline.heroes.size(); ++hero) {
            wanderers += m_stops.at(hero).contains(outline.heroes.at(hero)) ? 0 : 1;
        }
        const auto isNearWithout = [&](std::uint64_t fact) {
            return m_situations.contains(outline.situation - fact);
        };
        return wanderers <= 1 &&
               (isNearWithout(0) || (m_isWide && std::ranges::any_of(outline.facts, isNearWithout)));
    }

private:
    void add(const Outline& outline, Hero controlled) {
        m_situations.insert(outline.situation);
        for (const std::uint64_t fact : m_isWide ? outline.facts : std::vector<std::uint64_t>()) {
            m_situations.insert(outline.situation - fact);
        }
        for (std::size_t hero = 0; hero < outline.heroes.size(); ++hero) {
            if (allHeroes.at(hero) != controlled) {
                m_stops.at(hero).insert(outline.heroes.at(hero));
            }
        }
    }

    bool m_isWide;
    std::unordered_set<std::uint64_t> m_situations;
    std::array<std::set<Cell, ReadingOrder>, allHeroes.size()> m_stops;
};

/// False if it finds nothing shorter.
bool shortenOnce(Quest& quest, Route& route, bool isWide) {
    constexpr std::int64_t mostExpanded = 40'000;
    const Surroundings near(quest, route, isWide);
    WorldSearch search(quest, Grain::Steps, Order::FewestMoves,
                       [&](const Outline& outline) { return near.contains(outline); });
    while (!search.isOver() && search.expanded() < mostExpanded) {
        search.step();
    }
    if (!search.hasWon()) {
        return false;
    }
    const std::int64_t saved =
        worldAfter(quest.start, route).state.moves - worldAfter(quest.start, search.route()).state.moves;
    if (saved >= 0) { // As many moves may still have fewer waits and switches.
        route = search.route();
    }
    return saved > 0;
}

} // namespace

Route shortened(Quest& quest, Route route) {
    constexpr int mostRounds = 6;
    try {
        for (const bool isWide : {false, true}) {
            for (int round = 0; round < mostRounds && shortenOnce(quest, route, isWide); ++round) {
            }
        }
    } catch (const OutOfEffort&) {
        return route;
    }
    return route;
}

} // namespace tumblewick::general
