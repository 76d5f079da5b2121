#include "rules/recording.hpp"
#include "rules/replay.hpp"
#include "rules/snapshot.hpp"
#include "support/scratch_folder.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Sketch yard{
    {"@w~$.", "..oRE", "2...."}, R"(<object type="sign" x="0" y="1" text="Hi"/>)", R"(time="60")"};

std::uint64_t hashAfter(std::string_view moves, const Sketch& sketch = yard) {
    return hashOf(played(sketch, moves).world());
}

TEST(Undo, RestoresTheWorldJustBeforeTheLastMove) {
    EXPECT_EQ(hashAfter("rrz"), hashAfter("r"));
    EXPECT_EQ(hashAfter("r 100t r 500t z"), hashAfter("r 100t"));
    EXPECT_EQ(hashAfter("rrr zzz"), hashAfter(""));
    EXPECT_NE(hashAfter("r"), hashAfter("r 100t"));
}

TEST(Undo, SkipsWhatIsNotAMove) {
    EXPECT_EQ(hashAfter("r u e s z"), hashAfter(""));
    EXPECT_EQ(hashAfter("u s r z"), hashAfter("u s"));
    EXPECT_EQ(hashAfter("u s 50t z"), hashAfter(""));
}

TEST(Undo, TakesBackWhatWasSaid) {
    EXPECT_THAT(played(yard, "dr z").said(), ElementsAre("Hi"));
    EXPECT_THAT(played(yard, "dr zz").said(), IsEmpty());
    EXPECT_THAT(played(yard, "dr x").said(), IsEmpty());
    EXPECT_THAT(played(yard, "dr xz").said(), ElementsAre("Hi"));
}

TEST(Undo, WorksAfterDying) {
    EXPECT_EQ(played(yard, "drrr 50t").world().state.outcome, Outcome::Lost);
    EXPECT_EQ(hashAfter("drrr 50t ull z"), hashAfter("drr"));
    EXPECT_EQ(hashAfter("drrr 50t x"), hashAfter(""));
}

TEST(Undo, FromAStartOnACoinOrButtonEqualsAFreshLoad) {
    for (const char* tile : {"o", "q", "t"}) {
        const Sketch sketch{{std::string(tile) + ".RG"},
                            R"(<object type="hero" x="0" y="0"/><object type="coin" x="0" y="0"/>)"};
        EXPECT_THAT(after(sketch, ""), ElementsAre("@.''"));
        EXPECT_TRUE(played(sketch, "r 400t z").world() == played(sketch, "").world()) << tile;
    }
}

TEST(Undo, ReachesAllTheWayBackAfterCheckpointsHaveBeenThinned) {
    // A large level, so that few checkpoints fit the budget.
    Sketch large{std::vector<std::string>(512, std::string(512, '.'))};
    large.rows[0] = "@w~";
    History history = played(large, "r 3000(d u 50t)");
    playOn(history, "4000z");
    EXPECT_TRUE(history.world() == played(large, "r 1000(d u 50t)").world());
    playOn(history, "2001z");
    EXPECT_TRUE(history.world() == history.start());
}

TEST(Restart, IsOneMoreMoveToUndo) {
    EXPECT_EQ(hashAfter("rr 30t x"), hashAfter(""));
    EXPECT_EQ(hashAfter("rr 30t x z"), hashAfter("rr 30t"));
    EXPECT_EQ(hashAfter("rr 30t x d zzz"), hashAfter("r"));
}

TEST(Redo, RetracesEachUndoUntilPlayTakesAnotherWay) {
    History history = played(yard, "rr x d");
    const World end = history.world();
    playOn(history, "zzzz");
    for (int redone = 0; redone < 4; ++redone) {
        EXPECT_TRUE(history.redo());
    }
    EXPECT_FALSE(history.redo());
    EXPECT_TRUE(history.world() == end);
    EXPECT_THAT(history.said(), ElementsAre("Hi"));

    playOn(history, "z r");
    EXPECT_FALSE(history.redo());
}

TEST(Replay, IgnoresWhatFollowsAWin) {
    EXPECT_EQ(hashAfter("r 30t l z x", {{"@E"}}), hashAfter("r", {{"@E"}}));
}

TEST(Replay, SendsSymbolsToTheNamedHeroWithoutSwitching) {
    const World world = played({{"@..", "2.."}}, "@moss rr @pip r").world();
    EXPECT_THAT(pictureOf(world), ElementsAre(".@.", "..2"));
    EXPECT_EQ(world.state.tick, 49);
    EXPECT_EQ(world.state.controlled, Hero::Pip);
    EXPECT_THAT(after({{"@..", "2.."}}, "@moss r s rr"), ElementsAre("..@", ".2."));
}

TEST(Replay, InputsOnOneTickDoNotWait) {
    EXPECT_THAT(after({{"@..", "2.."}}, "[r @moss r] [@pip r]"), ElementsAre(".@.", ".2."));
}

TEST(Replay, ASymbolForNobodyIsReportedAndSkippedAfter10000Ticks) {
    History history(stageOf({{"@."}}), 0);
    Problems problems("m");
    playMoves(history, parseMoves("@pop r {gems drop}", "m"), problems);
    EXPECT_EQ(history.world().state.tick, 20'000);
    EXPECT_EQ(textOf(problems), "m:1: error: the level has no hero \"pop\"; did you mean \"pip\"?\n"
                                "m:1: error: the level has no board \"gems\"\n");
}

TEST(Replay, SettlesForAtMost1000Ticks) {
    EXPECT_EQ(played({{".."}, R"(<object type="hero" x="0" y="0" speed="1"/>)"}, "r").world().state.tick,
              1001);
}

TEST(Replay, SaysWhyASolutionFails) {
    const auto stage = stageOf({{"%@E"}});
    EXPECT_EQ(whySolutionFails(stage, {.moves = "r"}), std::nullopt);
    EXPECT_EQ(whySolutionFails(stage, {.moves = "l"}), "it stops short of a win on tick 24, after 1 move");
    EXPECT_EQ(whySolutionFails(stage, {.moves = "r", .perfect = true}),
              "it is marked perfect, but leaves 1 bonus coin");
}

TEST(Recording, HoldsOnlyTheWayTakenAndWins) {
    const Sketch sketch{{"@w~..E", "......"}};
    History history = played(sketch, "d x d r zz r 40t 4r");
    EXPECT_EQ(recordedMoves(history), "r40t4r");
    EXPECT_EQ(played(sketch, recordedMoves(history)).world().state.outcome, Outcome::Won);
    EXPECT_EQ(recordedLurd(history), "Rrrrr");
}

TEST(Snapshot, RefusesDamageAndOtherLevels) {
    const World world = played(yard, "rr!").world();
    const std::string bytes = saveWorld(world);
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        std::string damaged = bytes;
        damaged[at] = static_cast<char>(damaged[at] ^ 1);
        EXPECT_THROW(loadWorld(damaged, world.stage, "save"), InputError) << at;
        EXPECT_THROW(loadWorld(bytes.substr(0, at), world.stage, "save"), InputError) << at;
    }
    EXPECT_THAT(errorOf([&] { loadWorld(bytes, stageOf({{"@."}}), "save"); }),
                HasSubstr("not saved from this level"));
}

TEST(Snapshot, RefusesAStateThatPointsOffTheMapEvenWithTheRightHash) {
    World world = played(yard, "").world();
    world.state.movers[0].cell = world.state.movers[0].target = {99, 99};
    EXPECT_THAT(errorOf([&] { loadWorld(saveWorld(world), world.stage, "save"); }), HasSubstr("damaged"));
}

} // namespace
} // namespace tumblewick
