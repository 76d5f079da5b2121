#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;

TEST(Walking, AStepTakes24TicksAndStepsChainWithNoPause) {
    EXPECT_EQ(stateAfter({{"@..."}}, "r").tick, 24);
    EXPECT_EQ(stateAfter({{"@..."}}, "rr!").tick, 25);
    EXPECT_EQ(stateAfter({{"@..."}}, "3r").tick, 72);
}

TEST(Walking, SpeedIsInPercentAndRoundsUpToTicks) {
    const auto ticksAt = [](const std::string& speed) {
        return stateAfter({{".."}, R"(<object type="hero" x="0" y="0" speed=")" + speed + "\"/>"}, "r").tick;
    };
    EXPECT_EQ(ticksAt("200"), 12);
    EXPECT_EQ(ticksAt("50"), 48);
    EXPECT_EQ(ticksAt("70"), 35);
}

TEST(Walking, ABlockedStepOnlyTurnsTheHeroAndIsNotAMove) {
    for (const char* row : {"@#", "@ .", "@~", "@^", "@R", "@G$", "@2", "@"}) {
        const State state = stateAfter({{row}}, "r");
        EXPECT_EQ(state.movers[0].cell, (Cell{0, 0})) << row;
        EXPECT_EQ(state.movers[0].facing, Direction::East) << row;
        EXPECT_EQ(state.moves, 0) << row;
        EXPECT_EQ(state.tick, 1) << row;
    }
}

TEST(Walking, AMoverBlocksBothOfItsCells) {
    EXPECT_THAT(after({{"@2."}}, "[@moss r @pip r]"), ElementsAre("@.2"));
    EXPECT_THAT(after({{"@.2"}}, "[@moss l @pip r]"), ElementsAre("@2."));
    EXPECT_THAT(after({{"@2."}}, "[@moss r] 22t [@pip r]"), ElementsAre("@.2"));
    EXPECT_THAT(after({{"@2."}}, "[@moss r] 23t [@pip r]"), ElementsAre(".@2"));
}

TEST(Heroes, ControlStartsWithTheFirstPresentAndGoesRound) {
    const Sketch three{{"4.3.2"}};
    EXPECT_EQ(stateAfter(three, "").controlled, Hero::Moss);
    EXPECT_EQ(stateAfter(three, "s").controlled, Hero::Juno);
    EXPECT_EQ(stateAfter(three, "3s").controlled, Hero::Moss);
    EXPECT_EQ(stateAfter(three, "3s").moves, 0);
    EXPECT_THAT(after(three, "ssr"), ElementsAre(".43.2"));
}

TEST(Heroes, ControlPassesOnWhenOneLeavesAndAllMustLeave) {
    EXPECT_EQ(stateAfter({{"@E2"}}, "r").controlled, Hero::Moss);
    EXPECT_EQ(stateAfter({{"@E2"}}, "r").outcome, Outcome::Playing);
    EXPECT_EQ(stateAfter({{"@E2"}}, "rl").outcome, Outcome::Won);
    EXPECT_EQ(stateAfter({{"@E2", ".34"}}, "rlu lu").outcome, Outcome::Won);
}

TEST(Heroes, OneWhoStartsInALiquidIsLostOnTheFirstTick) {
    const Sketch drowning{{"~E"}, R"(<object type="hero" x="0" y="0"/>)"};
    EXPECT_EQ(stateAfter(drowning, "").outcome, Outcome::Playing);
    EXPECT_EQ(stateAfter(drowning, "t").outcome, Outcome::Lost);
}

TEST(Items, ArePickedUpFromHalfway) {
    EXPECT_EQ(played({{"@$"}}, "r10t!").world().index.coinsLeft, 1);
    EXPECT_EQ(played({{"@$"}}, "r11t!").world().index.coinsLeft, 0);
}

TEST(Items, AnExitActsOnArrivalAndDoesNotNeedTheCoins) {
    EXPECT_EQ(stateAfter({{"@E$"}}, "r22t!").outcome, Outcome::Playing);
    EXPECT_EQ(stateAfter({{"@E$"}}, "r23t!").outcome, Outcome::Won);
}

TEST(Items, AnyOfSeveralExitsWillDo) {
    EXPECT_EQ(stateAfter({{"E@E"}}, "l").outcome, Outcome::Won);
    EXPECT_EQ(stateAfter({{"E@E"}}, "r").outcome, Outcome::Won);
}

TEST(Items, AnEndlessLevelCannotBeWon) {
    EXPECT_THAT(after({.rows = {"@E."}, .settings = R"(endless="yes")"}, "rr"), ElementsAre(".E@"));
    EXPECT_EQ(stateAfter({.rows = {"@cg"}, .settings = R"(endless="yes")"}, "r").outcome, Outcome::Playing);
}

TEST(Items, ASignSpeaksOnEachArrivalAndDoesNotBlock) {
    const Sketch sketch{
        {"@..."},
        R"(<object type="sign" x="1" y="0" text="100% {sure}"/><object type="sign" x="0" y="0" text="Hi"/>)"};
    EXPECT_THAT(played(sketch, "").said(), ElementsAre("Hi"));
    EXPECT_THAT(played(sketch, "r 99t u r l").said(), ElementsAre("Hi", "100% {sure}", "100% {sure}"));
}

TEST(Score, IsBonusCoinsAndTenForEachWholeSecondLeftAtTheWin) {
    const Sketch sketch{.rows = {"%@$%E"}, .settings = R"(time="10")"};
    EXPECT_EQ(stateAfter(sketch, "rr").score, 250);
    EXPECT_EQ(stateAfter(sketch, "3r").score, 250 + 90);
    EXPECT_FALSE(played(sketch, "3r").world().isPerfect());
    EXPECT_EQ(stateAfter(sketch, "l4r").score, 500 + 80);
    EXPECT_TRUE(played(sketch, "l4r").world().isPerfect());
}

TEST(Clock, RunsOutOnItsLastTickAndALossWinsATie) {
    const Sketch sketch{.rows = {"@E"}, .settings = R"(time="1")"};
    EXPECT_EQ(stateAfter(sketch, "99t").outcome, Outcome::Playing);
    EXPECT_EQ(stateAfter(sketch, "500t").outcome, Outcome::Lost);
    EXPECT_EQ(stateAfter(sketch, "500t").tick, 100);
    EXPECT_EQ(stateAfter(sketch, "75t r").outcome, Outcome::Won);
    EXPECT_EQ(stateAfter(sketch, "76t r").outcome, Outcome::Lost);
}

TEST(Clock, ACapsuleAddsThirtySecondsOnlyIfThereIsAClock) {
    EXPECT_EQ(played({.rows = {"@T"}, .settings = R"(time="5")"}, "r").world().secondsLeft(), 34);
    EXPECT_EQ(stateAfter({{"@TE"}}, "rr").score, 0);
}

} // namespace
} // namespace tumblewick
