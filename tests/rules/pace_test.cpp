#include "rules/pace.hpp"
#include "support/scratch_folder.hpp"
#include "support/sketch.hpp"
#include "support/yards.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::HasSubstr;

const Sketch lane{{"@.E"}};

/// How much had been played when the moves were refused.
std::int64_t ticksUntilRefusal(const Sketch& sketch, std::string_view moves) {
    History history(stageOf(sketch), 0);
    EXPECT_THAT(errorOf([&] { playOn(history, moves); }), HasSubstr("limit of 100,000,000 ticks"));
    return history.now();
}

TEST(LongMoves, AreRefusedLongBeforeTheyReachTheLimit) {
    EXPECT_LT(ticksUntilRefusal(lane, "5000000(rl)"), 600'000);
    EXPECT_LT(ticksUntilRefusal({{"@"}}, "@bram 10001r"), 600'000);
    EXPECT_LT(ticksUntilRefusal(lane, "@bram 10000r t"), 600'000);
    EXPECT_LT(ticksUntilRefusal(withShutPanel(lane), "20000{notice press 0}"), 600'000);
}

TEST(LongMoves, ForAHeroOrABoardThatIsNotThereAreKnownToWaitBeforeTheyAreReached) {
    EXPECT_LT(ticksUntilRefusal(lane, "9000000t @bram 10001r"), 600'000);
    EXPECT_LT(ticksUntilRefusal(lane, "9000000t 10001{well left}"), 600'000);
}

TEST(LongMoves, AreRefusedTheSoonerTheBusierTheLevelIs) {
    EXPECT_LT(ticksUntilRefusal(yardOf(24, 40), "5000000(rl)"), 120'000);
    EXPECT_LT(ticksUntilRefusal(yardOf(99, 1000), "5000000(rl)"), 6000);
    const Sketch scripted{
        {"@.E"}, "<object type='lever' x='1' y='0'><script>function on_tick() end</script></object>"};
    EXPECT_LT(ticksUntilRefusal(scripted, "5000000(rl)"), 6000);
    const std::string timer =
        object("timer_trigger", {0, 0}, "auto_start='true' delay_ms='10' interval_ms='10'");
    EXPECT_LT(ticksUntilRefusal({{"@.E"}, repeated(timer, 100)}, "5000000(rl)"), 6000);
}

TEST(LongMoves, AreRefusedThoughRestartsKeepAClockFromRunningOut) {
    EXPECT_LT(ticksUntilRefusal({{"@.E"}, "", "time='60'"}, "90000(50(rl) x)"), 600'000);
}

TEST(LongMoves, ArePlayedIfTheLevelEndsEarly) {
    EXPECT_EQ(stateAfter(lane, "6000(rl) rr 4000000(rl)").outcome, Outcome::Won);
    EXPECT_EQ(stateAfter({{"@.E"}, "", "on_start='win:3000000'"}, "5000000(rl)").outcome, Outcome::Won);
}

TEST(LongMoves, ArePlayedUntilAClockRunsOut) {
    EXPECT_EQ(stateAfter({{"@.E"}, "", "time='3000'"}, "5000000(rl)").outcome, Outcome::Lost);
    Sketch yard = yardOf(99, 1000);
    yard.settings += " time='300'";
    EXPECT_EQ(stateAfter(yard, "5000000(rl)").tick, 30'000);
}

TEST(LongMoves, AreNotJudgedByThePaceOfOtherSymbols) {
    EXPECT_EQ(stateAfter(lane, "@moss 30r @pip 90000r").outcome, Outcome::Won);
    EXPECT_EQ(stateAfter(lane, "@moss 300r @pip 90000r").outcome, Outcome::Won);
    EXPECT_EQ(stateAfter(lane, "50000(rl) 5000000l rr").outcome, Outcome::Won);
}

TEST(LongMoves, AreNotJudgedByOneLongWait) {
    const World world = played(lane, "").world();
    const Moves moves = parseMoves("105r", "moves");
    Pace pace(moves, world);
    for (const int ticks : {1, 24, 9000, 24, 24}) {
        pace.noteSymbol(moves.tokens.front());
        for (int tick = 0; tick < ticks; ++tick) {
            pace.noteTick(world, {});
        }
    }
    EXPECT_EQ(pace.reckonTicksLeft(world), 100 * 24);
}

} // namespace
} // namespace tumblewick
