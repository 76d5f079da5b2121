#include "support/wired.hpp"

namespace tumblewick {
namespace {

int heroX(const Sketch& sketch, std::string_view moves) {
    return stateAfter(sketch, moves).movers[0].cell.x;
}

Sketch withDoor(const std::string& row, const std::string& door, const std::string& actions = "") {
    return {{row}, object("door", {2, 0}, "id='d' " + door) + buttonThat(actions)};
}

TEST(Doors, AnAutomaticOneOpensForAStepAndShutsBehindIt) {
    EXPECT_EQ(read(played(withDoor("@...", ""), "rr"), "d.open d.is_moving"), "true true");
    EXPECT_EQ(read(played(withDoor("@...", ""), "rrr 60t"), "d.open d.is_moving"), "false false");
    EXPECT_EQ(heroX(withDoor("@w...", ""), "rr"), 2);
    EXPECT_EQ(heroX(withDoor("@...", "locked='yes'"), "rrer"), 1);
}

TEST(Doors, AnyOtherNeedsUseAndToggleOpensEvenALockedOne) {
    EXPECT_EQ(heroX(withDoor("@...", "automatic='no'"), "rr"), 1);
    EXPECT_EQ(heroX(withDoor("@...", "automatic='no'"), "rerr"), 3);
    EXPECT_EQ(heroX(withDoor("@...", "locked='yes'", "toggle:d"), "errr"), 3);
    EXPECT_EQ(heroX(withDoor("@...", "", "toggle:d,lock:d"), "errr"), 1);
}

TEST(Doors, AShutOneStopsMonstersAndFire) {
    EXPECT_EQ(stateAfter(withDoor("@...m", ""), "500t").outcome, Outcome::Playing);
    EXPECT_EQ(stateAfter(withDoor("@...m", "", "toggle:d"), "e 500t").outcome, Outcome::Lost);
    EXPECT_EQ(stateAfter({{"C..@"}, object("door", {2, 0})}, "900t").outcome, Outcome::Playing);
}

TEST(Doors, AGateThatShutsRoundAHeroLetsThatHeroOut) {
    const Sketch sketch{
        {"@...."}, element("gate", "id='g' minx='1' maxx='3' miny='0' maxy='0'") + buttonThat("lock:g:300")};
    EXPECT_EQ(heroX(sketch, "e r 50t rrr l"), 4);
}

TEST(Lifts, OneRunsToAndFroWithWhatStandsOnIt) {
    const Sketch sketch{{"@.:"}, object("lift", {1, 0}, "id='l' maxz='2' speed='500' wait_ms='1000'")};
    EXPECT_EQ(read(played(sketch, "r 49t"), "l.current_z l.direction l.waiting l.player_on"),
              "1 up false true");
    EXPECT_EQ(heroX(sketch, "r 49t r"), 1);
    EXPECT_EQ(heroX(sketch, "r 99t r"), 2);
    EXPECT_EQ(read(played(sketch, "100t"), "l.current_z l.direction l.waiting"), "2 down true");
    EXPECT_EQ(read(played(sketch, "300t"), "l.current_z"), "0");
}

TEST(Lifts, OneThatIsNotAutomaticMakesOneTripAndADisabledOneNone) {
    const auto lift = [](const std::string& more) {
        return Sketch{{"@w"}, object("lift", {1, 0}, "id='l' maxz='2' " + more) + buttonThat("activate:l")};
    };
    EXPECT_EQ(read(played(lift("automatic='no'"), "500t e 900t"), "l.current_z l.waiting"), "2 true");
    EXPECT_EQ(read(played(lift("disabled='yes'"), "e 90t"), "l.current_z"), "0");
}

TEST(Platforms, OneIsFloorUntilItGoesAndThenTheTileBeneathActs) {
    const std::string platform = object("vanishing_platform", {1, 0}, "visible_ms='1000' hidden_ms='500'");
    EXPECT_EQ(stateAfter({{"@ ."}, platform}, "r 99t").movers[0].presence, Presence::Fell);
    EXPECT_EQ(stateAfter({{"@ ."}, platform}, "r 94t r").outcome, Outcome::Playing);
    EXPECT_EQ(heroX({{"@~."}, platform}, "100t r"), 0);
    EXPECT_EQ(heroX({{"@~."}, platform}, "150t rr"), 2);
    EXPECT_EQ(stateAfter({{"@~."}, platform + object("wood_box", {1, 0})}, "100t").movers[1].presence,
              Presence::Bridge);
}

TEST(Travel, WithinALevelItDoesNotBounceBack) {
    const Sketch sketch{{"@.#.."},
                        object("travelpoint", {1, 0}, "dest_x='3' dest_y='0' dest_text='Whoosh'") +
                            object("travelpoint", {3, 0}, "dest_x='1' dest_y='0'")};
    EXPECT_EQ(heroX(sketch, "r 100t"), 3);
    EXPECT_EQ(heroX(sketch, "re"), 1);
    EXPECT_THAT(saidAfter(sketch, "r"), ElementsAre("Whoosh"));
}

TEST(Travel, ToAnotherLevelIsAWinAndAReturnFindsTheLevelAsItWasLeft) {
    const Sketch sketch{{"@...", "...."},
                        object("map_item", {1, 0}, "item_name='gem' auto_pickup='yes'") +
                            object("lever", {1, 0}, "id='l'") +
                            object("travelpoint", {2, 0}, "dest_map='attic' dest_x='4' dest_y='5'"),
                        "time='100'"};
    const World left = played(sketch, "rer").world();
    const Departure departure = *departureOf(left);
    EXPECT_EQ(departure.map, "attic");
    EXPECT_EQ(departure.arrival.start, (Cell{4, 5}));
    EXPECT_EQ(departure.arrival.inventory, (Inventory{{"gem", 1}}));

    History back(left, {Cell{3, 1}, {{"key", 2}}});
    playOn(back, "l l x z z z z");
    EXPECT_EQ(back.world().state.movers[0].cell, (Cell{3, 1}));
    EXPECT_EQ(back.world().state.inventory, (Inventory{{"key", 2}}));
    EXPECT_EQ(back.world().state.score, 0);
    EXPECT_EQ(read(back, "l.state"), "true");
}

TEST(Travel, AReturnCostsNoPointsWhenTheClockIsStopped) {
    const Sketch sketch{{"@.."}, object("travelpoint", {1, 0}, "dest_map='attic'"), "time='100'"};
    Problems problems("sketch.xml");
    History history(makeStage(parseLevel(xmlOf(sketch), problems.file()), problems, Timekeeping::Stopped), 0);
    playOn(history, "r");
    ASSERT_TRUE(departureOf(history.world()).has_value());
    EXPECT_EQ(History(history.world(), Arrival()).world().state.score, 0);
}

} // namespace
} // namespace tumblewick
