#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;

TEST(Walls, OnlyTheFakeOneLetsAnythingThrough) {
    EXPECT_THAT(after({{"@wF."}}, "rr"), ElementsAre("..@w"));
    for (const char* row : {"@D.", "@X.", "@C.", "@wD", "@wX", "@wC"}) {
        EXPECT_THAT(after({{row}}, "r"), ElementsAre(row));
    }
}

TEST(Ice, CarriesHeroesAndBoxesAt12TicksACellAsPartOfOneMove) {
    EXPECT_THAT(after({{"@===.."}}, "r"), ElementsAre(".===@."));
    EXPECT_EQ(stateAfter({{"@===.."}}, "r").tick, 24 + (3 * 12));
    EXPECT_EQ(stateAfter({{"@===.."}}, "r").moves, 1);
    EXPECT_THAT(after({{"@s==.."}}, "r"), ElementsAre(".@==s."));
}

TEST(Ice, ASlidingHeroCannotSteer) {
    EXPECT_THAT(after({{"@==.", "...."}}, "rd"), ElementsAre(".==.", "...@"));
}

TEST(Ice, CornersTurnWhatSlidesAndAreWallsFromBehind) {
    EXPECT_THAT(after({{"@=7", ".=J"}}, "r"), ElementsAre(".=7", "@=J"));
    EXPECT_THAT(after({{"1=@", "L=."}}, "l"), ElementsAre("1=.", "L=@"));
    EXPECT_THAT(after({{"@L."}}, "r"), ElementsAre("@L."));
    EXPECT_THAT(after({{"@=L."}}, "r"), ElementsAre("@=L."));
}

TEST(Ice, BlockedItReboundsEvenRoundACorner) {
    EXPECT_THAT(after({{"@==#"}}, "r"), ElementsAre("@==#"));
    EXPECT_EQ(stateAfter({{"@==#"}}, "r").tick, 24 + (3 * 12));
    EXPECT_THAT(after({{"@7", ".#"}}, "r"), ElementsAre("@7", ".#"));
    EXPECT_THAT(after({{".@s===$"}}, "rll"), ElementsAre("@.s===$"));
}

TEST(Ice, BlockedBothWaysItIsDestroyed) {
    EXPECT_THAT(after({{"@U#=#"}}, "r"), ElementsAre(".U#=#"));
    EXPECT_EQ(stateAfter({{"@U#=#"}}, "r").movers[0].presence, Presence::Jammed);
}

TEST(Ice, AHeroCarriedIntoALiquidDies) {
    EXPECT_EQ(stateAfter({{"@=~"}}, "r").outcome, Outcome::Lost);
    EXPECT_EQ(stateAfter({{"@=^"}}, "r").outcome, Outcome::Lost);
    EXPECT_THAT(after({{"@= "}}, "r"), ElementsAre("@= "));
}

TEST(Ice, ASlidingHeroCollectsPushesAndLeaves) {
    EXPECT_THAT(after({{"@=$"}}, "r"), ElementsAre(".=@"));
    EXPECT_THAT(after({{"@=s."}}, "r"), ElementsAre(".=@s"));
    EXPECT_THAT(after({{"@=s#"}}, "r"), ElementsAre("@=s#"));
    EXPECT_EQ(stateAfter({{"@=E"}}, "r").outcome, Outcome::Won);
}

TEST(Ice, ACrateThatSlidesOnToTheLastGoalWins) {
    EXPECT_EQ(stateAfter({{"@c==g"}}, "r").outcome, Outcome::Won);
    EXPECT_EQ(stateAfter({{"@c==."}, R"(<object type="goal" x="2" y="0"/>)"}, "r").outcome, Outcome::Playing);
}

TEST(Ice, AnEndlessLoopNeverHangsAndCanBeRestartedAndUndone) {
    const Sketch loop{{"@U17", "..LJ"}, R"(<object type="sign" x="0" y="0"/>)"};
    const History history = played(loop, "rd");
    EXPECT_EQ(history.world().state.tick, 1 + 10'000 + 1'000);
    EXPECT_TRUE(played(loop, "r 500t x z !").world() == played(loop, "r 500t !").world());
    EXPECT_TRUE(played(loop, "r 500t x z z").world() == history.start());
}

TEST(Conveyors, CarryHeroesAndBoxesWhicheverWayTheyEnter) {
    EXPECT_THAT(after({{"@>v", "..."}}, "r"), ElementsAre(".>v", "..@"));
    EXPECT_EQ(stateAfter({{"@>v", "..."}}, "r").tick, 24 + (2 * 12));
    EXPECT_THAT(after({{"@<."}}, "r"), ElementsAre("@<."));
    EXPECT_THAT(after({{"@w>>~."}}, "r"), ElementsAre(".@>>.."));
}

TEST(Conveyors, AnEndlessLoopNeverHangsAndCanBeRestartedAndUndone) {
    const Sketch loop{{"@>v", ".A<"}};
    const History history = played(loop, "rd");
    EXPECT_EQ(history.world().state.tick, 1 + 10'000 + 1'000);
    EXPECT_TRUE(played(loop, "r 500t x").world() == history.start());
    EXPECT_TRUE(played(loop, "r 500t x z !").world() == played(loop, "r 500t !").world());
    EXPECT_TRUE(played(loop, "r 500t x z z").world() == history.start());
}

TEST(Conveyors, DestroyWhatArrivesAndIsBlocked) {
    EXPECT_EQ(stateAfter({{"@>#"}}, "r").outcome, Outcome::Lost);
    EXPECT_THAT(after({{"@s>$"}}, "r"), ElementsAre(".@>$"));
}

