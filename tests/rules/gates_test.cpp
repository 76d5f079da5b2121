#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;

TEST(ExitGates, OpenOnceNoCoinIsLeft) {
    EXPECT_THAT(after({{"@$$G%"}}, "r"), ElementsAre(".@$G%"));
    EXPECT_THAT(after({{"@$$G%"}}, "rr"), ElementsAre("..@'%"));
    EXPECT_THAT(after({{"@G"}}, ""), ElementsAre("@'"));
    EXPECT_THAT(after({{"@wG."}}, "rr"), ElementsAre("..@w"));
}

TEST(Buttons, ActOnArrivalAndOnlyOnTheirColour) {
    EXPECT_THAT(after({{"@qRBR"}}, "r22t!"), ElementsAre(".@RBR"));
    EXPECT_THAT(after({{"@qRBR"}}, "r"), ElementsAre(".@'B'"));
}

TEST(Buttons, ASquareOneStaysDown) {
    EXPECT_THAT(after({{"@q.R"}}, "rr 999t"), ElementsAre(".q@'"));
}

TEST(Buttons, ARoundOneIsDownUntilItsOccupantArrivesElsewhere) {
    EXPECT_THAT(after({{"@o.R"}}, "rr22t!"), ElementsAre(".o@'"));
    EXPECT_THAT(after({{"@o.R"}}, "rr"), ElementsAre(".o@R"));
    EXPECT_THAT(after({{"@wo.R"}}, "rl"), ElementsAre("@.w.'"));
}

TEST(Buttons, ABoxPushedOffARoundOneHandsItToThePusher) {
    History history = played({{"@woR."}}, "r");
    playOn(history, "r!");
    while (!history.world().isAtRest()) {
        EXPECT_TRUE(history.advance().events.empty());
    }
    EXPECT_THAT(pictureOf(history.world()), ElementsAre("..@w."));
}

TEST(Buttons, ATimerIsDownFor360TicksAfterEachArrival) {
    // The first arrival is on tick 24.
    EXPECT_THAT(after({{"@t.R"}}, "r 382t"), ElementsAre(".@.'"));
    EXPECT_THAT(after({{"@t.R"}}, "r 383t"), ElementsAre(".@.R"));
    EXPECT_THAT(after({{"@t.R"}}, "rrl 382t"), ElementsAre(".@.'"));
    EXPECT_THAT(after({{"@t.R"}}, "rrl 383t"), ElementsAre(".@.R"));
}

TEST(Buttons, AnyOneOfAColourHoldsItsGates) {
    EXPECT_THAT(after({{"@oRo2"}}, "r s l r"), ElementsAre(".@'o2"));
}

TEST(Buttons, ArePressedByWhatStartsOnThem) {
    EXPECT_THAT(after({{"@oR"}, R"(<object type="crate" x="1" y="0"/>)"}, ""), ElementsAre("@c'"));
}

TEST(ColorGates, ClosingDestroysAHeroInside) {
    const World world = played({{"@oR."}}, "rrr").world();
    EXPECT_EQ(world.state.outcome, Outcome::Lost);
    EXPECT_EQ(world.state.tick, 48);
}

TEST(ColorGates, ClosingDestroysABoxInside) {
    EXPECT_THAT(after({{"@o", "2wR"}}, "r s r s l"), ElementsAre("@o ", ".2R"));
}

TEST(ColorGates, AHeroPastHalfwayOutIsSafe) {
    // The gate closes on tick 384. The hero stands in it from tick 48, and is halfway out 12 ticks into a
    // step.
    EXPECT_EQ(played({{"@tRE"}}, "rr 347t r").world().state.outcome, Outcome::Won);
    EXPECT_EQ(played({{"@tRE"}}, "rr 348t r").world().state.outcome, Outcome::Lost);
}

TEST(ColorGates, AStepBegunJustBeforeClosingEndsInTheGate) {
    EXPECT_EQ(played({{"@tRE"}}, "r 382t r").world().state.outcome, Outcome::Lost);
    EXPECT_THAT(after({{"@tRE"}}, "r 383t r"), ElementsAre(".@RE"));
}

TEST(ColorGates, ACrushedCrateUncoversItsGoal) {
    const Sketch sketch{{"@o", "2cRg"}, R"(<object type="goal" x="2" y="1"/>)"};
    EXPECT_EQ(played(sketch, "r s r").world().index.goalsCovered, 1);
    EXPECT_EQ(played(sketch, "r s r s l").world().index.goalsCovered, 0);
}

} // namespace
} // namespace tumblewick
