#include "support/scratch_folder.hpp"
#include "support/sketch.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

namespace tumblewick {
namespace {

using testing::ElementsAre;

/// The first monster's steps over these ticks, as u, d, l and r.
std::string walkOf(const Sketch& sketch, int ticks) {
    History history = played(sketch, "!");
    const Piece* monster = history.world().stage->movers[history.world().stage->monsters.at(0)].piece;
    std::string steps;
    for (int tick = 0; tick < ticks; ++tick) {
        for (const Event& event : history.advance().events) {
            if (event.kind == EventKind::Step && event.piece == monster) {
                steps += letterOf(stepToward(event.direction));
            }
        }
    }
    return steps;
}

/// The columns that the first monster visits in a long while.
std::set<int> rangeOf(const std::string& row) {
    History history = played({{row, "", "  @"}}, "!");
    const std::int32_t monster = history.world().stage->monsters.at(0);
    std::set<int> columns;
    for (int tick = 0; tick < 8000; ++tick) {
        history.advance();
        columns.insert(history.world().state.movers[monster].nearestCell().x);
    }
    return columns;
}

TEST(Monsters, EachHasItsOwnPace) {
    for (const auto& [type, pace] : std::vector<std::pair<char, int>>{
             {'r', 16}, {'i', 16}, {'z', 24}, {'K', 36}, {'h', 48}, {'u', 48}, {'m', 48}, {'H', 48}}) {
        const Sketch sketch{{type + std::string(8, '.'), "", "         @"}};
        EXPECT_EQ(walkOf(sketch, 3 * pace).size(), 3) << type;
        EXPECT_EQ(walkOf(sketch, (3 * pace) + 1).size(), 4) << type;
    }
}

TEST(Monsters, KillFromHalfwayAndNoHeroSlipsPast) {
    EXPECT_EQ(stateAfter({{"r.@"}}, "99t").tick, 16 + 8);
    EXPECT_EQ(stateAfter({{"r.@"}}, "99t").movers[0].presence, Presence::Caught);
    for (int wait = 0; wait < 48; ++wait) {
        EXPECT_EQ(stateAfter({{"Er.......@"}}, fmt::format("{}t 9l", wait)).outcome, Outcome::Lost) << wait;
    }
}

TEST(Monsters, DoNotKeepAReplayFromSettling) {
    EXPECT_EQ(stateAfter({{"@.#r."}}, "r").tick, 24);
}

TEST(Monsters, ThatWalkArePennedByBoxesItemsAndSpecialTiles) {
    for (const char fence : std::string_view("#DX ~^Rws$%TE=>-PUC")) {
        EXPECT_THAT(rangeOf(std::string("h.") + fence + "."), ElementsAre(0, 1)) << fence;
    }
    EXPECT_THAT(rangeOf("hFG."), ElementsAre(0, 1, 2, 3));
}

TEST(Monsters, StopAPushedBox) {
    EXPECT_THAT(after({{"@wm#"}}, "r"), ElementsAre("@wm#"));
    EXPECT_THAT(after({{"@pH#"}}, "r"), ElementsAre("@pH#"));
}

TEST(Monsters, PressButtonsExceptSaucersAndGhosts) {
    for (const char type : std::string_view("hrzKmuH")) {
        const std::string row = type + std::string("q#R");
        EXPECT_EQ(after({{row, "", "    @"}}, "99t").front().at(3), isOneOf(type, "uH") ? 'R' : '\'') << type;
    }
}

TEST(Monsters, AreDestroyedByFireBlastsMovingBoxesAndHazardsFor250Points) {
    const std::vector<std::pair<Sketch, std::string>> cases{
        {{{"Cm", "", " @"}}, "300t"}, {{{"@0.m"}, ""}, "r"}, {{{"@#km"}}, "t"},
        {{{"mM#@"}}, "200t"},         {{{"mZ#@"}}, "99t"},   {{{"r!#@"}}, "99t"}};
    for (const auto& [sketch, moves] : cases) {
        const State state = stateAfter(sketch, moves);
        EXPECT_FALSE(state.movers.back().isInPlay()) << sketch.rows[0];
        EXPECT_EQ(state.score, 250) << sketch.rows[0];
    }
}

TEST(Monsters, AreHitByAFireballThatIsLeavingTheCellWhichTheyEnter) {
    // The shot is in column 2 from tick 258 to 269. After 16 steps the robot enters that cell on tick 264.
    std::vector<std::string> rows(18, "  .");
    rows[0] = "C... ";
    rows[17] = "@ .";
    EXPECT_FALSE(
        stateAfter({rows, object("robot", {2, 17}, "dir='north'")}, "264t").movers.back().isInPlay());
}

TEST(Monsters, SetOffAKegByPassingIt) {
    EXPECT_THAT(after({{"r....", "##k##", "##w#@"}}, "99t"), ElementsAre(".....", "##.##", "##.#@"));
}

TEST(Hoppers, JumpAtRandomButTheSameForTheSameLevelSeed) {
    Sketch sketch{{"...#@", ".h.##", "...##"}};
    const std::string walk = walkOf(sketch, 2000);
    EXPECT_EQ(std::set(walk.begin(), walk.end()).size(), 4);
    EXPECT_EQ(walkOf(sketch, 2000), walk);
    sketch.settings = "seed='2'";
    EXPECT_NE(walkOf(sketch, 2000), walk);
}

TEST(Robots, TurnToTheirSideElseTheOtherElseBack) {
    const std::vector<std::string> junction{"#.#@", "..##", "#.##"};
    EXPECT_EQ(walkOf({junction, object("robot", {0, 1}, "dir='east' turn='right'")}, 5 * 16), "rduud");
    EXPECT_EQ(walkOf({junction, object("robot", {0, 1}, "dir='east' turn='left'")}, 2 * 16), "ru");
    EXPECT_EQ(walkOf({{"#.#@", "r.##"}}, 2 * 16), "ru");
}

TEST(Robots, BounceOffBoxesAndEachOtherButDriveIntoLiquids) {
    EXPECT_EQ(walkOf({{"r.w.@"}}, 3 * 16), "rlr");
    EXPECT_EQ(walkOf({{"r...#@"}, object("robot", {3, 0}, "dir='west'")}, 2 * 16), "rl");
    EXPECT_THAT(after({{"r.~@"}}, "99t"), ElementsAre("..~@"));
    EXPECT_THAT(after({{"z^@"}}, "99t"), ElementsAre(".^@"));
}

TEST(Bombers, FollowTheWallOnTheirSide) {
    const std::vector<std::string> pillar{".....#@", ".....##", "..#..##", ".....##", ".....##"};
    EXPECT_EQ(walkOf({pillar, object("bomber", {2, 1}, "dir='east' turn='right'")}, 9 * 36), "rddlluurr");
    EXPECT_EQ(walkOf({pillar, object("bomber", {2, 1}, "dir='west' turn='left'")}, 9 * 36), "lddrruull");
    EXPECT_EQ(walkOf({pillar, object("bomber", {1, 0}, "dir='west' turn='right'")}, 6 * 36), "lddddr");
}

TEST(Bombers, ExplodeWhenStuckBesideAHeroOrKilled) {
    EXPECT_THAT(after({{"sKs.@"}}, "t"), ElementsAre("....@"));
    EXPECT_EQ(stateAfter({{"K....", "##@##"}}, "99t").movers[0].presence, Presence::Blasted);
    EXPECT_THAT(after({{"K.!s@"}}, "99t"), ElementsAre("....@"));
}

TEST(Saucers, FloatOverLiquidsIceAndElectricFloorsButNotSpikes) {
    EXPECT_EQ(walkOf({{"u~^=ZZZ. ", "", "         @"}}, 8 * 48), "rrrrrrrl");
    EXPECT_THAT(after({{"uMMM", "", "     @"}}, "200t").front(), ".MMM  ");
}

TEST(Saucers, ShootAtAHeroWhoLinesUpAtMostOnceIn30Ticks) {
    EXPECT_EQ(stateAfter({{"u..", "  ~", "  @"}}, "200t").tick, (2 * 48) + 12 + 6);
    EXPECT_THAT(after({{"u www@"}}, "60t"), ElementsAre("u ..w@"));
}

TEST(Chompers, CloseTheLargerGapFirstAndNeverGoRound) {
    EXPECT_EQ(walkOf({{"m...", "....", "...@"}}, 4 * 48), "rrdr");
    EXPECT_EQ(walkOf({{"....", "m#.@", "...."}}, 500), "");
    EXPECT_EQ(walkOf({{"m#..", "...@"}}, 2 * 48), "dr");
}

TEST(Chompers, HuntTheirOwnHeroAndAnotherOnceThatOneIsGone) {
    const Sketch sketch{{"@#.....#2E"}, object("chomper", {4, 0}, "hunts='moss'")};
    EXPECT_THAT(after(sketch, "300t"), ElementsAre("@#....m#2E"));
    EXPECT_THAT(after(sketch, "sr 400t"), ElementsAre("@#m....#.E"));
}

TEST(Ghosts, PassThroughObjectsAndGatesButAreHeldByWallsLiquidsVoidAndPlasma) {
    EXPECT_THAT(rangeOf("HsR$MZ!."), ElementsAre(0, 1, 2, 3, 4, 5, 6, 7));
    for (const char fence : std::string_view("#~^ p")) {
        EXPECT_THAT(rangeOf(std::string("H.") + fence + "."), ElementsAre(0, 1)) << fence;
    }
}

TEST(Ghosts, AreDestroyedOnlyByAPlasmaBoxInMotion) {
    EXPECT_TRUE(stateAfter({{"CH#", "", "  @"}}, "600t").movers.back().isInPlay());
    EXPECT_TRUE(stateAfter({{"@#kH"}}, "t").movers.back().isInPlay());
    EXPECT_TRUE(stateAfter({{"@s====H"}}, "r").movers.back().isInPlay());
    EXPECT_FALSE(stateAfter({{"@p====H"}}, "r").movers.back().isInPlay());
}

TEST(Spirits, FloatKillAndCollectCoinsButNoOtherItem) {
    EXPECT_THAT(rangeOf("i~^=$.%."), ElementsAre(0, 1, 2, 3, 4, 5));
    EXPECT_THAT(after({{"i$#G@"}}, "8t"), ElementsAre(".i#'@"));
    EXPECT_EQ(stateAfter({{"i~@"}}, "99t").outcome, Outcome::Lost);
}

TEST(Shadows, StepTheOppositeWayWheneverTheirOwnHeroSteps) {
    EXPECT_THAT(after({{"@..#..d", "...#...", "2..#..."}}, "rrd sr 99t"),
                ElementsAre("...#d..", "..@#...", ".2.#..."));
    EXPECT_THAT(after({{"@#.d."}}, "r 99t"), ElementsAre("@#.d."));
    EXPECT_THAT(after({{"@==.#....d"}}, "r 99t"), ElementsAre(".==@#...d."));
}

TEST(Shadows, PushOneBoxAndAreDeadly) {
    EXPECT_THAT(after({{"@..#~.wd"}}, "rr"), ElementsAre("..@#.d.."));
    EXPECT_THAT(after({{"@.#.wwd"}}, "r"), ElementsAre(".@#.wwd"));
    EXPECT_EQ(stateAfter({{"@.d"}}, "r").outcome, Outcome::Lost);
    EXPECT_EQ(stateAfter({{"@..d"}}, "rr").outcome, Outcome::Lost);
}

TEST(Shadows, ShootOnlyWithFire) {
    EXPECT_EQ(stateAfter({{"@ ."}, object("shadow", {2, 0})}, "99t").outcome, Outcome::Playing);
    EXPECT_EQ(stateAfter({{"@ ."}, object("shadow", {2, 0}, "fire='yes'")}, "99t").outcome, Outcome::Lost);
}

TEST(Patrollers, WalkTheirRouteToAndFroAndWaitWhenBlocked) {
    EXPECT_EQ(walkOf({{"...#@", "...##"}, object("patroller", {0, 0}, "route='0,0 2,0 2,1'")}, 8 * 48),
              "rrdullrr");
    EXPECT_EQ(walkOf({{"..w.#@"}, object("patroller", {0, 0}, "route='0,0 3,0'")}, 500), "r");
}

TEST(Patrollers, ABadRouteIsRefusedWithItsLine) {
    for (const char* route : {"route='0,0 1'", "route='0,0 9,0'", "route='a,b'"}) {
        EXPECT_THAT(errorOf([&] { stageOf({{"@."}, object("patroller", {1, 0}, route)}); }),
                    testing::HasSubstr("sketch.xml:5: error: route is"));
    }
}

} // namespace
} // namespace tumblewick
