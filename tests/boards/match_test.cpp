#include "support/boards.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;

TEST(Gems, AMatchClearsScoresAndLetsTheGemsAboveFall) {
    const History history = played(paintedGems("120 003", "points='7'"), "{b swap 2 0 2 1}");
    EXPECT_EQ(gridIn(history), "... 123");
    EXPECT_EQ(boardValue(history, "score"), "21");
    EXPECT_EQ(boardValue(history, "cleared_0"), "3");
    EXPECT_EQ(history.world().state.moves, 1);
}

TEST(Gems, ASwapThatLinesNothingUpIsOnlyANudge) {
    const History nudging = played(paintedGems("120 003"), "{b swap 0 0 1 0}!");
    EXPECT_EQ(boardValue(nudging, "is_busy"), "true");
    for (const char* swap : {"0 0 1 0", "0 0 2 0", "0 0 1 1", "2 0 3 0", "-5 0 0 0", "1 1 1 1"}) {
        const History history = played(paintedGems("120 003"), std::string("{b swap ") + swap + "}");
        EXPECT_EQ(gridIn(history) + boardValue(history, "swaps"), "120 0030") << swap;
        EXPECT_EQ(history.world().state.moves, 0);
    }
    const History free =
        played(paintedGems("12# 003", "only_matching_swaps='false'"), "{b swap 0 0 1 0} {b swap 1 0 2 0}");
    EXPECT_EQ(gridIn(free) + boardValue(free, "swaps"), "21# 0031");
}

TEST(Gems, MatchLengthDecidesAndACrossingGemCountsOnce) {
    EXPECT_EQ(gridIn(played(paintedGems("1201 0030", "match_length='4'"), "{b swap 2 0 2 1}")), ".... 1231");
    EXPECT_EQ(gridIn(played(paintedGems("1201 0032", "match_length='4'"), "{b swap 2 0 2 1}")), "1201 0032");
    EXPECT_EQ(boardValue(played(paintedGems("1201 2103 0010"), "{b swap 3 2 2 2}"), "score"), "50");
}

TEST(Gems, EachClearOfAChainScoresByItsPlaceAndEveryEventComesInOrder) {
    std::string events;
    for (const char* name : {"swapped", "matched", "match", "score", "chain", "settled", "win", "finished"}) {
        events += fmt::format("on_{0}='speak:{0} [event.value]' ", name);
    }
    const History history =
        played(paintedGems("211. 0031 2404", events + "target_score='30'"), "{b swap 2 2 2 1}");
    EXPECT_THAT(history.said(),
                ElementsAre("swapped 1", "matched 0", "match 3", "score 30", "matched 1", "match 3",
                            "score 60", "chain 2", "settled 2", "win 90", "finished true"));
}

TEST(Gems, AGemThatFallsPastTwoOfItsKindMakesNoMatch) {
    // The 1 at the top left passes the two 1s on its way down.
    const History history = played(paintedGems("123 032 011 304 042"), "{b swap 1 3 0 3}");
    EXPECT_EQ(gridIn(history), ".23 .32 .11 .34 142");
    EXPECT_EQ(boardValue(history, "score"), "40");
}

TEST(Gems, StopOnBlocksAndGrowBeneathThem) {
    EXPECT_EQ(gridIn(played(paintedGems("45. #2# 120 003"), "{b swap 2 2 2 3}")), "4.. #5# .2. 123");
    const History refilled =
        played(dealtGems("deal='false' shuffle_when_stuck='false' gems='6-9' seed='1'", "454 #2# 120 003"),
               "{b swap 2 2 2 3}");
    EXPECT_THAT(gridIn(refilled), testing::MatchesRegex("4[6-9]4 #5# [6-9]2[6-9] 123"));
}

