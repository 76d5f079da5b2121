#include "driven_session.hpp"
#include "play/playback.hpp"
#include "rules/recording.hpp"
#include "rules/snapshot.hpp"
#include "support/random_levels.hpp"
#include "support/seeded.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;

class SessionTest : public testing::Test, protected DrivenSession {
protected:
    SessionTest()
        : DrivenSession(played({.rows = {"@.......", ".oR....E"}, .settings = R"(time="60")"}, "")) {}

    std::int64_t tick() const { return world().state.tick; }
    std::int64_t moves() const { return world().state.moves; }
};

TEST_F(SessionTest, TheWorldWaitsAtTheStartUntilAnInputOrTheWaitKey) {
    pass(100);
    EXPECT_EQ(tick(), 0);
    tap(Control::Wait);
    pass(100);
    EXPECT_EQ(tick(), 100);
    EXPECT_EQ(moves(), 0);
}

TEST_F(SessionTest, TheWorldWaitsAfterUndoRestartAndLosingFocus) {
    press(Control::Right);
    pass(30);
    interrupt();
    pass(100);
    EXPECT_EQ(tick(), 30);
    tap(Control::Undo);
    pass(100);
    EXPECT_EQ(tick(), 24);
    tap(Control::Restart);
    pass(100);
    EXPECT_EQ(tick(), 0);
    tap(Control::Undo);
    EXPECT_EQ(tick(), 24);
}

TEST_F(SessionTest, APressStartsAStepOnTheNextTickAndTapsDuringItAreKept) {
    tap(Control::Right);
    pass(1);
    EXPECT_EQ(moves(), 1);
    tap(Control::Down);
    tap(Control::Left);
    pass(71);
    EXPECT_EQ(recordedMoves(history()), "rdl");
}

TEST_F(SessionTest, AHeldKeyWalksOnAndBumpsOnlyOnce) {
    press(Control::Right);
    pass(3 * 24);
    press(Control::Up);
    pass(50);
    release(Control::Up);
    pass(24);
    EXPECT_EQ(recordedMoves(history()), "3ru49tr");
}

TEST_F(SessionTest, HoldingUndoRepeatsAndRedoComesBack) {
    press(Control::Right);
    pass(6 * 24);
    press(Control::Undo);
    pass(20);
    EXPECT_EQ(moves(), 5);
    pass(200);
    EXPECT_EQ(tick(), 0);
    release(Control::Undo);
    press(Control::Redo);
    pass(200);
    EXPECT_EQ(tick(), 6 * 24);
}

TEST_F(SessionTest, UndoWorksAfterDyingAndIsDrawnAsAJump) {
    for (const Control step : {Control::Down, Control::Right, Control::Right}) {
        tap(step);
    }
    pass(200);
    EXPECT_EQ(frame().current.outcome, Outcome::Lost);
    tap(Control::Undo);
    pass(1);
    EXPECT_EQ(frame().jump, Jump::Undo);
    EXPECT_EQ(frame().current.outcome, Outcome::Playing);
    pass(1);
    EXPECT_EQ(frame().jump, Jump::None);
}

TEST_F(SessionTest, FramesFallBetweenTicksAndAStallIsNotCaughtUp) {
    tap(Control::Right);
    update(0.035);
    EXPECT_EQ(frame().previous.tick, 2);
    EXPECT_EQ(frame().current.tick, 3);
    EXPECT_NEAR(frame().blend, 0.5, 0.001);
    update(30);
    EXPECT_EQ(tick(), 28);
}

TEST_F(SessionTest, HoldingRewindRunsTimeBackwardsAndCutsTheRecordingThere) {
    press(Control::Right);
    pass(72);
    press(Control::Rewind);
    update(0.125);
    EXPECT_EQ(frame().jump, Jump::Rewind);
    EXPECT_TRUE(world() ==
                played({.rows = {"@.......", ".oR....E"}, .settings = R"(time="60")"}, "rr22t!").world());
    release(Control::Rewind);
    pass(100);
    EXPECT_EQ(tick(), 47);
    tap(Control::Left);
    pass(25);
    EXPECT_EQ(recordedMoves(history()), "rrl");
}

TEST_F(SessionTest, RewindComesBackFromADeathAndStopsAtARestart) {
    tap(Control::Right);
    pass(30);
    tap(Control::Restart);
    for (const Control step : {Control::Down, Control::Right, Control::Right}) {
        tap(step);
    }
    pass(200);
    press(Control::Rewind);
    pass(1);
    EXPECT_TRUE(world().isPlaying());
    pass(500);
    EXPECT_EQ(tick(), 0);
    tap(Control::Undo);
    EXPECT_EQ(tick(), 30);
}

TEST_F(SessionTest, InStepModeTimePassesOnlyWhileTheHeroMovesOrWaits) {
    setStepMode(true);
    tap(Control::Right);
    update(0.2);
    update(0.2);
    EXPECT_EQ(tick(), 24);
    EXPECT_TRUE(isWaiting());
    EXPECT_EQ(frame().blend, 1);
    tap(Control::Wait);
    pass(100);
    EXPECT_EQ(tick(), 48);
    press(Control::Wait);
    pass(100);
    EXPECT_EQ(tick(), 148);
}

TEST(SessionLoading, TheWorldWaitsAfterALoad) {
    Session session(played({{"@.."}}, "r5t!"));
    session.update(0.2);
    EXPECT_EQ(session.world().state.tick, 6);
}

TEST(SessionProperty, RandomLiveInputReplaysFromItsRecordingToTheSameHash) {
    checkOnSeeds([](Random& random) {
        const Sketch sketch = randomSketch(random);
        Session session(played(sketch, ""));
        session.setStepMode(random.below(3) == 0);
        for (int frames = random.below(400); frames > 0; --frames) {
            const auto control = static_cast<Control>(random.below(random.below(3) == 0 ? 13 : 4));
            const int chance = random.below(10);
            if (chance < 2) {
                session.press(control);
            } else if (chance < 6) {
                session.release(control);
            }
            session.update(random.below(80) / 1000.0);
        }
        RC_ASSERT(hashOf(played(sketch, recordedMoves(session.history())).world()) ==
                  hashOf(session.world()));
    });
}

TEST(Playback, ShowsASolutionInRealTimeAndCanStartAgain) {
    Playback playback(stageOf({{"@.E"}}), {.moves = "r 40t r"});
    std::vector<Outcome> outcomes;
    for (int round = 0; round < 2; ++round) {
        for (int frame = 0; frame < 3; ++frame) {
            playback.update(0.25);
            outcomes.push_back(playback.frame().current.outcome);
        }
        EXPECT_TRUE(playback.isOver());
        playback.startAgain();
    }
    const Outcome on = Outcome::Playing;
    EXPECT_THAT(outcomes, ElementsAre(on, on, Outcome::Won, on, on, Outcome::Won));
}

TEST(Playback, WindsToAnyTickAndByWholeMoves) {
    const Sketch sketch{{"@...E"}};
    Playback playback(stageOf(sketch), {"r u 30t 3r"});
    playback.stepForward();
    EXPECT_EQ(playback.tick(), 55);
    playback.seek(90);
    EXPECT_EQ(playback.frame().current.moves, 3);
    playback.stepBack();
    EXPECT_EQ(playback.tick(), 79);
    playback.seek(9999);
    EXPECT_EQ(playback.frame().current.outcome, Outcome::Won);
}

} // namespace
} // namespace tumblewick
