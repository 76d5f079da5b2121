#include "rules/recording.hpp"
#include "support/wired.hpp"

namespace tumblewick {
namespace {

const std::string room = element("move_history", "minx='1' maxx='4' miny='0' maxy='1'");

TEST(MoveHistory, ItsLimitIsHowManyMovesAreRemembered) {
    const Sketch sketch{{"@....."}, element("move_history", "limit='2'")};
    EXPECT_THAT(after(sketch, "rrrr zzzz"), ElementsAre("..@..."));
    EXPECT_THAT(after(sketch, "rrrr zz r zz"), ElementsAre("..@..."));
    EXPECT_THAT(after(sketch, "rrrr x"), ElementsAre("@....."));
}

TEST(MoveHistory, ARestartThatReloadsCannotBeUndone) {
    EXPECT_THAT(after({{"@.."}, element("move_history", "restart_reloads='yes'")}, "rr x z"),
                ElementsAre("@.."));
}

TEST(MoveHistory, HooksShowButChangeNothing) {
    const Sketch sketch{{"@.."}, element("move_history", "on_undo='speak:Back to [event.value],win'")};
    const History history = played(sketch, "rr z");
    EXPECT_EQ(history.jumpReport().events.back().text, "Back to 1");
    EXPECT_THAT(history.said(), IsEmpty());
    EXPECT_TRUE(history.world().isPlaying());
}

TEST(PuzzleRoom, UndoPutsBackOnlyTheRoomAndTimeGoesOn) {
    const Sketch sketch{{"@.w~..", ".$...."}, room};
    const History history = played(sketch, "r d u r 30t z");
    EXPECT_THAT(pictureOf(history.world()), ElementsAre(".@w~..", "......"));
    EXPECT_EQ(history.world().state.tick, 104);
    EXPECT_EQ(played(sketch, recordedMoves(history)).world(), history.world());
}

TEST(PuzzleRoom, RestartGoesToTheEntranceAndCanBeUndone) {
    const Sketch sketch{{"@.c...", "......"}, room};
    EXPECT_THAT(after(sketch, "rr d x"), ElementsAre(".@c...", "......"));
    EXPECT_THAT(after(sketch, "rr d 30t x z"), ElementsAre("...c..", "..@..."));
    EXPECT_THAT(after(sketch, "rr ll x"), ElementsAre("@.c...", "......"));
}

TEST(PuzzleRoom, GoalsAreQuietWhenPutBackAndSpeakAgainWhenSolvedAgain) {
    const Sketch sketch{{".@c..E", "......"},
                        room + object("goal", {3, 0}, "on_uncover='speak:off' on_all_covered='speak:all'")};
    EXPECT_THAT(saidAfter(sketch, "r 30t z r"), ElementsAre("all", "all"));
}

TEST(PuzzleRoom, UndoWaitsWhileAMonsterFromOutsideIsInTheWay) {
    const auto withVisitor = [](const std::string& more) {
        return Sketch{{".@c...", "......"},
                      room + object("robot", {2, 0}, "id='r' absent='yes' disabled='yes'") +
                          element("timer_trigger", "delay_ms='900' on_activate='spawn:r' " + more)};
    };
    EXPECT_EQ(stateAfter(withVisitor("auto_start='no'"), "r l 99t z z").movers[1].cell.x, 2);
    EXPECT_EQ(stateAfter(withVisitor("auto_start='yes'"), "r l 99t z z").movers[1].cell.x, 3);
}

TEST(PuzzleRoom, UndoNeverPutsAHeroWhereNoneCanStand) {
    const Sketch sketch{{".@~...", "......"},
                        room + object("vanishing_platform", {2, 0}, "visible_ms='1000' hidden_ms='5000'")};
    const State state = stateAfter(sketch, "rr 100t z 5t");
    EXPECT_EQ(state.outcome, Outcome::Playing);
    EXPECT_EQ(state.movers[0].cell.x, 3);
}

} // namespace
} // namespace tumblewick
