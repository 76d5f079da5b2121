#include "critic/human_pace.hpp"

#include "solver/general/keys.hpp"
#include "solver/sightings.hpp"

#include <unordered_map>

namespace tumblewick {
namespace {

/// Longer than the slowest cannon's cycle, and than most monsters' rounds.
constexpr int longestPause = 1200;

/// An opening is tried at its ends and at this spacing. Nothing in the rules lasts a shorter time.
constexpr int pauseGrain = 5;

/// An input of the win, and what it did there.
struct Cue {
    TakenInput input;
    Cell target; ///< Of its hero afterwards.
};

Cell targetOf(const World& world, Hero hero) {
    return world.state.movers[world.stage->moverOf(hero)].target;
}

/// Looks for a pause before each cue from which the rest can still win.
class Pacer {
public:
    Pacer(const World& start, const Route& win, Effort& effort)
        : m_nature(*start.stage), m_keys(start, m_nature, general::Grain::Ticks), m_effort(effort) {
        const World end = retrace(start, win, [&](const World& world, const TickReport& report) {
            for (const TakenInput& input : report.taken) {
                m_cues.push_back({input, targetOf(world, input.hero)});
            }
        });
        m_mustBePerfect = end.isPerfect();
    }

    std::optional<Route> routeFrom(World world) {
        Route route;
        for (std::size_t cue = 0; cue < m_cues.size() && world.isPlaying(); ++cue) {
            const std::optional<int> pause = pauseBefore(cue, world);
            if (!pause) {
                return std::nullopt;
            }
            idle(world, *pause);
            route.inputs.push_back({world.state.tick, m_cues[cue].input.asInput()});
            give(cue, world);
        }
        route.lastTick = world.state.tick;
        return route;
    }

private:
    void idle(World& world, int ticks) {
        for (; ticks > 0; --ticks) {
            advance(world, {}, m_report);
        }
    }

    bool isReadyFor(std::size_t cue, const World& world) const {
        if (cue >= m_cues.size()) {
            return false;
        }
        const TakenInput& input = m_cues[cue].input;
        if (input.command == Command::Order) {
            return !world.hasBusyBoard();
        }
        const bool needsHeroAtRest = input.command <= Command::Switch;
        return !needsHeroAtRest || world.canAct(input.hero);
    }

    /// Plays on until the next could be given. False if it does not do what it did in the win.
    bool give(std::size_t cue, World& world) {
        const TakenInput& wanted = m_cues[cue].input;
        const Input input = wanted.asInput();
        const bool isInHand = world.state.controlled == wanted.hero;
        advance(world, {&input, 1}, m_report);
        if (!isInHand || m_report.taken.empty() || m_report.taken.front().effect != wanted.effect ||
            targetOf(world, wanted.hero) != m_cues[cue].target) {
            return false;
        }
        for (int ticks = 1; world.isPlaying() && ticks < timing::longestWait &&
                            (ticks < ticksBetweenKeys || !isReadyFor(cue + 1, world));
             ++ticks) {
            advance(world, {}, m_report);
        }
        return true;
    }

    bool winsByGiving(std::size_t cue, World world) {
        const std::uint64_t key = mixed(mixed(m_keys.keyOf(world).low, cue), world.secondsLeft());
        if (const auto known = m_wins.find(key); known != m_wins.end()) {
            return known->second;
        }
        m_effort.spend(1);
        bool wins = give(cue, world);
        if (wins && world.isPlaying()) {
            wins = cue + 1 < m_cues.size() && pauseBefore(cue + 1, world);
        } else if (wins) {
            wins = m_mustBePerfect ? world.isPerfect() : world.state.outcome == Outcome::Won;
        }
        return m_wins[key] = wins;
    }

    /// Nothing if the level cannot be won from here.
    std::optional<int> pauseBefore(std::size_t cue, World world) {
        if (winsByGiving(cue, world)) {
            return 0;
        }
        // Letting go of a key and pressing it again are two changes, so the least pause is as long as one.
        idle(world, ticksBetweenKeys);
        int opening = -pauseGrain;
        for (int pause = ticksBetweenKeys; pause < longestPause && world.isPlaying(); pause += pauseGrain) {
            opening = winsByGiving(cue, world) ? opening + pauseGrain : -pauseGrain;
            if (opening >= shortestOpening) {
                return pause - (shortestOpening / 2);
            }
            const general::Key before = m_keys.keyOf(world);
            idle(world, pauseGrain);
            if (opening < 0 && m_keys.keyOf(world) == before) { // Waiting changes nothing.
                break;
            }
        }
        return std::nullopt;
    }

    general::Nature m_nature;
    general::KeyMaker m_keys;
    Effort& m_effort;
    std::vector<Cue> m_cues;
    bool m_mustBePerfect = false;
    std::unordered_map<std::uint64_t, bool> m_wins;
    TickReport m_report;
};

} // namespace

std::optional<Route> atHumanPace(const World& start, const Route& win, Effort& effort) {
    constexpr std::size_t mostInputs = 2000; // The search goes one call deeper for each.
    if (win.inputs.size() > mostInputs) {
        throw OutOfEffort(Shortage::Memory);
    }
    return Pacer(start, win, effort).routeFrom(start);
}

} // namespace tumblewick
