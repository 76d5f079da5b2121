#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;

Outcome outcomeOf(const Sketch& sketch, std::string_view moves) {
    return played(sketch, moves).world().state.outcome;
}

TEST(Pushing, TheBoxKeepsItsPushersPace) {
    const World world = played({{"@w..."}}, "rr").world();
    EXPECT_THAT(pictureOf(world), ElementsAre("..@w."));
    EXPECT_EQ(world.state.tick, 48);
    EXPECT_EQ(world.state.moves, 2);
    EXPECT_EQ(world.state.pushes, 2);
    EXPECT_EQ(played({{".w."}, object("hero", {0, 0}, R"(speed="200")")}, "r").world().state.tick, 12);
}

TEST(Pushing, IsStoppedByBoxesItemsHeroesAndWalls) {
    for (const char* row :
         {"@ww.", "@sc.", "@cc.", "@w$", "@w%", "@wT", "@wE", "@w2", "@w#", "@w .", "@wR", "@w"}) {
        EXPECT_THAT(after({{row}}, "r"), ElementsAre(row));
    }
}

TEST(Pushing, GoesOverSignsGoalsAndWhereAnItemWas) {
    EXPECT_THAT(after({{"@w.g."}, object("sign", {2, 0})}, "3r"), ElementsAre("..?@w"));
    EXPECT_THAT(after({{"@w$", "..2"}}, "@moss ud 23t @pip r"), ElementsAre(".@w", "..2"));
}

TEST(Pushing, ABoxThatIsAlreadyMovingCannotBePushed) {
    EXPECT_THAT(after({{"...", "@w.", "..2"}}, "[@pip r @moss u]"), ElementsAre("...", ".@w", "..2"));
}

TEST(Water, WoodMakesFloorAtOnce) {
    EXPECT_THAT(after({{"@w~."}}, "r"), ElementsAre(".@.."));
    EXPECT_THAT(after({{"@w~."}}, "3r"), ElementsAre("...@"));
}

TEST(Water, SteelAndCratesNeedTwo) {
    EXPECT_THAT(after({{"@s~."}}, "rr"), ElementsAre(".@~."));
    for (const std::string second : {"s", "c", "w"}) {
        EXPECT_THAT(after({{"@s~" + second + "2"}}, "rsl"), ElementsAre(".@.2.")) << second;
    }
}

TEST(Lava, BurnsWoodAndTakesTwoOfSteel) {
    EXPECT_THAT(after({{"@w^w2"}}, "rsl"), ElementsAre(".@^2."));
    EXPECT_THAT(after({{"@s^w2"}}, "rsl"), ElementsAre(".@^2."));
    EXPECT_THAT(after({{"@w^s2"}}, "rsl"), ElementsAre(".@^2."));
    EXPECT_THAT(after({{"@s^c2"}}, "rsl"), ElementsAre(".@.2."));
}

TEST(Lava, BurningIsReportedForDrawing) {
    History history = played({{"@w^"}}, "r22t!");
    const std::vector<Event> events = history.advance().events;
    ASSERT_EQ(events.size(), 1);
    EXPECT_EQ(events[0].kind, EventKind::Burn);
    EXPECT_EQ(events[0].piece->type->type, "wood_box");
    EXPECT_EQ(events[0].cell, (Cell{2, 0}));
}

TEST(Crates, OneThatPushesARowShovesTheCratesBehindIt) {
    const std::string shunter = object("crate", {1, 0}, R"(pushes_row="true")");
    EXPECT_THAT(after({{"@.cc.#"}, shunter}, "rr"), ElementsAre(".@ccc#"));
    EXPECT_EQ(played({{"@.cc.#"}, shunter}, "rr").world().state.pushes, 1);
    EXPECT_THAT(after({{"@.c~."}, shunter}, "rrrr"), ElementsAre("....@"));
    EXPECT_THAT(after({{"@.cw."}, shunter}, "r"), ElementsAre("@ccw."));
    EXPECT_THAT(after({{"@.c.."}, shunter + object("crate", {3, 0}, R"(speed="0")")}, "r"),
                ElementsAre("@ccc."));
}

TEST(Crates, OnlyTheCrateThatIsTouchedDecidesAboutTheRow) {
    EXPECT_THAT(after({{"@c.."}, object("crate", {2, 0}, R"(pushes_row="true")")}, "r"), ElementsAre("@cc."));
}

TEST(Crates, SpeedSetsThePaceOfThePush) {
    EXPECT_THAT(after({{"@.."}, object("crate", {1, 0}, R"(speed="0")")}, "r"), ElementsAre("@c."));
    const World slow = played({{"@.."}, object("crate", {1, 0}, R"(speed="50")")}, "r").world();
    EXPECT_THAT(pictureOf(slow), ElementsAre(".@c"));
    EXPECT_EQ(slow.state.tick, 48);
}

TEST(Goals, AreCoveredOnlyWhileACrateRests) {
    EXPECT_EQ(played({{"@cg.g"}}, "r22t!").world().index.goalsCovered, 0);
    EXPECT_EQ(played({{"@cg.g"}}, "r").world().index.goalsCovered, 1);
    EXPECT_EQ(played({{"@cg.g"}}, "rr!").world().index.goalsCovered, 0);
    EXPECT_EQ(played({{"@wg"}}, "r").world().index.goalsCovered, 0);
}

TEST(Goals, AcceptOnlyTheKindsThatTheyName) {
    const auto outcomeWith = [](const std::string& kind, const std::string& accepts) {
        return outcomeOf({{"@.."},
                          object("crate", {1, 0}, "kind='" + kind + "'") +
                              object("goal", {2, 0}, "accepts='" + accepts + "'")},
                         "r");
    };
    EXPECT_EQ(outcomeWith("Red", ""), Outcome::Won);
    EXPECT_EQ(outcomeWith("blue", "Red, Blue"), Outcome::Won);
    EXPECT_EQ(outcomeWith("green", "Red, Blue"), Outcome::Playing);
    EXPECT_EQ(outcomeWith("", "red"), Outcome::Playing);
}

TEST(Goals, WinOnlyWhereThereIsNoExit) {
    EXPECT_EQ(outcomeOf({{"@cg#*c"}}, "r"), Outcome::Won);
    EXPECT_EQ(outcomeOf({{"E@cg"}}, "r"), Outcome::Playing);
    EXPECT_EQ(outcomeOf({{"E@cg"}}, "l"), Outcome::Won);
}

TEST(Goals, ALevelThatStartsSolvedNeedsAPushToWin) {
    const Sketch solved{{"@*..", "...."}};
    EXPECT_EQ(outcomeOf(solved, "du"), Outcome::Playing);
    EXPECT_EQ(outcomeOf(solved, "r"), Outcome::Playing);
    EXPECT_EQ(outcomeOf(solved, "rdrrul"), Outcome::Won);
}

TEST(Goals, ACrateThatStartsOnOneCoversItSilently) {
    TickReport report;
    EXPECT_EQ(startWorld(stageOf({{"@*"}}), 0, report).index.goalsCovered, 1);
    EXPECT_TRUE(report.events.empty());
}

} // namespace
} // namespace tumblewick
