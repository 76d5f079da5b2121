#include "app/player/plays.hpp"
#include "app/player/settings.hpp"
#include "play/journey.hpp"
#include "rules/replay.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

// Files that version 0.1.0 wrote, which every later version must open. Never edit or regenerate them: a new
// format gets a new folder beside theirs.
namespace tumblewick {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// A copy, since opening a profile may migrate it.
class Frozen : public testing::Test {
protected:
    Frozen() {
        std::filesystem::copy(Path(FROZEN) / "0.1.0", folder(), std::filesystem::copy_options::recursive);
    }

    Path folder() const { return m_home / "frozen"; }
    Profile profile() const { return Profile(folder() / "profile/profile.xml"); }
    std::shared_ptr<const LevelSet> pack() const {
        return std::make_shared<LevelSet>(folder() / "keepsakes.twpack");
    }

private:
    ScratchHome m_home;
};

TEST_F(Frozen, ALevelOpensWithNoProblemIsStillWonAndLosesNothingOnSaving) {
    const Level level = readLevel(folder() / "level.xml");
    Problems problems("level.xml");
    const std::shared_ptr<const Stage> stage = makeStage(level, problems);
    EXPECT_EQ(textOf(problems), "");
    EXPECT_EQ(whySolutionFails(stage, stage->level.solutions.at(0)), std::nullopt);
    const std::string saved = canonicalText(level);
    for (const char* kept : {"<!-- Kept as written. -->", "Grüße &amp; welcome", "state.pulls"}) {
        EXPECT_THAT(saved, HasSubstr(kept));
    }
}

TEST_F(Frozen, APackOpensWithItsStoryModAndCardsAndEachLevelIsStillWon) {
    const std::shared_ptr<const LevelSet> set = pack();
    ASSERT_EQ(set->size(), 3);
    EXPECT_EQ(set->pack().title, "Keepsakes");
    EXPECT_EQ(set->pack().ending.at(0).text, "All is as it was.");
    for (std::size_t number = 0; number < set->size(); ++number) {
        std::vector<Problem> problems;
        const std::shared_ptr<const Stage> stage = set->load(number, problems);
        EXPECT_THAT(problems, IsEmpty());
        EXPECT_EQ(whySolutionFails(stage, stage->level.solutions.at(0)), std::nullopt);
    }
}

TEST_F(Frozen, AProfileKeepsItsRecordAndTheSettingsTheirValues) {
    Profile player = profile();
    EXPECT_THAT(player.takeNotices(), IsEmpty());
    const Record* record = player.find(pack()->keyOf(0));
    ASSERT_NE(record, nullptr);
    EXPECT_EQ(record->moves, 6);
    EXPECT_EQ(record->pushes, 1);
    EXPECT_EQ(player.bookmark().levelKey, pack()->keyOf(1));

    Settings settings(folder() / "settings.xml");
    EXPECT_THAT(settings.takeNotices(), IsEmpty());
    EXPECT_EQ(settings.values().text("quality"), "low");
}

TEST_F(Frozen, ASavedGameCarriesOnWhereItWasWithItsUndo) {
    Outing outing = resume(pack(), readSavedPlay(savedGameFile(profile(), pack()->keyOf(1))));
    EXPECT_FALSE(outing.hasGoneAstray);
    EXPECT_EQ(outing.history.world().state.moves, 2);
    outing.history.undo();
    EXPECT_EQ(outing.history.world().state.moves, 1);
}

TEST_F(Frozen, AReplayStillWins) {
    const Outing outing = resume(pack(), readSavedPlay(replayFile(profile(), pack()->keyOf(0))));
    EXPECT_FALSE(outing.hasGoneAstray);
    EXPECT_EQ(outing.history.world().state.outcome, Outcome::Won);
}

/// A line of names.txt is a layer, a type, and that type's properties.
TEST_F(Frozen, EveryTypeAndPropertyKeepsItsName) {
    const std::vector<std::string> lines = listItems(readTextFile(folder() / "names.txt"), '\n');
    ASSERT_GT(lines.size(), 50);
    for (const std::string& line : lines) {
        const std::vector<std::string> words = listItems(line, ' ');
        const PieceType* type =
            stockCatalog()->find(words.at(0) == "tile" ? Layer::Tile : Layer::Object, words.at(1));
        ASSERT_NE(type, nullptr) << line;
        for (const std::string& property : words | std::views::drop(2)) {
            EXPECT_NE(findProperty(type->properties, property), nullptr) << words.at(1) << " " << property;
        }
    }
}

} // namespace
} // namespace tumblewick
