#include "play/hints.hpp"
#include "support/wired.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

using Phase = Hints::Phase;

const Sketch ford{{"......##", ".@w...~E", "......##"}};

/// A session and its hints, which are limited by states and not by time.
struct Player {
    explicit Player(const Sketch& sketch, std::string_view moves = "", std::int64_t states = 1'000'000)
        : session(played(sketch, moves)), hints(session, {1e8, states}) {}

    void pass(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            session.update(0.01);
            hints.update();
        }
    }

    void tap(Control control) {
        session.press(control);
        session.release(control);
        pass(30);
    }

    void ask() {
        hints.ask();
        while (hints.phase() == Phase::Thinking) {
            pass(1);
        }
    }

    /// In the notation of moves.
    std::string steps() const {
        std::string text;
        for (const HintStep& step : hints.steps()) {
            text += step.command ? std::string{letterOf(*step.command)} : fmt::format("{}t", step.ticks);
        }
        return text;
    }

    const State& state() const { return session.world().state; }

    Session session;
    Hints hints;
};

TEST(Hints, PausePlayAndShowTheNextFewStepsFromWhereThePlayerStands) {
    Player player({{"@.........E"}, "", "time='60'"});
    player.tap(Control::Right);
    const std::int64_t asked = player.state().tick;
    player.ask();
    player.pass(50);
    EXPECT_EQ(player.steps(), "rrrrrrrr");
    EXPECT_EQ(player.hints.steps().front().cell, (Cell{2, 0}));
    EXPECT_EQ(player.state().tick, asked);
}

TEST(Hints, StepsGoAsTheyAreTakenAndAllGoAtAWrongOne) {
    Player player(ford);
    player.ask();
    player.tap(Control::Right);
    EXPECT_EQ(player.steps(), "rrrrr");
    player.tap(Control::Up);
    EXPECT_EQ(player.hints.phase(), Phase::None);
}

TEST(Hints, ShowWaitsAndAskingAgainPlaysThemToTheTick) {
    Player player(
        {{"@.E"}, object("door", {1, 0}, "id='d' locked='yes'"), "on_start='unlock:d:1030,lock:d:1040'"});
    player.ask();
    EXPECT_EQ(player.steps(), "103trr");
    player.ask();
    player.pass(200);
    EXPECT_EQ(player.state().outcome, Outcome::Won);
}

TEST(Hints, AStepThatIsBlockedOrTooEarlyIsNotTakenForTheOneShown) {
    Player blocked({{"@.E"}, object("door", {1, 0}, "id='d' locked='yes'"), "on_start='unlock:d:1200'"});
    blocked.ask();
    const std::string steps = blocked.steps();
    blocked.tap(Control::Right);
    EXPECT_EQ(blocked.steps(), steps);
    Player early(
        {{"@.E"}, object("pressure_plate", {1, 0}, "on_activate='if:[level.ticks]&lt;200:lose'"), ""});
    early.ask();
    early.session.press(Control::Right);
    early.pass(2);
    EXPECT_EQ(early.hints.phase(), Phase::None);
}

TEST(Hints, PlayedStepsEndInAPause) {
    Player player({{"@.........E"}});
    player.ask();
    player.ask();
    player.pass(500);
    EXPECT_EQ(player.state().tick, 8 * timing::heroStep);
    player.ask();
    EXPECT_EQ(player.steps(), "rr");
}

TEST(Hints, ALostLevelIsRewoundToTheLastPointThatWins) {
    Player player(ford, "r d r u l l d");
    player.ask();
    ASSERT_EQ(player.hints.phase(), Phase::Setback);
    EXPECT_EQ(player.hints.setback().text,
              "The level can no longer be won from here. A win is known from 4 moves ago.");
    player.hints.goBack();
    EXPECT_EQ(player.state().moves, 3);
    EXPECT_EQ(player.hints.phase(), Phase::Steps);
}

TEST(Hints, WorkAfterADeath) {
    Player player({{"E.@>~"}}, "l r r");
    ASSERT_EQ(player.state().outcome, Outcome::Lost);
    player.ask();
    player.hints.goBack();
    EXPECT_EQ(player.steps(), "ll");
}

TEST(Hints, GoNoFurtherBackThanUndoMayUnlessToTheStart) {
    Sketch sketch = ford;
    sketch.objects = element("move_history", "limit='2'");
    Player player(sketch, "r d r u l l d");
    player.ask();
    EXPECT_THAT(player.hints.setback().text, HasSubstr("from the start."));
    player.hints.goBack();
    EXPECT_EQ(player.state().moves, 0);
    EXPECT_EQ(player.steps(), "rrrrrr");
}

TEST(Hints, WhenTheSearchGivesUpTheStoredSolutionIsOfferedFromTheLastStateOnItsPath) {
    Sketch sketch = ford;
    sketch.solutions = "<solution>6r</solution>";
    Player player(sketch, "r r d l l", 0);
    player.ask();
    EXPECT_THAT(player.hints.setback().text, HasSubstr("The level's own solution goes on from 3 moves ago."));
    player.hints.goBack();
    EXPECT_EQ(player.steps(), "rrrr");
}

TEST(Hints, OfferNothingThatIsNotKnown) {
    Player withoutSolution(ford, "d", 0);
    withoutSolution.ask();
    EXPECT_EQ(withoutSolution.hints.setback().heading, "No hint found");
    EXPECT_EQ(withoutSolution.hints.setback().offer, "");
    Player atOnce({{"@...E", "2...E"}, "", "time='1'", "<solution>4([@pip r @moss r] 23t)</solution>"});
    atOnce.ask();
    EXPECT_EQ(atOnce.hints.setback().heading, "No way on");
    EXPECT_EQ(atOnce.hints.setback().offer, "");
}

TEST(Hints, AMoveCancelsTheThinking) {
    Player player({{"@.,.E#h.."}}, "", INT64_MAX);
    player.hints.ask();
    player.tap(Control::Right);
    EXPECT_EQ(player.hints.phase(), Phase::None);
    EXPECT_EQ(player.state().moves, 1);
}

} // namespace
} // namespace tumblewick
