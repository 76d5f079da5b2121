#include "support/scratch_folder.hpp"
#include "support/sketch.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;

/// The tick on which the level is lost, or 0 if it is not.
std::int64_t deathTick(const Sketch& sketch, std::string_view moves) {
    const State state = played(sketch, moves).world().state;
    return state.outcome == Outcome::Lost ? state.tick : 0;
}

/// A level of one row, which starts with a cannon, once the first shot is over.
std::string shotAt(const std::string& row) {
    const std::vector<std::string> picture = after({{row, "@"}}, "350t");
    return picture.front();
}

TEST(TimedHazards, AreDeadlyForTheLastBeatOfACycleThatStartsWithTheLevel) {
    EXPECT_EQ(deathTick({{"@Z."}}, "r 999t"), 60 + 1);
    EXPECT_EQ(deathTick({{"@M."}}, "r 999t"), (2 * 72) + 1);
    // A step is in the cell ahead on its twelfth tick.
    EXPECT_EQ(deathTick({{"@Z."}}, "108t rr"), 120);
    EXPECT_EQ(deathTick({{"@Z."}}, "109t rr"), 0);
    EXPECT_EQ(deathTick({{"@M."}}, "204t rr"), 216);
    EXPECT_EQ(deathTick({{"@M."}}, "205t rr"), 0);
}

TEST(TimedHazards, AHigherRateLengthensOnlyTheSafePart) {
    const auto firstStrike = [](const std::string& type, int rate) {
        const std::string text =
            replaced(xmlOf({{"@Z"}}), "\"electro\"", fmt::format(R"("{}" rate="{}")", type, rate));
        Problems problems("a.xml");
        History history(makeStage(parseLevel(text, "a.xml"), problems), 0);
        playOn(history, "r 999t");
        return history.world().state.tick;
    };
    EXPECT_EQ(firstStrike("electro", 4), (4 * 60) + 1);
    EXPECT_EQ(firstStrike("spikes", 4), (5 * 72) + 1);
}

TEST(TimedHazards, DestroyEveryKindOfBox) {
    for (const std::string box : {"w", "s", "c", "0", "/", "p", "+", "y"}) {
        EXPECT_THAT(after({{"@" + box + "Z#"}}, "r 60t"), ElementsAre(".@Z#")) << box;
        EXPECT_THAT(after({{"@" + box + "M#"}}, "r 144t"), ElementsAre(".@M#")) << box;
    }
}

TEST(Cannons, FireAtTheEndOfEachCycleAndFireballsTake12TicksACell) {
    EXPECT_THAT(after({{"C....", "@...."}}, "239t"), ElementsAre("C....", "@...."));
    EXPECT_THAT(after({{"C....", "@...."}}, "276t"), ElementsAre("C..f.", "@...."));
    EXPECT_THAT(after({{"C....", "@...."}}, "516t"), ElementsAre("C..f.", "@...."));
    EXPECT_EQ(deathTick({{"C..@"}}, "999t"), 240 + (2 * 12) + 6);
}

TEST(Fireballs, CrossVoidLiquidsAndOpenGatesAndEndOnTheFirstThingTheyDestroy) {
    EXPECT_EQ(shotAt("C ~^GFww"), "C ~^'F.w");
}

TEST(Fireballs, AreBlockedByWallsClosedGatesItemsAndBoxesThatDoNotBurn) {
    for (const std::string blocker : {"#", "D", "X", "R", "$", "%", "T", "E", "s", "c", "0", "p", "y"}) {
        EXPECT_EQ(shotAt("C." + blocker + "w"), "C." + blocker + "w");
    }
}

TEST(Fireballs, SetOffKegs) {
    EXPECT_EQ(shotAt("C.kss"), "C...s");
}

TEST(Fireballs, TouchAHeroWhoSwapsCellsWithThem) {
    for (int wait = 235; wait < 270; ++wait) {
        EXPECT_NE(deathTick({{"C...@"}}, fmt::format("{}t 3l 99t", wait)), 0) << wait;
    }
}

TEST(Reflectors, TurnFireballsByTheirSlantFromEitherSide) {
    EXPECT_THAT(after({{"..w@", "C./.", "..w."}}, "300t"), ElementsAre("...@", "C./.", "..w."));
    EXPECT_THAT(after({{"..w@", "C.\\.", "..w."}}, "300t"), ElementsAre("..w@", "C.\\.", "...."));
    EXPECT_THAT(after({{".Y@", "w/w"}}, "300t"), ElementsAre(".Y@", "./w"));
    EXPECT_THAT(after({{".Y@", "w\\w"}}, "300t"), ElementsAre(".Y@", "w\\."));
}

TEST(Prisms, SplitAFireballThreeWaysAndBreakIfBrittle) {
    EXPECT_THAT(after({{"..w@", "C.+w", "..w."}}, "300t"), ElementsAre("...@", "C.+.", "...."));
    const std::string brittle = R"(<object type="prism" brittle="true" x="2" y="1"/>)";
    EXPECT_THAT(after({{"..w@", "C..w", "..w."}, brittle}, "300t"), ElementsAre("...@", "C...", "...."));
}

TEST(Prisms, ALoopOfThemStaysBounded) {
    const World world = played({{"C++#@", "#++##"}}, "5000t").world();
    EXPECT_THAT(world.state.fireballs.size(), testing::AllOf(testing::Gt(0), testing::Le(4 * 4)));
}

TEST(PushCannons, CanBePushedAndFireOnlyAtRest) {
    EXPECT_THAT(after({{"@.", "n.", ".w"}}, "d 300t"), ElementsAre("..", "@.", "n."));
    EXPECT_THAT(after({{"@.", "n.", ".w"}}, "230t d 100t"), ElementsAre("..", "@.", "nw"));
}

TEST(Torches, AreDeadlyToTouchAndPutOutByABox) {
    EXPECT_EQ(deathTick({{"@!"}}, "r"), 12);
    EXPECT_THAT(after({{"@s!."}}, "rr"), ElementsAre("..@s"));
    EXPECT_THAT(after({{"@w!."}}, "rr"), ElementsAre("..@."));
}

} // namespace
} // namespace tumblewick
