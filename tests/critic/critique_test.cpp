#include "critic/critique.hpp"
#include "critic/human_pace.hpp"
#include "critic/setbacks.hpp"
#include "support/scratch_folder.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::HasSubstr;

struct Judged {
    Critique critique;
    std::string findings;
};

Judged judged(const Sketch& sketch, bool isGentle = false) {
    const Level level = parseLevel(xmlOf(sketch), "a.xml");
    Problems findings("a.xml");
    Critique critique =
        critiqueOf(level, makeStage(level, findings), {.randomPlays = 50, .isGentle = isGentle}, findings);
    return {std::move(critique), textOf(findings)};
}

std::optional<Route> paced(const Sketch& sketch, std::string_view moves) {
    const History win = played(sketch, moves);
    EXPECT_EQ(win.world().state.outcome, Outcome::Won);
    Effort effort({});
    return atHumanPace(win.start(), routeOf(win), effort);
}

TEST(Critic, ALevelThatWalkingAndChanceWinPassesOnlyAsAGentleOne) {
    const Sketch stroll{.rows = {"@$GE"}, .solutions = "<solution>3r</solution>"};
    const Judged strict = judged(stroll);
    EXPECT_TRUE(strict.critique.isWonByWalking);
    EXPECT_EQ(strict.critique.randomWins, 50);
    EXPECT_THAT(strict.findings,
                AllOf(HasSubstr("walking wins"), HasSubstr("random play"), HasSubstr("no key_piece")));
    EXPECT_EQ(judged(stroll, true).findings, "");
}

TEST(Critic, TriesTheLevelWithoutEachKeyPiece) {
    const Judged result =
        judged({{"....##", ".@..~E", ".w..##", "..s.##"}, "", "key_piece='wood_box; steel_box 2,3'"});
    EXPECT_FALSE(result.critique.isWonByWalking);
    EXPECT_TRUE(result.critique.wins.isProvenShortest);
    ASSERT_EQ(result.critique.keyPieces.size(), 2);
    EXPECT_EQ(result.critique.keyPieces[0].conclusion, Conclusion::Unsolvable);
    EXPECT_THAT(result.findings, HasSubstr("it is won without its key piece \"steel_box 2,3\""));
    EXPECT_THAT(errorOf([] { judged({{"@E"}, "", "key_piece='keg'"}); }), HasSubstr("which the level lacks"));
}

TEST(Critic, FindsAShortcutAFreeBonusAndATightClock) {
    const Judged result = judged({{"@%..E", "....."}, "", "time='1'", "<solution>dur3r</solution>"}, true);
    EXPECT_THAT(result.findings, HasSubstr("has a win in 4 moves that is not stored"));
    EXPECT_THAT(result.findings, HasSubstr("takes every bonus coin on its way"));
    EXPECT_THAT(result.findings, HasSubstr("the clock is less than twice"));
    EXPECT_EQ(solutionsToStore(result.critique).size(), 2);
}

TEST(Critic, APersonWaitsForTheMiddleOfAWideOpeningAndCannotUseANarrowOne) {
    const auto crossing = [](const char* rhythm) {
        return Sketch{{"@ E"}, object("vanishing_platform", {1, 0}, rhythm)};
    };
    const std::optional<Route> wide =
        paced(crossing("visible='false' visible_ms='1000' hidden_ms='1000'"), "101t rr");
    ASSERT_TRUE(wide);
    EXPECT_GE(wide->inputs.front().tick, 110);
    EXPECT_FALSE(paced(crossing("visible='false' visible_ms='400' hidden_ms='1000'"), "101t rr"));
}

TEST(Critic, PushingABoxBackIsASetback) {
    const Sketch yard{{".@w..", "....."}};
    const auto setbacks = [&](std::string_view moves) {
        const History history = played(yard, moves);
        return setbacksIn(history.start(), routeOf(history));
    };
    EXPECT_EQ(setbacks("rr"), 0);
    EXPECT_EQ(setbacks("r drru ll"), 1);
}

} // namespace
} // namespace tumblewick
