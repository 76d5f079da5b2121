#include "solver/counsel.hpp"

#include "rules/replay.hpp"
#include "solver/general/keys.hpp"

namespace tumblewick {
namespace {

/// Whether one player could give these inputs: one at a time, each to the hero who is controlled.
bool winsForOnePlayer(const World& start, const Route& route) {
    Hero controlled = start.state.controlled;
    bool isPlayable = true;
    const World end = retrace(start, route, [&](const World& world, const TickReport& report) {
        isPlayable = isPlayable && report.taken.size() <= 1 &&
                     (report.taken.empty() || report.taken.front().hero == controlled);
        controlled = world.state.controlled;
    });
    return isPlayable && end.state.outcome == Outcome::Won;
}

/// Every world on the way of a known win.
class Paths {
public:
    Paths(const World& start, std::vector<KnownWin> wins, Effort& effort)
        : m_nature(*start.stage), m_keys(start, m_nature, general::Grain::Ticks), m_wins(std::move(wins)),
          m_places(&effort) {
        for (const Solution& solution : start.stage->level.solutions) {
            const Route route = routeOf(trySolution(start.stage, solution, effort.stopToken()).history);
            if (winsForOnePlayer(start, route)) {
                m_wins.push_back({start, route, true});
            }
        }
        for (const KnownWin& win : m_wins) {
            add(win.from, win);
            retrace(win.from, win.route, [&](const World& world, const TickReport& /*report*/) {
                effort.check();
                add(world, win);
            });
        }
    }

    /// It is replayed, since the key knows nothing of the clock.
    std::optional<KnownWin> winFrom(const World& world) {
        const auto found = m_places.find(m_keys.keyOf(world));
        if (found == m_places.end()) {
            return std::nullopt;
        }
        const Place& place = found->second;
        const std::int64_t later = world.state.tick - place.tick;
        Route route{.lastTick = place.win->route.lastTick + later};
        for (const TimedInput& timed : place.win->route.inputs) {
            if (timed.tick >= place.tick) {
                route.inputs.push_back({timed.tick + later, timed.input});
            }
        }
        return winsForOnePlayer(world, route) ? std::optional(KnownWin{world, route, place.win->isStored})
                                              : std::nullopt;
    }

private:
    struct Place {
        const KnownWin* win = nullptr;
        std::int64_t tick = 0;

        std::int64_t ticksLeft() const { return win->route.lastTick - tick; }
    };

    /// Of two ways on, the quicker is kept, so that following hints can never lead round in a circle.
    void add(const World& world, const KnownWin& win) {
        const Place place{&win, world.state.tick};
        Place& kept = m_places.try_emplace(m_keys.keyOf(world), place).first->second;
        kept = place.ticksLeft() < kept.ticksLeft() ? place : kept;
    }

    general::Nature m_nature;
    general::KeyMaker m_keys;
    std::vector<KnownWin> m_wins;
    std::pmr::map<general::Key, Place> m_places;
};

Counsel searchFrom(const World& world, const Patience& patience, Effort& whole) {
    Effort effort(whole, patience.seconds, patience.states);
    const SolverResult result = solve(world, {.overlap = Overlap::Never}, effort);
    const bool isSolved = result.conclusion == Conclusion::Solved;
    return {result.conclusion, isSolved ? std::optional(KnownWin{world, result.route}) : std::nullopt};
}

/// The ticks worth going back to: the start, each move, and the end of each. Meanwhile `last` becomes the win
/// from the last of them that is on a known path.
std::vector<std::int64_t> turningPointsOf(const PlaySoFar& play, Paths& paths, std::optional<KnownWin>& last,
                                          Effort& effort) {
    std::vector<std::int64_t> ticks;
    const auto note = [&](const World& world) {
        effort.check();
        ticks.push_back(world.state.tick);
        if (std::optional<KnownWin> win = paths.winFrom(world)) {
            last = std::move(win);
        }
    };
    note(play.start);
    bool couldAct = true;
    retrace(play.start, play.route, [&](const World& world, const TickReport& /*report*/) {
        const std::int64_t tick = world.state.tick;
        const bool canAct = world.canAct(world.state.controlled);
        const bool isChoice = (canAct && !couldAct) || !play.route.inputsAt(tick).empty();
        couldAct = canAct;
        if (isChoice && tick >= play.earliestTick && tick < play.now.state.tick) {
            note(world);
        }
    });
    return ticks;
}

/// If a point can be won then so can all before it, so halving finds the last.
void searchBack(const PlaySoFar& play, std::span<const std::int64_t> ticks, const Patience& patience,
                Counsel& counsel, Effort& effort) {
    constexpr int share = 5;
    while (!ticks.empty()) {
        const std::size_t middle = ticks.size() / 2;
        const World world = worldAfter(play.start, {play.route.inputs, ticks[middle]});
        std::optional<KnownWin> win =
            searchFrom(world, {patience.seconds / share, patience.states / share}, effort).win;
        ticks = win ? ticks.subspan(middle + 1) : ticks.first(middle);
        if (win) {
            counsel.win = std::move(win);
        }
        effort.check();
    }
}

} // namespace

PlaySoFar::PlaySoFar(const History& history)
    : start(history.start()), route(routeOf(history)), now(history.world()),
      earliestTick(now.state.tick - history.ticksInReach()) {}

Counsel counselFor(const PlaySoFar& play, std::vector<KnownWin> earlier, const Patience& patience,
                   Effort& effort) {
    Counsel counsel;
    try {
        Paths paths(play.start, std::move(earlier), effort);
        if (std::optional<KnownWin> win = paths.winFrom(play.now)) {
            return {Conclusion::Solved, std::move(win)};
        }
        counsel = searchFrom(play.now, patience, effort);
        if (counsel.win) {
            return counsel;
        }
        std::vector<std::int64_t> ticks = turningPointsOf(play, paths, counsel.win, effort);
        if (counsel.conclusion == Conclusion::Unsolvable) {
            std::erase_if(ticks, [&](std::int64_t tick) {
                return counsel.win && tick <= counsel.win->from.state.tick;
            });
            searchBack(play, ticks, patience, counsel, effort);
        }
    } catch (const OutOfEffort&) {
        return counsel;
    }
    return counsel;
}

} // namespace tumblewick