TEST(Gems, FallFasterAsTheyGoAndTakeNoSwapMeanwhile) {
    const auto ticksWith = [](std::string_view rows) {
        return played(paintedGems(rows, "fall_time='0.5'"), "").world().state.tick;
    };
    EXPECT_EQ(ticksWith("1 ."), 51);
    EXPECT_EQ(ticksWith("1 . . . ."), 101);
    const History history = played(paintedGems("120 003 110 221"), "{b swap 2 0 2 1} t [{b swap 2 2 2 3}]");
    EXPECT_EQ(boardValue(history, "swaps"), "1");
}

TEST(Gems, ALevelWithNoHeroIsWonOrLostWithItsBoardOnceItRests) {
    const auto outcomeWith = [](const char* goals, const char* more = "") {
        return played(paintedGems("120 003", goals), std::string("{b swap 2 0 2 1}") + more)
            .world()
            .state.outcome;
    };
    EXPECT_EQ(outcomeWith("moves='1' collect='0:3'"), Outcome::Won);
    EXPECT_EQ(outcomeWith("collect='0:3'", "20t!"), Outcome::Playing);
    EXPECT_EQ(outcomeWith("moves='1' collect='0:3' target_score='31'"), Outcome::Lost);
    EXPECT_EQ(outcomeWith("moves='1' collect=' 0 : 3; 1:1'"), Outcome::Lost);
    EXPECT_EQ(outcomeWith("moves='1'"), Outcome::Lost);
    EXPECT_EQ(outcomeWith("moves='2'"), Outcome::Playing);
}

TEST(Gems, AStuckBoardIsShuffledIntoTheSameGemsWithAMove) {
    const History history =
        played(dealtGems("deal='false' refill='false' on_shuffle='speak:mixed'", "012 120 201 ###"), "");
    EXPECT_THAT(history.said(), ElementsAre("mixed"));
    EXPECT_TRUE(std::ranges::is_permutation(gridIn(history), std::string("012 120 201 ###")));
    EXPECT_NE(boardValue(history, "hint"), "");
    EXPECT_EQ(boardValue(played(paintedGems("012 345 678"), ""), "is_stuck"), "true");
}

TEST(Gems, ADealFollowsItsOwnSeedOrElseThePlays) {
    const auto dealOf = [](const char* attributes, std::uint64_t playSeed) {
        return gridIn(History(stageOf(dealtGems(attributes, "9#.. .... ....")), playSeed));
    };
    EXPECT_EQ(dealOf("", 1), dealOf("", 1));
    EXPECT_NE(dealOf("", 1), dealOf("", 2));
    EXPECT_EQ(dealOf("seed='5'", 1), dealOf("seed='5'", 2));
    EXPECT_THAT(dealOf("gems='2, 4-5'", 3), testing::MatchesRegex("[245]#[245 ]*"));
}

TEST(Gems, ActionsPlayItAndReferencesReadIt) {
    Sketch sketch =
        paintedGems("120 003", "collect='0:5' on_matched='speak:[event.count] at [event.cells]' "
                               "on_settled='speak:[b.gem_2_1] [b.to_collect_0] [b.gem_9_9]!,reset:b'");
    sketch.settings = "on_start='speak:[b.hint],swap:b,2,0,2,1'";
    const History history = played(sketch, "");
    EXPECT_THAT(history.said(), ElementsAre("2,0 2,1", "3 at 0,1 1,1 2,1", "3 2 !"));
    EXPECT_EQ(gridIn(history) + boardValue(history, "score"), "120 0030");
    for (const char* action : {"shuffle", "deal"}) {
        Sketch mixed = dealtGems("seed='1'");
        const std::string before = gridIn(played(mixed, ""));
        mixed.settings = fmt::format("on_start='{}:b'", action);
        const std::string now = gridIn(played(mixed, ""));
        EXPECT_NE(now, before);
        EXPECT_EQ(std::ranges::is_permutation(now, before), action == std::string("shuffle"));
    }
}

} // namespace
} // namespace tumblewick
