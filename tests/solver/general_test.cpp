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
    const Sketch sketch{{"@..G$E"},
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
    EXPECT_EQ(solved(sketch, {.isForOnePlayer = true}).conclusion, Unsolvable);
}

TEST(GeneralSearch, AHeroWhoIsCarriedRoundForEverIsADeadEnd) {
    EXPECT_EQ(conclusionOf({{"@>vG$E", "#A<###"}}), Unsolvable);
}

TEST(GeneralSearch, GivesUpWhileAWanderingMonsterLeavesStatesUnseen) {
    const SolverResult result = solved(Sketch{{"@.G$E#h.."}}, {}, untimed(30'000));
    EXPECT_EQ(result.conclusion, GaveUp);
    EXPECT_EQ(result.shortage, Shortage::States);
    EXPECT_EQ(fewestMovesOf({{"@...E#h.."}}), 4);
}

TEST(GeneralSearch, StopsAtEachLimit) {
    const World start = played({{"@.G$E#h.."}}, "").world();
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
