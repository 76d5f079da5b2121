#include "rules/snapshot.hpp"
#include "solver_support.hpp"
#include "support/random_levels.hpp"
#include "support/seeded.hpp"

#include <map>
#include <numeric>
#include <unordered_map>

// The solver against a breadth-first search that knows none of its short cuts.
namespace tumblewick {
namespace {

using InputLists = std::vector<std::vector<Input>>;

/// The whole state. With a clock there are only so many; a level without one has no wiring here, so its
/// counts can go and its ticks can go round.
std::uint64_t plainKeyOf(World world) {
    if (!world.stage->hasClock) {
        std::int64_t period = 1;
        for (const TimedCells& timed : world.stage->timed) {
            period = std::lcm(period, world.stage->tiles[timed.tile].cycle);
        }
        for (const std::int32_t shooter : world.stage->shooters) {
            period = std::lcm(period, world.stage->movers[shooter].cycle);
        }
        world.state.tick = world.state.tick == 0 ? 0 : 1 + (world.state.tick % period);
    }
    if (!world.stage->layout.isWired) {
        world.state.moves = world.state.pushes = world.state.score = 0;
    }
    return hashOf(world);
}

/// Tries every list of inputs on every tick. -1 if none wins, and nothing if there are too many states.
std::optional<std::int64_t> plainFewestMoves(const World& start, const InputLists& choices) {
    constexpr std::size_t mostStates = 12'000;
    std::multimap<std::int64_t, World> open{{0, start}}; // By moves, and then as they came.
    std::unordered_map<std::uint64_t, std::int64_t> movesTo;
    TickReport report;
    while (!open.empty() && movesTo.size() < mostStates) {
        const World world = std::move(open.extract(open.begin()).mapped());
        if (world.state.outcome == Outcome::Won) {
            return world.state.moves;
        }
        for (const std::vector<Input>& inputs :
             world.isPlaying() ? std::span(choices) : std::span(choices).first(0)) {
            World next = world;
            advance(next, inputs, report);
            if (report.taken.size() != inputs.size()) {
                continue;
            }
            const auto [known, isNew] = movesTo.try_emplace(plainKeyOf(next), next.state.moves);
            if (isNew || next.state.moves < known->second) {
                known->second = next.state.moves;
                open.emplace(known->second, std::move(next));
            }
        }
    }
    return open.empty() ? std::optional(-1) : std::nullopt;
}

InputLists inputsOfOnePlayer() {
    InputLists lists{{}};
    for (int command = 0; command <= static_cast<int>(Command::RestartRoom); ++command) {
        lists.push_back({{static_cast<Command>(command)}});
    }
    return lists;
}

InputLists stepsOfTwoHeroes() {
    InputLists lists{{}};
    for (const Direction first : allDirections) {
        for (const auto& [hero, other] : {std::pair(Hero::Pip, Hero::Moss), {Hero::Moss, Hero::Pip}}) {
            lists.push_back({{stepToward(first), hero}});
            for (const Direction second : allDirections) {
                lists.push_back({{stepToward(first), hero}, {stepToward(second), other}});
            }
        }
    }
    return lists;
}

Sketch smallSketch(Random& random, Cell size, std::string_view musts) {
    constexpr std::array palettes{
        std::string_view("......##~~wws$GoRqc-"), std::string_view(".....#=7L><v}PPU-_~wsk0a,["),
        std::string_view(".....#ZMCtRw/n!~$G"), std::string_view(".......#rzKmduHw$Go0R88yyW~")};
    const std::string_view palette = pick(random, palettes);
    std::vector<char> symbols(musts.begin(), musts.end());
    while (std::ssize(symbols) < std::int64_t{size.x} * size.y) {
        symbols.push_back(pick(random, palette));
    }
    random.shuffle(symbols);
    Sketch sketch;
    for (auto row = symbols.begin(); row != symbols.end(); row += size.x) {
        sketch.rows.emplace_back(row, row + size.x);
    }
    return sketch;
}

/// Compares the two on one level, and counts the verdicts, so that the test cannot pass on too few of either.
class Agreement {
public:
    void check(const Sketch& sketch, InputLists choices, Overlap overlap) {
        RC_LOG() << xmlOf(sketch);
        const World start = played(sketch, "").world();
        for (const std::int32_t panel : start.stage->layout.panels) {
            for (std::int32_t button = 0;
                 button < std::ssize(start.stage->layout.elements[panel].piece->entries); ++button) {
                choices.push_back({{.command = Command::Press, .element = panel, .button = button}});
            }
        }
        const std::optional<std::int64_t> fewest = plainFewestMoves(start, choices);
        if (!fewest) {
            return;
        }
        ++(*fewest < 0 ? m_unsolvable : m_solvable);
        const SolverResult any = solved(start, {.overlap = overlap});
        RC_ASSERT(any.conclusion == (*fewest < 0 ? Conclusion::Unsolvable : Conclusion::Solved));
        RC_ASSERT(movesOf(start, solved(start, {true, overlap})) == *fewest);
    }

    void expectAtLeast(int ofEach) const {
        std::cout << m_solvable << " solvable and " << m_unsolvable << " unsolvable levels agreed\n";
        EXPECT_GE(std::min(m_solvable, m_unsolvable), ofEach);
    }

private:
    int m_solvable = 0;
    int m_unsolvable = 0;
};

TEST(SolverProperty, AgreesWithAPlainSearchOnMixedPieces) {
    Agreement agreement;
    checkOnSeeds([&](Random& random) {
        Sketch sketch = smallSketch(random, {3 + random.below(3), 2 + random.below(2)},
                                    pick(random, std::array{"@E", "@E$", "@cg", "@2E"}));
        sketch.settings = random.below(4) == 0 ? "time='1'" : "";
        agreement.check(sketch, inputsOfOnePlayer(), Overlap::Never);
    });
    agreement.expectAtLeast(60);
}

TEST(SolverProperty, AgreesWithAPlainSearchOnRandomWiring) {
    Agreement agreement;
    checkOnSeeds(
        [&](Random& random) {
            Sketch sketch = smallSketch(random, {3, 2}, "@E");
            sketch.settings = "time='1'";
            addRandomWiring(sketch, random);
            agreement.check(sketch, inputsOfOnePlayer(), Overlap::Never);
        },
        120);
    agreement.expectAtLeast(10);
}

TEST(SolverProperty, AgreesWithAPlainSearchWhenHeroesMayMoveAtOnce) {
    Agreement agreement;
    checkOnSeeds(
        [&](Random& random) {
            agreement.check(
                smallSketch(random, {3 + random.below(2), 2}, pick(random, std::array{"@2E", "@2EoR"})),
                stepsOfTwoHeroes(), Overlap::IfShorter);
        },
        60);
    agreement.expectAtLeast(8);
}

} // namespace
} // namespace tumblewick
