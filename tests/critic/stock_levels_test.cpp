#include "base/folders.hpp"
#include "critic/human_pace.hpp"
#include "critic/key_piece.hpp"
#include "critic/naive_players.hpp"
#include "critic/setbacks.hpp"
#include "play/level_set.hpp"
#include "play/map_walk.hpp"
#include "rules/replay.hpp"
#include "rules/solutions.hpp"
#include "solver/board_bot.hpp"

#include <gmock/gmock.h>

// The design rules that are quick to check. `tumblewick-tool critique` adds the searches and the random
// plays.
namespace tumblewick {
namespace {

using Stages = std::vector<std::shared_ptr<const Stage>>;

const LevelSet& campaign() {
    static const std::shared_ptr<const LevelSet> set = stockLevelSets().front();
    return *set;
}

Stages stagesOf(const LevelSet& set) {
    Stages stages;
    for (std::size_t number = 0; number < set.size(); ++number) {
        std::vector<Problem> problems;
        stages.push_back(set.load(number, problems));
        EXPECT_TRUE(problems.empty()) << set.fileOf(number);
    }
    return stages;
}

History shortestWinOf(const std::shared_ptr<const Stage>& stage) {
    std::vector<History> wins;
    wins.reserve(stage->level.solutions.size());
    for (const Solution& solution : stage->level.solutions) {
        wins.push_back(trySolution(stage, solution).history);
    }
    return std::ranges::min(wins, {}, [](const History& win) { return win.world().state.moves; });
}

void expectProven(const std::shared_ptr<const Stage>& stage) {
    const std::vector<Solution>& solutions = stage->level.solutions;
    EXPECT_NE(solutions.empty(), !stage->isEndless);
    EXPECT_EQ(std::ranges::any_of(solutions, &Solution::perfect), stage->bonusCount > 0);
    for (const Solution& solution : solutions) {
        EXPECT_EQ(whySolutionFails(stage, solution), std::nullopt);
    }
}

TEST(StockLevels, AreSoundSavedInCanonicalFormProvenAndNamedApart) {
    std::set<std::string> titles;
    for (const std::shared_ptr<const LevelSet>& set : stockLevelSets()) {
        const Stages stages = stagesOf(*set);
        for (std::size_t number = 0; number < set->size(); ++number) {
            SCOPED_TRACE(set->fileOf(number));
            EXPECT_EQ(canonicalText(set->read(number)), readFile(set->fileOf(number)));
            EXPECT_TRUE(titles.insert(stages[number]->level.title()).second);
            expectProven(stages[number]);
        }
    }
}

TEST(StockLevels, ParIsTheShortestStoredWinAndAFifth) {
    for (const std::shared_ptr<const LevelSet>& set : stockLevelSets()) {
        const Stages stages = stagesOf(*set);
        for (std::size_t number = 0; number < set->size(); ++number) {
            const bool isDealt = stages[number]->leadingBoard != none; // No par would be fair to every deal.
            EXPECT_EQ(set->pack().levels[number].par, isDealt ? 0 : parOf(stages[number]))
                << set->fileOf(number);
        }
    }
}

TEST(Campaign, UsesEveryPieceThatHasARule) {
    std::set<std::string> unused;
    for (const PieceType& type : stockCatalog()->types()) {
        if (type.behaviour != Behaviour::Scenery && type.behaviour != Behaviour::Plain) {
            unused.insert(type.type);
        }
    }
    for (const std::shared_ptr<const LevelSet>& set : stockLevelSets()) {
        for (const std::shared_ptr<const Stage>& stage : stagesOf(*set)) {
            for (const Piece& piece : stage->level.objects) {
                unused.erase(piece.type->type);
            }
            for (const Piece& piece : stage->level.tiles) {
                unused.erase(piece.type->type);
            }
        }
    }
    EXPECT_THAT(unused, testing::IsEmpty());
}

TEST(Campaign, HasSeventyTwoLevelsWithAMedianOfFortyMoves) {
    std::vector<std::int64_t> moves;
    for (const std::shared_ptr<const Stage>& stage : stagesOf(campaign())) {
        moves.push_back(shortestWinOf(stage).world().state.moves);
    }
    ASSERT_EQ(moves.size(), 72);
    std::ranges::sort(moves);
    EXPECT_GE(moves[35], 40);
}

std::vector<int> winsOfBot(const char* set, int seeds, int mostTurns) {
    std::vector<int> wins;
    for (const std::shared_ptr<const Stage>& stage : stagesOf(LevelSet(dataFolder() / "levels" / set))) {
        wins.push_back(0);
        for (int seed = 0; seed < seeds; ++seed) {
            const World start = History(stage, seed).world();
            wins.back() +=
                worldAfter(start, playOfBot(start, mostTurns)).state.outcome == Outcome::Won ? 1 : 0;
        }
    }
    return wins;
}

TEST(GemLevels, GetHarderForASimpleBotAndNoneIsHopeless) {
    const std::vector<int> wins = winsOfBot("gem-cutters", 200, 100);
    ASSERT_EQ(wins.size(), 8);
    EXPECT_TRUE(std::ranges::is_sorted(wins, std::greater())) << testing::PrintToString(wins);
    EXPECT_GE(wins.back(), 40);
}

TEST(Duels, GetHarderForTheComputerAndEachIsWinnable) {
    const std::vector<int> wins = winsOfBot("duels", 500, 500);
    ASSERT_EQ(wins.size(), 5);
    EXPECT_TRUE(std::ranges::is_sorted(wins, std::greater())) << testing::PrintToString(wins);
    EXPECT_GE(wins.back(), 100);
}

class CampaignWorld : public testing::TestWithParam<int> {
protected:
    static Stages stages() {
        Stages stages;
        for (const std::size_t number : campaign().pack().levelsOf(GetParam())) {
            std::vector<Problem> problems;
            stages.push_back(campaign().load(number, problems));
        }
        return stages;
    }
};

TEST_P(CampaignWorld, HasOneActionLevelAndFourWithASetback) {
    int actionLevels = 0;
    int withSetback = 0;
    for (const std::shared_ptr<const Stage>& stage : stages()) {
        const History win = shortestWinOf(stage);
        actionLevels += stage->level.settings.text("notes").starts_with("Action:") ? 1 : 0;
        withSetback += setbacksIn(win.start(), routeOf(win)) > 0 ? 1 : 0;
    }
    EXPECT_EQ(actionLevels, 1);
    EXPECT_GE(withSetback, 4);
}

TEST_P(CampaignWorld, IsNotWonByWalkingAfterItsFirstTwoLevels) {
    for (const std::shared_ptr<const Stage>& stage : stages() | std::views::drop(2)) {
        EXPECT_FALSE(winByWalking(History(stage, 0).world())) << stage->level.file;
        EXPECT_FALSE(maimingsOf(readLevel(stage->level.file), stage->level).empty()) << stage->level.file;
    }
}

TEST_P(CampaignWorld, CanBePlayedAtAPersonsPaceInHalfTheClock) {
    for (const std::shared_ptr<const Stage>& stage : stages()) {
        const History win = trySolution(stage, stage->level.solutions.at(0)).history;
        Effort effort({.seconds = 1e9, .threads = 1, .states = 200'000});
        const std::optional<Route> route = atHumanPace(win.start(), routeOf(win), effort);
        ASSERT_TRUE(route) << stage->level.file;
        EXPECT_TRUE(!stage->hasClock || win.start().state.clock >= 2 * route->lastTick) << stage->level.file;
    }
}

TEST_P(CampaignWorld, HasAMapWithARoadToEachLevelAndABranchOfTwo) {
    const Pack& pack = campaign().pack();
    const std::vector<std::size_t> levels = pack.levelsOf(GetParam());
    MapWalk walk(pack, levels.front());
    for (const std::size_t level : levels | std::views::drop(1)) {
        EXPECT_EQ(pack.levels[level].isOnBranch, pack.levels[level].placeInWorld >= 7);
        EXPECT_FALSE(walk.roadBetween(*pack.levels[level].follows, level).empty()) << pack.levels[level].file;
        walk.headFor(level);
        for (int frame = 0; frame < 60; ++frame) {
            walk.update(0.1);
        }
        EXPECT_EQ(walk.heroCell(), walk.stops().at(level));
    }
}

INSTANTIATE_TEST_SUITE_P(Eight, CampaignWorld, testing::Range(0, 8));

} // namespace
} // namespace tumblewick
