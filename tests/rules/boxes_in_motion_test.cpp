#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;

/// A level of one row, after one push to the right.
std::string pushed(const std::string& row) {
    return after({{row}}, "r").front();
}

TEST(BoxesInMotion, KillAHeroInTheWay) {
    for (const char* row : {"@s=2.", "@w>2.", "@0.2.", "@w<"}) {
        EXPECT_EQ(played({{row}}, "r").world().state.outcome, Outcome::Lost) << row;
    }
}

TEST(BoxesInMotion, SpareAHeroWhoKeepsAhead) {
    EXPECT_THAT(after({{"@0.2...", "#####.#"}}, "[@pip r] 23t @moss rrd"), ElementsAre(".@....0", "#####2#"));
}

TEST(BoxesInMotion, ShoveASingleBoxThatHasRoom) {
    EXPECT_EQ(pushed("@w=s.."), ".@=ws.");
    EXPECT_EQ(pushed("@s>w.."), ".@>sw.");
    EXPECT_EQ(played({{"@w=s.."}}, "r").world().state.pushes, 1);
}

TEST(BoxesInMotion, WithNoRoomBothAreDestroyed) {
    EXPECT_EQ(pushed("@w=w#"), ".@=.#");
    EXPECT_EQ(pushed("@s=ss."), ".@=.s.");
    EXPECT_EQ(pushed("@w=s#"), ".@=.#");
}

TEST(BoxesInMotion, TwoThatMeetWhileMovingAreBothDestroyed) {
    EXPECT_THAT(after({{"@w===w2"}}, "[@pip r @moss l]"), ElementsAre(".@===2."));
    EXPECT_THAT(after({{"@s====s2"}}, "[@pip r @moss l]"), ElementsAre(".@====2."));
}

TEST(BoxesInMotion, SteelDestroysOnlyTheWoodAndGoesOn) {
    EXPECT_EQ(pushed("@s=w#"), ".@=s#");
    EXPECT_EQ(pushed("@c=w#"), ".@=c#");
    EXPECT_THAT(after({{"@w====s2"}}, "[@pip r @moss l] 42t!"), ElementsAre(".@=s==2."));
    EXPECT_THAT(after({{"@s====w2"}}, "[@pip r @moss l] 42t!"), ElementsAre(".@==s=2."));
}

TEST(Boulders, RollAt24TicksACellUntilStopped) {
    EXPECT_EQ(pushed("@0...#"), ".@..0#");
    EXPECT_EQ(played({{"@0...#"}}, "r").world().state.tick,
              (3 * 24) + 1); // It learns of the wall on the next tick.
    EXPECT_EQ(pushed("@0..$"), ".@.0$");
    EXPECT_EQ(pushed("@0.=.."), ".@.=.0");
}

TEST(Boulders, DestroyWoodAndRollOnButAreStoppedByOtherBoxes) {
    EXPECT_EQ(pushed("@0.ww."), ".@...0");
    for (const std::string box : {"s", "c", "p", "/", "+", "y"}) {
        EXPECT_EQ(pushed("@0." + box + "."), ".@0" + box + ".");
    }
}

TEST(Boulders, PushedFromRestAreStoppedEvenByWood) {
    EXPECT_EQ(pushed("@0w."), "@0w.");
}

TEST(Boulders, SetAFreeBoulderRollingAndStop) {
    EXPECT_EQ(pushed("@0.0..."), ".@0...0");
    EXPECT_EQ(pushed("@0.00.."), ".@000..");
}

TEST(Boulders, PressButtonsOnTheirWay) {
    EXPECT_EQ(pushed("@0q.#R"), ".@q0#'");
}

TEST(LinkSpheres, APushSetsTheWholeColourRolling) {
    const std::string blue = R"(<object type="link_sphere" color="blue" x="0" y="2"/>)";
    EXPECT_THAT(after({{"@8..", "8..#", "...."}, blue}, "r"), ElementsAre(".@.8", "..8#", "8..."));
    EXPECT_THAT(after({{"@8#", "8.."}}, "r"), ElementsAre("@8#", "8.."));
    EXPECT_THAT(after({{"@0.8..", "8....."}}, "r"), ElementsAre(".@0..8", "8....."));
}

TEST(Liquids, InWaterKegsFloatPlasmaIsLostAndTheRestNeedTwo) {
    EXPECT_EQ(pushed("@k~"), ".@.");
    EXPECT_THAT(after({{"@p~s2"}}, "rsl"), ElementsAre(".@~2."));
    EXPECT_THAT(after({{"@s~p2"}}, "rsl"), ElementsAre(".@~2."));
    for (const std::string box : {"0", "8", "/", "+", "y", "n"}) {
        EXPECT_EQ(pushed("@" + box + "~"), ".@~") << box;
        EXPECT_THAT(after({{"@" + box + "~s2"}}, "rsl"), ElementsAre(".@.2.")) << box;
    }
}

TEST(Liquids, LavaDestroysAllButSteel) {
    for (const std::string box : {"0", "8", "p", "/", "+", "y", "n"}) {
        EXPECT_THAT(after({{"@" + box + "^s2"}}, "rsl"), ElementsAre(".@^2.")) << box;
    }
}

TEST(StickyCubes, ArrivingNextToAnotherBothBecomeWall) {
    EXPECT_EQ(pushed("@y.y."), ".@##.");
    EXPECT_THAT(after({{"..y.", "@y..", "...y"}}, "r"), ElementsAre("..#.", ".@#.", "...y"));
    EXPECT_THAT(after({{"@.yy"}}, "r 99t"), ElementsAre(".@yy"));
}

TEST(StickyCubes, OneThatSetsOnARoundButtonLetsItUp) {
    EXPECT_EQ(pushed("@yoyR"), ".@##R");
}

TEST(Kegs, ArePushedSafelyUntilTheyMeetAnObstacle) {
    EXPECT_EQ(pushed("@k.#"), ".@k#");
    for (const char* row : {"@k#", "@ks.", "@k$", "@k"}) {
        const State state = played({{row}}, "r").world().state;
        EXPECT_EQ(state.outcome, Outcome::Lost) << row;
        EXPECT_EQ(state.moves, 1) << row;
    }
}

TEST(Kegs, ABlastTakesItsOwnAndTheFourAdjacentCellsAndChains) {
    EXPECT_THAT(after({{"....ws...", "@0..kkw$s", "...sws..."}}, "r"),
                ElementsAre(".........", ".@.....$s", "...s....."));
}

TEST(Kegs, ExplodeWhenHitBurntCrushedOrCarriedIntoAnObstacle) {
    for (const char* row : {"@s==k.", "@k==^.", "@k===#", "@k>>>#", "@k==!."}) {
        EXPECT_THAT(after({{row, "....w."}}, "r").back(), "......") << row;
    }
    EXPECT_THAT(after({{"@o..", "2kRw"}}, "r s r l s l"), ElementsAre("@o..", "2.R."));
}

} // namespace
} // namespace tumblewick
