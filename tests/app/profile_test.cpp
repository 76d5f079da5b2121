#include "app/player/plays.hpp"
#include "app/player/profiles.hpp"
#include "app/player/settings.hpp"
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
    Profile profile(folder.write("profile.xml", "<profile format='4'/>"));
    EXPECT_THAT(profile.takeNotices(), ElementsAre(HasSubstr("newer")));
    profile.addWin("a", someWin);
    EXPECT_EQ(readFile(folder / "profile.xml"), "<profile format='4'/>");
}

TEST(Profile, AFailedSaveIsToldAndPlayGoesOn) {
    const ScratchFolder folder;
    Profile profile(folder.write("a file", "") / "profile.xml");
    profile.addWin("a", someWin);
    EXPECT_THAT(profile.takeNotices(), ElementsAre(HasSubstr("could not be saved")));
    EXPECT_NE(profile.find("a"), nullptr);
}

TEST(Profile, EachFigureKeepsTheMarksOfTheWinThatSetIt) {
    const ScratchFolder folder;
    Profile profile(folder / "profile.xml");
    Record hinted{.score = 100, .moves = 20, .ticks = 2000};
    hinted.aids.fill({.hints = true});
    profile.addWin("a", hinted);
    profile.addWin("a", someWin);
    const Record kept = *Profile(folder / "profile.xml").find("a");
    EXPECT_TRUE(kept.aidsFor(Measure::Moves).hints);
    EXPECT_FALSE(kept.aidsFor(Measure::Ticks).hints);
    EXPECT_FALSE(kept.aidsFor(Measure::Score).hints);
    EXPECT_TRUE(kept.meets(20));
    EXPECT_FALSE(kept.meets(19) || kept.meets(0));
}

TEST(Profile, TheReplayIsOfTheFewestMovesAndOnlyOfItsLastAttempt) {
    const ScratchFolder folder;
    Profile profile(folder / "profile.xml");
    keepWin(profile, "a", {.moves = 2}, {.firstLevel = "a", .legs = {{0, {"l", "rr"}}}});
    keepWin(profile, "a", {.moves = 4}, {.firstLevel = "a", .legs = {{0, {"lrrr"}}}});
    EXPECT_THAT(readSavedPlay(replayFile(profile, "a")).legs, ElementsAre(Leg{0, {"rr"}}));
}

TEST(Profiles, TheOneOfAnEarlierFormatBecomesTheFirst) {
    const ScratchFolder folder;
    folder.write(
        "profile.xml",
        "<profile format='2' speech='true'><level key='a' moves='3'/><best key='b' value='7'/></profile>");
    const Profiles profiles(folder.path());
    Profile first(profiles.fileOf(1));
    EXPECT_EQ(first.find("a")->moves, 3);
    EXPECT_EQ(first.best("b"), 7);
    EXPECT_THAT(first.takeNotices(), IsEmpty());
    EXPECT_EQ(profiles.unusedNumber(2), 3);
}

TEST(Settings, AreKeptWithTheirBindingsAndStayInRange) {
    const ScratchFolder folder;
    Settings settings(folder / "settings.xml");
    settings.bindings().bindKey(Control::Undo, SDL_SCANCODE_B, SDLK_b);
    settings.bindings().bindButton(Control::Hint, leftTrigger);
    for (int presses = 0; presses < 20; ++presses) {
        settings.adjust(allSettings().front(), -1, false);
    }
    Settings next(folder / "settings.xml");
    EXPECT_EQ(next.values().number("game_speed"), 40);
    EXPECT_EQ(next.bindings(), settings.bindings());
}

TEST(Settings, ABadValueCostsOnlyItself) {
    const ScratchFolder folder;
    Settings settings(folder.write(
        "s.xml", "<settings format='1' quality='superb' clock='false'><key control='undo'/></settings>"));
    EXPECT_EQ(settings.values().text("quality"), "medium");
    EXPECT_FALSE(settings.isOn("clock"));
    EXPECT_EQ(settings.bindings(), Bindings());
}

} // namespace
} // namespace tumblewick
