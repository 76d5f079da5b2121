#include "app/progress.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pointee;

constexpr Record someWin{.score = 100, .moves = 30, .pushes = 5, .ticks = 900};

TEST(Profile, KeepsTheBestOfEachFigureForTheNextStart) {
    const ScratchFolder folder;
    Profile profile(folder / "new/profile.xml");
    profile.addWin("set/<ü>.xml", {.score = 500, .moves = 40, .pushes = 4, .ticks = 2000, .perfect = true});
    profile.addWin("set/<ü>.xml", someWin);

    Profile next(folder / "new/profile.xml");
    EXPECT_THAT(next.find("set/<ü>.xml"), Pointee(Record{500, 30, 4, 900, true}));
    EXPECT_EQ(next.find("set/other.xml"), nullptr);
    EXPECT_THAT(next.takeNotices(), IsEmpty());
}

TEST(Profile, TwoGamesAtOnceKeepEachOthersWins) {
    const ScratchFolder folder;
    Profile first(folder / "profile.xml");
    Profile second(folder / "profile.xml");
    first.addWin("a", someWin);
    second.addWin("b", someWin);
    EXPECT_NE(Profile(folder / "profile.xml").find("a"), nullptr);
}

TEST(Profile, EachDamagedOneIsSetAsideWhole) {
    const ScratchFolder folder;
    int number = 0;
    for (const char* damaged : {"<profile format='1'><lev", "", "\x01\x02", "<other/>"}) {
        Profile profile(folder.write("profile.xml", damaged));
        const std::string aside = "profile.xml.damaged-" + std::to_string(++number);
        EXPECT_THAT(profile.takeNotices(),
                    ElementsAre(AllOf(HasSubstr(aside), HasSubstr("profile.xml:1: error"))));
        profile.addWin("a", someWin);
        EXPECT_EQ(readFile(folder / aside), damaged);
        EXPECT_NE(Profile(folder / "profile.xml").find("a"), nullptr);
    }
}

TEST(Profile, TheSoundRecordsOfADamagedOneAreKept) {
    const ScratchFolder folder;
    Profile profile(folder.write(
        "profile.xml", "<profile format='1'><level key='a' moves='x'/><level key='b' moves='3'/></profile>"));
    EXPECT_THAT(profile.takeNotices(), ElementsAre(HasSubstr("set aside")));
    EXPECT_NE(Profile(folder / "profile.xml").find("b"), nullptr);
}

TEST(Profile, ANewerOneIsLeftAlone) {
    const ScratchFolder folder;
    Profile profile(folder.write("profile.xml", "<profile format='3'/>"));
    EXPECT_THAT(profile.takeNotices(), ElementsAre(HasSubstr("newer")));
    profile.addWin("a", someWin);
    EXPECT_EQ(readFile(folder / "profile.xml"), "<profile format='3'/>");
}

TEST(Profile, AFailedSaveIsToldAndPlayGoesOn) {
    const ScratchFolder folder;
    Profile profile(folder.write("a file", "") / "profile.xml");
    profile.addWin("a", someWin);
    EXPECT_THAT(profile.takeNotices(), ElementsAre(HasSubstr("could not be saved")));
    EXPECT_NE(profile.find("a"), nullptr);
}

TEST(Progress, LevelsOpenInTurnAndPlayLeadsOnFromTheLastWin) {
    const ScratchFolder folder;
    Profile profile(folder / "profile.xml");
    const LevelSets sets = stockLevelSets();
    EXPECT_EQ(levelToContinue(sets, profile), (LevelChoice{0, 0}));
    EXPECT_FALSE(isOpen(*sets[1], 1, profile));

    profile.addWin(sets[1]->keyOf(0), someWin);
    EXPECT_TRUE(isOpen(*sets[1], 1, profile));
    EXPECT_FALSE(isOpen(*sets[1], 2, profile));
    EXPECT_EQ(levelToContinue(sets, profile), (LevelChoice{1, 1}));

    std::size_t won = 1;
    for (auto next = levelToContinue(sets, profile); next && won < 100;
         next = levelToContinue(sets, profile)) {
        profile.addWin(sets[next->set]->keyOf(next->number), someWin);
        ++won;
    }
    EXPECT_EQ(won, sets[0]->size() + sets[1]->size() + sets[2]->size());
}

TEST(SavedBests, OnlyRiseSurviveARestartAndOpenALevelThatNeedsOne) {
    const ScratchFolder folder;
    folder.write("a.xml", "<level format='1'/>");
    folder.write("pack.xml", "<pack format='1' id='p'><level file='a.xml' needs_saved='top'/></pack>");
    const LevelSet set(folder.path());
    Profile profile(folder / "profile");
    EXPECT_FALSE(isOpen(set, 0, profile));
    profile.addBests({{set.keyFor("top"), 5}});
    profile.addBests({{set.keyFor("top"), 3}});
    profile.setSpeaks(true);
    const Profile again(folder / "profile");
    EXPECT_EQ(again.best("p/top"), 5);
    EXPECT_TRUE(again.speaks());
    EXPECT_TRUE(isOpen(set, 0, again));
}

} // namespace
} // namespace tumblewick
