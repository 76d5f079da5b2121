#include "rules/recording.hpp"
#include "solver/general/difference.hpp"
#include "solver_support.hpp"
#include "support/random_levels.hpp"
#include "support/seeded.hpp"

namespace tumblewick {
namespace {

using enum Conclusion;

std::string movesText(const Sketch& sketch, const Limits& limits = untimed()) {
    History history = played(sketch, "");
    playRoute(history, solved(history.world(), {}, limits).route);
    return recordedMoves(history);
}

const Sketch fourBoxes{{"###########", "#@.......$#", "#.w.w..w..#", "#..w......#", "###~###~###",
                        "###~###~###", "#$..#..$GE#"}};

TEST(GeneralSearch, FindsTheWayOrProvesThatThereIsNone) {
    EXPECT_EQ(movesText({{"@w~$GE"}}), "5r");
    EXPECT_EQ(conclusionOf({{"@s~$GE"}}), Unsolvable);
    EXPECT_EQ(conclusionOf({{"@.E"}, "", "endless='yes'"}), Unsolvable);
    EXPECT_EQ(conclusionOf(fourBoxes), Solved);
}

TEST(GeneralSearch, WaitsForAHazardAndCountsNoMoveForThat) {
    const Sketch spiky{{"@.MMMMMMMMMMMMMMMMMMMM.E"}};
    EXPECT_EQ(conclusionOf(spiky), Unsolvable);
    const Sketch later{
        {"@~E"}, object("vanishing_platform", {1, 0}, "visible='no' hidden_ms='30000' visible_ms='600'")};
    EXPECT_EQ(fewestMovesOf(later), 2);
    EXPECT_GT(solved(later).route.lastTick, 3000);
}

TEST(GeneralSearch, FindsAWaitThatMustBeRightToTheTick) {
    const auto withWindow = [](const std::string& closing) {
        return Sketch{{"@.E"},
                      object("door", {1, 0}, "id='d' locked='yes'"),
                      "on_start='unlock:d:5030,lock:d:" + closing + "'"};
    };
    EXPECT_EQ(movesText(withWindow("5040")), "503trr");
    EXPECT_EQ(conclusionOf(withWindow("5030")), Unsolvable);
}

TEST(GeneralSearch, TheEarliestArrivalWinsAgainstAClock) {
    Sketch sketch{{"@...........", "..#########.", "...........E"}, "", "time='4'"};
    EXPECT_EQ(conclusionOf(sketch), Solved);
    sketch.settings = "time='3'";
    EXPECT_EQ(conclusionOf(sketch), Unsolvable);
    sketch.rows[2][3] = 'T';
    EXPECT_EQ(conclusionOf(sketch), Solved);
}

TEST(GeneralSearch, KeepsInItsKeyWhatTheLogicReads) {
    for (const std::string test : {"[level.moves]==9", "[level.ticks]==301", "[shown.value]==3",
                                   "[shown.text]==3", "[pip.dir]==north"}) {
        const Sketch sketch{{"..."},
                            object("hero", {0, 0}, "id='pip'") + element("display", "id='shown'") +
                                object("pressure_plate", {2, 0}, "on_activate='add:shown,1'") +
                                buttonThat("if:" + test + ":win")};
        EXPECT_EQ(conclusionOf(sketch), Solved) << test;
    }
}

TEST(GeneralSearch, WhatOnlyShowsOrSoundsDoesNotKeepItFromAProof) {
    const Sketch sketch{{"@..,.E"},
                        element("display", "id='shown' text='[level.ticks]'") +
                            buttonThat("add:shown,1,speak:[level.moves]") +
                            element("timed_source", "interval_ms='7770'")};
    EXPECT_EQ(conclusionOf(sketch), Unsolvable);
}

TEST(GeneralSearch, UsesLeversPanelsAndRooms) {
    const std::string door = object("door", {3, 0}, "id='d' locked='yes'");
    EXPECT_EQ(fewestMovesOf({{"@#", ".E"},
                             object("door", {0, 1}, "id='d' locked='yes'") +
                                 object("lever", {1, 0}, "on_activate='unlock:d'")}),
              3);
    EXPECT_EQ(
        movesText({{"@...E"},
                   door + "<object type='panel' id='p' closable='no'><button label='No' on_press='lose'/>"
                          "<button label='Yes' on_press='unlock:d'/></object>",
                   "on_start='show:p'"}),
        "{p press 1}4r");
    // The plate must be pressed twice, and only a room can bring the crate back.
    Sketch twice{{"@c."},
                 object("pressure_plate", {2, 0}, "on_activate='increment:n'") +
                     element("counter_trigger", "id='n' required_count='2' on_activate='win'")};
    EXPECT_EQ(conclusionOf(twice), Unsolvable);
    twice.objects += element("move_history", "minx='0' maxx='2' miny='0' maxy='0'");
    EXPECT_EQ(conclusionOf(twice), Solved);
}

TEST(GeneralSearch, HeroesTakeTurns) {
    EXPECT_EQ(fewestMovesOf({{"@o.R..q", "2.#####", "###...E"}}), -1);
    EXPECT_EQ(fewestMovesOf({{"@o.R.qE", "2.#####"}}), 13);
}

TEST(GeneralSearch, SaysWhenHeroesMustMoveAtOnce) {
    const Sketch sketch{{"@...E", "2...E"}, "", "time='1'"};
    const SolverResult result = solved(sketch);
    EXPECT_EQ(result.conclusion, Solved);
    EXPECT_TRUE(result.defeatsOnePlayer);
    EXPECT_EQ(stateAfter(sketch, movesText(sketch)).outcome, Outcome::Won);
    EXPECT_EQ(solved(sketch, {.overlap = Overlap::Never}).conclusion, Unsolvable);
}

TEST(GeneralSearch, TheFewestMovesMayNeedHeroesToMoveAtOnce) {
    // The door is open only while Pip slides, and one player cannot switch to Moss until that is over.
    const Sketch sketch{{"@====E", "######", "2....E", ".####.", "......"},
                        object("door", {1, 2}, "id='d' locked='yes'") +
                            "<object type='detector' minx='1' maxx='4' miny='0' maxy='0'>"
                            "<watch on_enter='unlock:d' on_leave='lock:d'/></object>"};
    const World start = played(sketch, "").world();
    const SolverResult alone = solved(start, {.mustBeShortest = true});
    const SolverResult together = solved(start, {true, Overlap::IfShorter});
    EXPECT_EQ(alone.shortest, Brevity::ForOnePlayer);
    EXPECT_EQ(together.shortest, Brevity::OfAll);
    EXPECT_LT(movesOf(start, together), movesOf(start, alone));
}

TEST(GeneralSearch, WhatCanNeverBeReachedIsProvenEvenBesideAWanderingMonster) {
    for (const char* row : {"@.#E#h..", "@.~E#h..", "@.RE#h..", "@.GE#h.$", "c@.g#h.."}) {
        EXPECT_EQ(solved(Sketch{{row}}, {}, untimed(100)).conclusion, Unsolvable) << row;
    }
}

TEST(GeneralSearch, APieceThatStartsInAWallMayStepOut) {
    EXPECT_EQ(fewestMovesOf({{"#.E"}, object("hero", {0, 0})}), 2);
    EXPECT_EQ(fewestMovesOf({{"#cg"}, object("hero", {0, 0})}), 1);
    EXPECT_EQ(fewestMovesOf({{"@.#g"}, object("crate", {2, 0})}), -1);
}

TEST(GeneralSearch, CrossesALargeMapAndBridgesARiverWithoutLookingAtEveryCell) {
    Sketch open{std::vector<std::string>(200, std::string(200, '.'))};
    open.rows.front().front() = '@';
    open.rows.back().back() = 'E';
    EXPECT_EQ(solved(open, {}, untimed(2000)).conclusion, Solved);
    Sketch river{std::vector<std::string>(30, std::string(22, '.') + "~~~.....")};
    river.rows[1][1] = '@';
    river.rows[5][4] = river.rows[12][8] = river.rows[24][6] = 'w';
    river.rows[28][28] = 'E';
    EXPECT_EQ(solved(river, {}, untimed(50'000)).conclusion, Solved);
}

TEST(GeneralSearch, AHeroWhoIsCarriedRoundForEverIsADeadEnd) {
    EXPECT_EQ(conclusionOf({{"@>v,.E", "#A<###"}}), Unsolvable);
}

TEST(GeneralSearch, GivesUpWhileAWanderingMonsterLeavesStatesUnseen) {
    const SolverResult result = solved(Sketch{{"@.,.E#h.."}}, {}, untimed(30'000));
    EXPECT_EQ(result.conclusion, GaveUp);
    EXPECT_EQ(result.shortage, Shortage::States);
    EXPECT_EQ(fewestMovesOf({{"@...E#h.."}}), 4);
}

TEST(GeneralSearch, StopsAtEachLimit) {
    const World start = played({{"@.,.E#h.."}}, "").world();
    EXPECT_EQ(solved(start, {}, {.seconds = 0}).shortage, Shortage::Time);
    EXPECT_EQ(solved(start, {}, {.seconds = 1e9, .bytes = 2 * megabyte}).shortage, Shortage::Memory);
    Effort effort(untimed());
    effort.cancel();
    EXPECT_EQ(solve(start, {}, effort).shortage, Shortage::Cancelled);
}

TEST(GeneralSearch, GivesTheSameAnswerOnAnyNumberOfThreads) {
    EXPECT_EQ(movesText(fourBoxes, untimed(2'000'000, 3)), movesText(fourBoxes));
}

TEST(SolverProperty, AStateComesBackWholeFromItsDifference) {
    checkOnSeeds([](Random& random) {
        History history(stageOf(randomSketch(random)), 0);
        playOn(history, joined(randomSymbols(random, random.below(10)), " ") + " !");
        const State base = history.world().state;
        playOn(history, joined(randomSymbols(random, random.below(30)), " ") + " !");
        std::string bytes;
        general::writeDifference(history.world().state, base, bytes);
        State state = base;
        general::applyDifference(bytes, state);
        RC_ASSERT(state == history.world().state);
    });
}

} // namespace
} // namespace tumblewick
