#include "critic/naive_players.hpp"

#include "solver/general/bound.hpp"
#include "solver/general/choices.hpp"
#include "solver/sightings.hpp"

#include <deque>
#include <unordered_set>

namespace tumblewick {
namespace {

using general::Choice;

/// All that the walker pays attention to.
std::uint64_t errandOf(const World& world) {
    std::uint64_t errand = 0;
    for (const Fixture& fixture : world.state.fixtures) {
        errand = mixed(errand, static_cast<std::uint64_t>(fixture.presence));
    }
    for (const Hero hero : allHeroes) {
        const std::int32_t mover = world.moverOf(hero);
        const Cell cell = mover == none ? Cell{none, none} : world.state.movers[mover].target;
        errand = mixed(errand, mixed(cell.x, cell.y));
    }
    return errand;
}

class Walker {
public:
    Walker(const World& start, bool pushes)
        : m_nature(*start.stage), m_chooser(m_nature, general::Grain::Steps), m_pushes(pushes) {
        m_open.push_back({start});
    }

    std::optional<Route> search() {
        constexpr std::size_t mostErrands = 100'000;
        for (; !m_open.empty() && m_seen.size() < mostErrands; m_open.pop_front()) {
            if (m_open.front().world.state.outcome == Outcome::Won) {
                m_open.front().route.lastTick = m_open.front().world.state.tick;
                return m_open.front().route;
            }
            goOnFrom(m_open.front());
        }
        return std::nullopt;
    }

private:
    struct Walk {
        World world;
        Route route;
        std::optional<Hero> hero; ///< Who has set off.
    };

    void goOnFrom(const Walk& walk) {
        const bool isUnderWay = walk.hero && walk.world.moverOf(*walk.hero) != none;
        for (const Choice& choice : m_chooser.choicesOf(walk.world)) {
            const bool isStep = choice.inputCount > 0 && directionOf(choice.inputs[0].command);
            if (!isStep || (isUnderWay && choice.hero != walk.hero)) {
                continue;
            }
            Walk next{walk.world, walk.route, choice.hero};
            if (m_chooser.play(choice, next.world, &next.route) &&
                (m_pushes || next.world.state.pushes == 0) && m_seen.insert(errandOf(next.world)).second) {
                m_open.push_back(std::move(next));
            }
        }
    }

    general::Nature m_nature;
    general::Chooser m_chooser;
    bool m_pushes;
    std::deque<Walk> m_open;
    std::unordered_set<std::uint64_t> m_seen;
};

/// Mostly for the hero in hand, as a person would.
const Choice& randomChoice(const std::vector<Choice>& choices, Hero controlled, Random& random) {
    constexpr int triesForSameHero = 4;
    const Choice* choice = nullptr;
    for (int tries = 0; tries < triesForSameHero; ++tries) {
        choice = &choices[random.below(static_cast<int>(choices.size()))];
        if (choice->hero.value_or(controlled) == controlled) {
            break;
        }
    }
    return *choice;
}

} // namespace

std::optional<Route> winByWalking(const World& start) {
    const std::optional<Route> roundBoxes = Walker(start, false).search();
    return roundBoxes ? roundBoxes : Walker(start, true).search();
}

std::int32_t winsByChance(const World& start, std::int32_t plays, std::int64_t inputs) {
    const general::Nature nature(*start.stage);
    const general::Bound bound(start);
    general::Chooser chooser(nature, general::Grain::Steps);
    Random random{1};
    std::int32_t wins = 0;
    for (std::int32_t play = 0; play < plays; ++play) {
        World world = start;
        for (std::int64_t left = inputs; left > 0 && world.isPlaying(); --left) {
            const std::vector<Choice>& choices = chooser.choicesOf(world);
            if (choices.empty() || bound.fewestMovesLeft(world).value_or(INT32_MAX) > left) {
                break;
            }
            chooser.play(randomChoice(choices, world.state.controlled, random), world);
        }
        wins += world.state.outcome == Outcome::Won ? 1 : 0;
    }
    return wins;
}

} // namespace tumblewick