TEST(Conveyors, ASwitchingOneReversesAfterEachRider) {
    EXPECT_THAT(after({{".@.", ".}.", ".2."}}, "d 99t s u"), ElementsAre("...", "2}@", "..."));
    EXPECT_THAT(after({{".@.", ".}."}}, "d ul d ur d"), ElementsAre("...", ".}@"));
}

TEST(Conveyors, StoppedByTheirGroupsButtonAreFloor) {
    EXPECT_THAT(after({{"@&", "2>>)."}}, "r s r"), ElementsAre(".@   ", ".2>)."));
    EXPECT_THAT(after({{"@&", "2>>)."}}, "r s 3r"), ElementsAre(".@   ", ".>>)2"));
    EXPECT_THAT(after({{"@&", "2>>.."}}, "r s r s l"), ElementsAre("@&   ", ".>>2."));
}

TEST(Conveyors, WhatDidNotArriveWaitsForRoomUnharmed) {
    const Sketch jam{{">s.", ".@."}, R"(<object type="wood_box" x="0" y="0"/>)"};
    EXPECT_THAT(after(jam, "100t"), ElementsAre("ws.", ".@."));
    EXPECT_THAT(after({{">@."}, R"(<object type="wood_box" x="0" y="0"/>)"}, "100t r"), ElementsAre(">w@"));
}

TEST(Conveyors, AHeroWhoStartsOnOneIsCarriedOffBeforeTheFirstStep) {
    const std::string hero = R"(<object type="hero" x="0" y="0"/>)";
    EXPECT_THAT(after({{">>.", "..."}, hero}, "d"), ElementsAre(">>.", "..@"));
    EXPECT_THAT(after({{">#", ".."}, hero}, "d"), ElementsAre(">#", "@."));
}

TEST(Conveyors, ATrainOfBoxesDoesNotCrashIntoItself) {
    const Sketch train{{">>>>>>~~@"},
                       R"(<object type="wood_box" x="0" y="0"/><object type="steel_box" x="1" y="0"/>)"};
    EXPECT_THAT(after(train, "36t!"), ElementsAre(">>>ws>~~@"));
    EXPECT_THAT(after(train, ""), ElementsAre(">>>>>>.~@"));
}

TEST(Bridges, CarryHeroesButNotBoxesAndFallAfterTheirCrossings) {
    EXPECT_THAT(after({{"@w-."}}, "r"), ElementsAre("@w-."));
    EXPECT_THAT(after({{"@-."}}, "r 500t"), ElementsAre(".@."));
    EXPECT_THAT(after({{"@-."}}, "rrl"), ElementsAre(".~@"));
    EXPECT_THAT(after({{"@_."}}, "rr"), ElementsAre("._@"));
    EXPECT_THAT(after({{"@_."}}, "rrllr"), ElementsAre("@ ."));
}

TEST(Bridges, TheWaterUnderAFallenOneCanBeFilled) {
    EXPECT_THAT(after({{"@-w2", "#.##"}}, "rd s l"), ElementsAre("..2.", "#@##"));
}

TEST(Teleporters, SendToTheTwinAndOnOneCellAheadElseBackElseAside) {
    EXPECT_THAT(after({{"@P#.P."}}, "r"), ElementsAre(".P#.P@"));
    EXPECT_THAT(after({{"@P#.P#"}}, "r"), ElementsAre(".P#@P#"));
    EXPECT_THAT(after({{"@P#P#", "###.#"}}, "r"), ElementsAre(".P#P#", "###@#"));
    EXPECT_THAT(after({{"@sP#P.."}}, "r"), ElementsAre(".@P#Ps."));
    EXPECT_THAT(after({{"@0P#P.."}}, "r"), ElementsAre(".@P#P.0"));
}

TEST(Teleporters, AHeroWhoFollowsABoxThroughPushesItOn) {
    EXPECT_THAT(after({{"@sP#P.."}}, "r 99t r"), ElementsAre("..P#P@s"));
}

TEST(Teleporters, WithNoTwinOrNoWayOutAreFloor) {
    EXPECT_THAT(after({{"@P."}}, "r"), ElementsAre(".@."));
    EXPECT_THAT(after({{"@P#P~"}}, "r"), ElementsAre(".@#P~"));
}

TEST(Trampolines, ThrowTwoCellsOverAnythingAt24TicksACell) {
    EXPECT_THAT(after({{"@U#.."}}, "r"), ElementsAre(".U#@."));
    EXPECT_EQ(stateAfter({{"@U#.."}}, "r").tick, 3 * 24);
    EXPECT_THAT(after({{"@U$.."}}, "r"), ElementsAre(".U$@."));
    EXPECT_THAT(after({{"@wU2~."}}, "r"), ElementsAre(".@U2.."));
}

TEST(Trampolines, EachBounceInARowGoesOneCellFurther) {
    EXPECT_THAT(after({{"@U.U..U....U.."}}, "r"), ElementsAre(".U.U..U...@U.."));
    EXPECT_THAT(after({{"@U.U..U....U.."}}, "rr"), ElementsAre(".U.U..U....U.@"));
}

TEST(Trampolines, LandingOnAnythingSolidOrOnNothingDestroysWhatWasThrown) {
    for (const char* row : {"@U.#", "@U.s", "@U.R", "@U. .", "@U.", "@U.~"}) {
        EXPECT_EQ(stateAfter({{row}}, "r").outcome, Outcome::Lost) << row;
    }
    EXPECT_THAT(after({{"@sU.w"}}, "r"), ElementsAre(".@U.w"));
    EXPECT_THAT(after({{"@U.$"}}, "r"), ElementsAre(".U.@"));
}

} // namespace
} // namespace tumblewick
