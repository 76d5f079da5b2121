#include "model/solving.hpp"
#include "model_support.hpp"

#include <fmt/core.h>

namespace tumblewick::editor {
namespace {

constexpr Limits noHurry{.seconds = 1e8, .threads = 1};

SolverReport analysisOf(const Sketch& sketch) {
    Effort effort(noHurry);
    return reportOn(contentsOf(sketch), "a.xml", SolverTask::Analyse, {}, noHurry.seconds, effort);
}

std::vector<std::string> sparesOf(const Sketch& sketch) {
    std::vector<std::string> spares;
    const SolverReport report = analysisOf(sketch);
    for (const SparePiece& spare : report.spares.value()) {
        spares.push_back(fmt::format("{} {},{}", spare.name, spare.cells.at(0).x, spare.cells.at(0).y));
    }
    return spares;
}

std::vector<std::string> withLostCells(Sketch sketch) {
    for (const Cell cell : analysisOf(sketch).lostCells) {
        sketch.rows[cell.y][cell.x] = 'x';
    }
    return sketch.rows;
}

std::string finish(Solving& solving, Workbench& bench) {
    while (!solving.update(bench)) {
        std::this_thread::yield();
    }
    return solving.report()->text;
}

TEST(Solving, StoresWhatItFindsUnlessTheStoredOneIsAsShort) {
    Workbench bench(contentsOf(Sketch{{"@..E"}, "", "", "<solution>rl3r</solution>"}));
    Solving solving;
    solving.start(bench.document(), "a.xml", SolverTask::Solve, {}, noHurry);
    EXPECT_EQ(finish(solving, bench), "Solved: 3 moves and 0 pushes, 0.7 s of play. No solution has fewer "
                                      "moves. It is stored as the solution.");
    EXPECT_EQ(bench.level().solutions().at(0).text(), "3r");
    EXPECT_FALSE(solving.update(bench));
    solving.start(bench.document(), "a.xml", SolverTask::Solve, {}, noHurry);
    EXPECT_THAT(finish(solving, bench), HasSubstr("so it stays"));

    paintWith(bench, brushOf("wall"), {{1, 0}});
    EXPECT_TRUE(solving.update(bench));
    EXPECT_FALSE(solving.report());
}

TEST(Solving, StopsWhenItIsCancelledOrTheLevelChanges) {
    Workbench bench = benchOf({"@.,.E#h.."});
    Solving solving;
    solving.start(bench.document(), "a.xml", SolverTask::Solve, {}, noHurry);
    EXPECT_TRUE(solving.progress());
    solving.cancel();
    EXPECT_EQ(finish(solving, bench), "Gave up when it was cancelled.");
    solving.start(bench.document(), "a.xml", SolverTask::Solve, {}, noHurry);
    paintWith(bench, brushOf("wall"), {{2, 0}});
    EXPECT_EQ(finish(solving, bench), "Stopped, because the level changed.");
    EXPECT_THAT(bench.level().solutions(), IsEmpty());
}

TEST(Analysis, GivesTheShortestLengthOrSaysWhyThereIsNone) {
    const SolverReport report = analysisOf({{"@..E"}, "", "", "<solution>rl3r</solution>"});
    EXPECT_THAT(report.text, testing::AllOf(HasSubstr("Shortest found: 3 moves"),
                                            HasSubstr("The stored solution takes 5 moves.")));
    EXPECT_FALSE(report.toStore);
    EXPECT_THAT(analysisOf({{"@~E"}}).text, HasSubstr("Unsolvable"));
    EXPECT_THAT(analysisOf({{"..E"}}).text, HasSubstr("Cannot play: the level has no hero"));
}

TEST(Analysis, ListsThePiecesThatTheSolutionNeverNeeds) {
    EXPECT_THAT(sparesOf({{"@w~.E", ".s.b%", "#####", "#####", "r...I"}, object("lever", {3, 0}, "id='a'")}),
                testing::UnorderedElementsAre("Steel box 1,1", "Robot 0,4", "Lever \"a\" 3,0",
                                              "Floor button: round 3,1"));
}

TEST(Analysis, APieceThatIsNeededWhereItStandsIsNotSpare) {
    EXPECT_THAT(sparesOf({{"@.R.E", "####o"}, object("wood_box", {4, 1})}), IsEmpty());
    EXPECT_THAT(sparesOf({{"@cg*"}}), testing::Each(Not(HasSubstr("Crate"))));
}

TEST(Analysis, MarksTheCellsWhereACrateIsLostForGood) {
    EXPECT_THAT(withLostCells({{".....", ".@c..", "..g.."}}), ElementsAre("xxxxx", "x@c.x", "x.g.x"));
    EXPECT_THAT(withLostCells({{"...>.", ".@c..", "..g.."}}), ElementsAre("x..>x", "x@c.x", "x.g.x"));
    EXPECT_THAT(withLostCells({{"....#", ".@w~E", "....#"}}), ElementsAre("xxxx#", "x@w~x", "xxxx#"));
}

} // namespace
} // namespace tumblewick::editor
