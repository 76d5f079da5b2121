#include "solver/sokoban/feature_search.hpp"
#include "solver/sokoban/shortest.hpp"
#include "solver/sokoban/walker.hpp"
#include "solver_support.hpp"
#include "support/published.hpp"
#include "support/seeded.hpp"

namespace tumblewick::sokoban {
namespace {

bool isPlain(const Sketch& sketch) {
    return boardOf(played(sketch, "").world()).has_value();
}

/// Pulled from a solved position, so that many can be solved; and then perhaps spoiled by one more wall.
Sketch randomSokoban(Random& random) {
    Sketch sketch{std::vector<std::string>(4 + random.below(2), std::string(5 + random.below(2), '.'))};
    const CellBox map{{}, {static_cast<int>(sketch.rows[0].size()), static_cast<int>(sketch.rows.size())}};
    std::vector<Cell> cells;
    for (const Cell cell : map.cells()) {
        cells.push_back(cell);
    }
    random.shuffle(cells);
    const auto at = [&](Cell cell) -> char& {
        return sketch.rows[cell.y][cell.x];
    };
    const int boxes = 2 + random.below(3);
    for (int number = 0; number < 4 + boxes; ++number) {
        at(cells[number]) = number < boxes ? 'c' : '#';
        sketch.objects += number < boxes ? object("goal", cells[number]) : "";
    }
    Cell hero = cells.back();
    for (int steps = 0; steps < 200; ++steps) {
        const Cell way = neighbour({}, allDirections.at(random.below(4)));
        if (map.contains(hero + way) && at(hero + way) == '.') {
            if (map.contains(hero - way) && at(hero - way) == 'c' && random.below(3) > 0) {
                std::swap(at(hero - way), at(hero));
            }
            hero = hero + way;
        }
    }
    at(hero) = '@';
    for (int number = 4 + boxes; number < 4 + boxes + random.below(3); ++number) {
        at(cells[number]) = at(cells[number]) == '.' ? '#' : at(cells[number]);
    }
    return sketch;
}

/// One strategy alone, to its end. One that pulls needs the start to meet.
std::optional<Pushes> searchBy(const Strategy& strategy, const Board& board) {
    Effort effort(untimed());
    Meetings meetings(effort);
    std::optional<FeatureSearch> start;
    if (strategy.way == Way::Pull) {
        start.emplace(board, strategiesFor(1).front(), meetings, effort);
    }
    FeatureSearch search(board, strategy, meetings, effort);
    while (!search.isSolved() && !search.isExhausted()) {
        search.step();
    }
    return search.isSolved() ? std::optional(search.solution()) : std::nullopt;
}

TEST(Sokoban, IsChosenOnlyForLevelsThatPlayAsSokoban) {
    EXPECT_TRUE(isPlain({{"@cg", "IF."}, object("sign", {2, 1})}));
    for (const char* row : {"@cg~", "@cg=", "@cg,", "@cgE", "@cg2", "@cg$", "@cgw", "@cgc", "@cgr"}) {
        EXPECT_FALSE(isPlain({{row}})) << row;
    }
    EXPECT_FALSE(isPlain({{"@.g"}, object("crate", {1, 0}, "pushes_row='yes'")}));
    EXPECT_FALSE(isPlain({{"@.g"}, object("crate", {1, 0}, "on_pushed='lose'")}));
    EXPECT_FALSE(isPlain({{"@c."}, object("goal", {2, 0}, "accepts='red'")}));
}

TEST(Sokoban, OddLevelsGetTheAnswerThatTheRulesGive) {
    EXPECT_EQ(fewestMovesOf({{".....", ".@*..", "....."}}), 6); // It takes a push to win.
    EXPECT_EQ(fewestMovesOf({{"@*"}}), -1);
    EXPECT_EQ(fewestMovesOf({{"@cg#*#c"}}), 1);
    EXPECT_EQ(fewestMovesOf({{"@cg#g"}}), -1);
    EXPECT_EQ(fewestMovesOf({{"@cgg"}}), -1);
    EXPECT_EQ(fewestMovesOf({{"@.#*"}}), -1);
    EXPECT_EQ(fewestMovesOf({{"c@cg"}}), 1);
    EXPECT_EQ(fewestMovesOf({{"@c...g"}, "", "time='1'"}), 4);
    EXPECT_EQ(fewestMovesOf({{"@c....g"}, "", "time='1'"}), -1);
}

TEST(Sokoban, CanBeAskedInMidStep) {
    const World world = played({{"@c..g"}}, "r 5t !").world();
    EXPECT_EQ(movesOf(world, solved(world)), 3);
}

// The general search prunes nothing, so this is what shows that no deadlock test or corral loses a solution.
TEST(SolverProperty, EverySokobanStrategyAgreesWithTheGeneralSearch) {
    std::array<int, 2> verdicts{};
    checkOnSeeds([&](Random& random) {
        const Sketch sketch = randomSokoban(random);
        RC_LOG() << xmlOf(sketch);
        const World start = played(sketch, "").world();
        const std::int64_t fewest =
            movesOf(start, solved(start, {.mustBeShortest = true, .mayBeSokoban = false}));
        RC_ASSERT(movesOf(start, solved(start, {.mustBeShortest = true})) == fewest);
        const std::optional<Board> board = boardOf(start);
        if (!board || board->hasGoalOutOfReach || board->goals.empty() ||
            board->start.boxes.size() < board->goals.size() || board->start.boxes == board->goals) {
            return;
        }
        ++verdicts.at(fewest < 0 ? 0 : 1);
        for (const Strategy& strategy : strategiesFor(64)) {
            const std::optional<Pushes> pushes = searchBy(strategy, *board);
            RC_ASSERT(pushes.has_value() == (fewest >= 0));
            if (pushes) {
                Effort effort(untimed());
                const std::vector<Direction> steps = stepsOf(*board, shortened(*board, *pushes, effort));
                RC_ASSERT(steps.size() <= stepsOf(*board, *pushes).size());
                RC_ASSERT(worldAfter(start, routeOfSteps(start, steps)).state.outcome == Outcome::Won);
            }
        }
    });
    EXPECT_GE(std::ranges::min(verdicts), 30);
}

TEST_F(PublishedCollections, AllOfMicrobanIsSolvedOnOneThreadAndOnSeveral) {
    const Collection microban(bytesOf("microban.txt"));
    for (std::size_t number = 0; number < microban.stages.size(); ++number) {
        const int threads = number % 5 == 0 ? 3 : 1;
        const SolverResult result =
            solved(History(microban.stages[number], 0).world(), {}, untimed(2'000'000, threads));
        EXPECT_EQ(result.conclusion, Conclusion::Solved) << number + 1;
    }
}

TEST_F(PublishedCollections, TheFewestMovesOfMicrobanAreThoseOfAnExhaustiveSearch) {
    const Collection microban(bytesOf("microban.txt"));
    const std::vector<std::string> table = listItems(bytesOf("microban.optimal.tsv"), '\n');
    int matched = 0;
    for (const std::string& row : table | std::views::drop(1)) {
        const std::vector<std::string> columns = listItems(row, '\t');
        const World start = History(microban.stages.at(std::stoul(columns.at(0)) - 1), 0).world();
        const std::int64_t moves =
            columns.at(1) == "-" ? -1
                                 : movesOf(start, solved(start, {.mustBeShortest = true}, untimed(100'000)));
        if (moves >= 0) {
            EXPECT_EQ(moves, std::stoi(columns.at(1))) << row;
            ++matched;
        }
    }
    EXPECT_GE(matched, 130);
}

} // namespace
} // namespace tumblewick::sokoban
