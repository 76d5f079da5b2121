#include "app/player/plays.hpp"
#include "seat.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

/// Reads any story, and wins the level that is about to start.
void winLevel(Seat& seat, const LevelSet& set, std::size_t number) {
    while (seat.screen() == "Story") {
        seat.press(Control::Use);
    }
    std::vector<Problem> problems;
    const std::shared_ptr<const Stage> stage = set.load(number, problems);
    ASSERT_EQ(seat.screen(), stage->level.title());
    seat.play(stage, stage->level.solutions.at(0));
    ASSERT_THAT(seat.screen(), testing::StartsWith(stage->level.title() + " (solved)"));
}

std::string titleIn(const LevelSet& set, std::size_t number) {
    return set.read(number).document.root.attribute("title");
}

TEST(Campaign, ANewPlayerFollowsTheRoadToTheEndingAndThenClearsTheBranches) {
    Seat seat;
    seat.start();
    const std::shared_ptr<const LevelSet> campaign = stockLevelSets().front();
    const Pack& pack = campaign->pack();
    seat.choose("Play");
    ASSERT_EQ(seat.screen(), "Story");
    for (std::size_t number = 0; number < campaign->size(); ++number) {
        if (pack.levels[number].isOnBranch) {
            continue;
        }
        if (number > 0) {
            seat.choose("Next");
        }
        if (number > 0 && pack.levels[number].placeInWorld == 0) {
            ASSERT_EQ(seat.screen(), "Map of " + pack.worlds[pack.levels[number].world].title);
            seat.press(Control::Use);
        }
        ASSERT_NO_FATAL_FAILURE(winLevel(seat, *campaign, number));
    }
    seat.choose("Ending");
    for (std::size_t panel = 0; panel < pack.ending.size(); ++panel) {
        ASSERT_EQ(seat.screen(), "Story");
        seat.choose("Next");
    }
    ASSERT_EQ(seat.screen(), "Credits");
    seat.choose("Done");

    for (std::size_t number = 0; number < campaign->size(); ++number) {
        if (pack.levels[number].isOnBranch) {
            const std::string& world = pack.worlds[pack.levels[number].world].title;
            if (seat.screen() != "Map of " + world) {
                seat.choose(world);
            }
            seat.choose(titleIn(*campaign, number));
            ASSERT_NO_FATAL_FAILURE(winLevel(seat, *campaign, number));
            seat.choose("Levels");
        }
    }
    const Profile profile = seat.profile();
    for (std::size_t number = 0; number < campaign->size(); ++number) {
        const Record* record = profile.find(campaign->keyOf(number));
        ASSERT_NE(record, nullptr) << campaign->keyOf(number);
        EXPECT_TRUE(record->meets(pack.levels[number].par)) << campaign->keyOf(number);
        EXPECT_TRUE(isFile(replayFile(profile, campaign->keyOf(number))));
    }
}

TEST(Campaign, LockedLevelsRefuseUntilTheSettingOpensThem) {
    Seat seat;
    const std::shared_ptr<const LevelSet> campaign = stockLevelSets().front();
    const std::string far = titleIn(*campaign, 22);
    seat.start(campaign->path());
    seat.choose("Frostworks");
    seat.choose(far);
    EXPECT_EQ(seat.screen(), "Map of Frostworks");
    seat.choose("Back");
    seat.choose("Settings");
    seat.choose("Open all levels");
    seat.start(campaign->path());
    seat.choose("Frostworks");
    seat.choose(far);
    EXPECT_EQ(seat.screen(), far);
}

} // namespace
} // namespace tumblewick
