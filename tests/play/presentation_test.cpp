#include "play/cues.hpp"
#include "play/hud.hpp"
#include "play/loss.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;

View viewAfter(const Sketch& sketch, std::string_view moves) {
    return viewOf(played(sketch, moves).world());
}

std::vector<std::string> countersAfter(const Sketch& sketch, std::string_view moves) {
    std::vector<std::string> texts;
    for (const Counter& counter : hudOf(viewAfter(sketch, moves)).counters) {
        texts.push_back(counter.icon + " " + counter.text);
    }
    return texts;
}

/// The sounds of the tick that follows these moves.
std::vector<Cue> cuesAfter(const Sketch& sketch, std::string_view moves) {
    History history = played(sketch, moves);
    const std::vector<Event> events = history.advance().events;
    return cuesOf({.current = viewOf(history.world()), .events = events});
}

TEST(Hud, CountsCratesAndMovesAndCountsBackOnUndo) {
    const Sketch warehouse{{"@cg#c*g"}};
    EXPECT_THAT(countersAfter(warehouse, "r"), ElementsAre("crate 2 / 3", "steps 1"));
    EXPECT_THAT(countersAfter(warehouse, "rz"), ElementsAre("crate 1 / 3", "steps 0"));
}

TEST(Hud, ShowsCoinsClockAndScore) {
    EXPECT_THAT(countersAfter({.rows = {"@$%$E"}, .settings = R"(time="66")"}, "rr"),
                ElementsAre("coin 1 / 2", "bonus 1 / 1", "clock 1:05", "score 250", "steps 2"));
}

TEST(Hud, ShowsASignOnlyWhileTheControlledHeroIsThere) {
    const Sketch sketch{{"@..2"}, R"(<object type="sign" x="1" y="0" text="%s {0}"/>)"};
    EXPECT_EQ(hudOf(viewAfter(sketch, "r")).sign, "%s {0}");
    EXPECT_EQ(hudOf(viewAfter(sketch, "rs")).sign, "");
    EXPECT_EQ(hudOf(viewAfter(sketch, "rr")).sign, "");
}

TEST(Hud, SaysWhyALevelWasLost) {
    EXPECT_EQ(causeOfLoss(viewAfter({{"3oR"}}, "rr")), "A gate closed on Juno.");
    EXPECT_EQ(causeOfLoss(viewAfter({{"@=~"}}, "r")), "Pip fell into the water.");
    EXPECT_EQ(causeOfLoss(viewAfter({{"@Z"}}, "r 99t")), "Pip was caught by the electric floor.");
    EXPECT_EQ(causeOfLoss(viewAfter({{"@k#"}}, "r")), "The powder keg blew up next to Pip.");
    EXPECT_EQ(causeOfLoss(viewAfter({{"r@"}}, "99t")), "The robot caught Pip.");
    EXPECT_EQ(causeOfLoss(viewAfter({.rows = {"@"}, .settings = R"(time="1")"}, "100t")),
              "The clock ran out.");
}

TEST(Cues, ManyGatesMakeOneSoundFromTheNearest) {
    const std::vector<Cue> cues = cuesAfter({{"R..R@q..R"}}, "r22t!");
    ASSERT_EQ(cues.size(), 2);
    EXPECT_EQ(cues[0].file.filename(), "button_down.ogg");
    EXPECT_EQ(cues[1].file.filename(), "gate_open.ogg");
    EXPECT_EQ(cues[1].cell, (Cell{3, 0}));
}

TEST(Cues, TheLevelsOwnEventsHaveSounds) {
    const Sketch timed{.rows = {"@E"}, .settings = R"(time="2")"};
    for (const char* moves : {"r22t!", "99t", "199t"}) {
        const std::vector<Cue> cues = cuesAfter(timed, moves);
        ASSERT_FALSE(cues.empty()) << moves;
        EXPECT_EQ(cues.back().cell, std::nullopt);
        EXPECT_TRUE(isFile(cues.back().file)) << cues.back().file;
    }
}

TEST(Cues, EveryMusicSettingButNoneGivesATrack) {
    for (const std::string& name : findProperty(levelProperties(), "music")->choices) {
        const std::optional<Path> track =
            musicOf(stageOf({.rows = {"@"}, .settings = "music='" + name + "'"})->level);
        EXPECT_EQ(track && isFile(*track), name != "none") << name;
    }
}

} // namespace
} // namespace tumblewick
