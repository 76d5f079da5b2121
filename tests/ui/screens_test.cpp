#include "app/player/plays.hpp"
#include "level/user_levels.hpp"
#include "seat.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

/// Three cells of a row, which the camera centres.
Sketch strollSketch(std::string settings = {}) {
    return {{"@.E"}, "", std::move(settings)};
}

class OneDevice : public testing::TestWithParam<Device>, protected Seat {
protected:
    OneDevice() : Seat(GetParam()) {}

    /// Onto the middle cell of three, or on from there.
    void step(bool isFirst) {
        if (GetParam() == Device::Mouse) {
            click(isFirst ? 0.5F : 0.57F, 0.49F);
        } else {
            press(Control::Right);
        }
        pass(isFirst ? 0.5F : 2);
    }

    void chooseAll(const std::vector<std::string>& labels) {
        for (const std::string& label : labels) {
            choose(label);
        }
    }
};

TEST_P(OneDevice, ReachesTheMapTheStoryAndTheShelves) {
    start();
    choose("World map");
    EXPECT_EQ(screen(), "Map of Brookside");
    chooseAll({"Story", "Next"});
    EXPECT_EQ(screen(), "Story");
    chooseAll({"Skip", "Twin Keep"});
    EXPECT_EQ(screen(), "Map of Twin Keep");
    chooseAll({"Brookside", "Over the Brook"});
    EXPECT_EQ(screen(), "Over the Brook");
    press(Control::Pause);
    pass(0.4F);
    chooseAll({"Title screen", "Level sets", "The Warehouse", "Next page"});
    EXPECT_EQ(screen(), "Levels of The Warehouse");
    EXPECT_TRUE(await([&] { return offers("Stocktaking"); }));
    chooseAll({"Back", "Back", "Quit"});
    EXPECT_TRUE(hasQuit());
}

TEST_P(OneDevice, ChangesSettingsAndPlayers) {
    start();
    chooseAll({"Settings", "Step mode", "Picture", "Reduced motion", "Sound", "Music", "Controls", "Reset",
               "Done"});
    chooseAll({"Player 1", "New"});
    type("Bo");
    chooseAll({"Done", "Done"});
    start();
    chooseAll({"Bo", "Remove", "Remove", "Done"});
    EXPECT_TRUE(offers("Player 1"));
    EXPECT_THAT(readFile(home() / ".local/share/tumblewick/profiles/2.removed-1/profile.xml"),
                HasSubstr("Bo"));
    const Settings saved(home() / ".config/tumblewick/settings.xml");
    EXPECT_TRUE(saved.isOn("step_mode") && saved.isOn("reduced_motion"));
    EXPECT_EQ(saved.part("music_volume"), 0); // Choosing a number at its highest takes it round.
}

TEST_P(OneDevice, FindsWinsAndWatchesALevel) {
    home().write(userLevelsFolder() / "a.xml", xmlOf(strollSketch("title='Amble'")));
    home().write(userLevelsFolder() / "deep/b.xml", xmlOf(strollSketch("title='Stroll'")));
    start();
    choose("Your levels");
    ASSERT_TRUE(await([&] { return offers("Amble") && offers("Stroll"); }));
    choose("Search");
    type("roll");
    choose("Done");
    EXPECT_THAT(labels(), Not(Contains("Amble")));
    choose("Stroll");
    step(true);
    press(Control::Undo);
    step(true);
    step(false);
    ASSERT_EQ(screen(), "Stroll (solved)");
    choose("Watch");
    pass(1);
    EXPECT_EQ(screen(), "Stroll (replay over)");
    choose("Last move");
    EXPECT_EQ(screen(), "Stroll (replay)");
    chooseAll({"Done", "Stroll"});
    EXPECT_EQ(screen(), "Records of Stroll");
    choose("Play");
    EXPECT_EQ(screen(), "Stroll");
    EXPECT_THAT(readFile(desktop().profileFile()), HasSubstr(R"(moves="2")"));
}

TEST_P(OneDevice, AnswersTheLosePanelAHintALevelsPanelAndANotice) {
    const Sketch trap{{"@.E"},
                      object("panel", {0, 0}, "id='p' text='Hello'") +
                          object("pressure_plate", {1, 0}, "on_activate='show:p'"),
                      "time='3'"};
    start(home().write("trap.xml", xmlOf(trap)));
    step(true);
    ASSERT_EQ(screen(), "trap (panel)");
    choose("OK");
    pass(5);
    ASSERT_EQ(screen(), "trap (lost)");
    choose("Hint");
    ASSERT_TRUE(await([&] { return screen() == "trap (stuck)"; }));
    choose("Rewind");
    EXPECT_EQ(screen(), "trap (panel)");
    drop(home().write("bad.xml", "<level"));
    choose("OK");
    EXPECT_EQ(screen(), "trap (panel)");
}

TEST_P(OneDevice, PlaysAFansPackToItsCredits) {
    home().write("pack/a.xml", xmlOf(strollSketch()));
    home().write("pack/b.xml", xmlOf(strollSketch()));
    home().write("pack/pack.xml", R"(<pack format="1" title="Mine" credits="Me" ending_quota="1">
        <story text="Once"/><level file="a.xml"/><level file="b.xml"/><ending text="Ever after"/></pack>)");
    start(home() / "pack");
    ASSERT_TRUE(await([&] { return offers("a"); }));
    chooseAll({"a", "Go on"});
    step(true);
    step(false);
    chooseAll({"Levels", "Next"});
    EXPECT_EQ(screen(), "Credits");
    chooseAll({"Done", "Back"});
    EXPECT_TRUE(await([&] { return offers("Mine"); }));
}

std::string deviceName(const testing::TestParamInfo<Device>& device) {
    constexpr std::array names{"Keys", "Mouse", "Gamepad"};
    return names.at(static_cast<std::size_t>(device.param));
}

INSTANTIATE_TEST_SUITE_P(Screens, OneDevice, testing::Values(Device::Keys, Device::Mouse, Device::Gamepad),
                         deviceName);

class Keeping : public testing::Test, protected Seat {
protected:
    Record recordOf(const Path& file, std::size_t number = 0) const {
        const Profile kept = profile();
        const Record* record = kept.find(LevelSet(file).keyOf(number));
        return record == nullptr ? Record() : *record;
    }

    void walk(const std::vector<Control>& controls) {
        for (const Control control : controls) {
            press(control);
            pass(0.4F);
        }
        pass(1.5F);
    }
};

TEST_F(Keeping, AGameThatIsQuitCarriesOnWithItsUndo) {
    const Path file = home().write("a.xml", xmlOf({{"@w..", "E..."}}));
    start(file);
    walk({Control::Right, Control::Right});
    start();
    choose("Continue");
    walk({Control::Undo, Control::Down, Control::Left});
    EXPECT_EQ(screen(), "a (solved)");
    EXPECT_EQ(recordOf(file).moves, 3);
    EXPECT_EQ(recordOf(file).pushes, 1);
    EXPECT_FALSE(isFile(savedGameFile(profile(), LevelSet(file).keyOf(0))));
}

TEST_F(Keeping, ALevelThatIsRestartedAndSkippedStaysUnsolvedAndOpensAfterQuitting) {
    home().write("pack/a.xml", xmlOf(strollSketch()));
    home().write("pack/b.xml", xmlOf(strollSketch()));
    home().write("pack/pack.xml", R"(<pack format="1" title="Mine" unlocking="in_turn" skips="1">
        <level file="a.xml"/><level file="b.xml"/></pack>)");
    const Path pack = home() / "pack";
    const auto open = [this](const std::string& level) {
        EXPECT_TRUE(await([&] { return offers(level); }));
        choose(level);
        EXPECT_EQ(screen(), level);
    };
    start(pack);
    open("a");
    walk({Control::Right});
    for (const char* item : {"Restart", "Levels"}) {
        press(Control::Pause);
        choose(item);
    }
    open("b");
    walk({Control::Right, Control::Right});
    ASSERT_EQ(screen(), "b (solved)");

    start(pack);
    EXPECT_EQ(profile().find(LevelSet(pack).keyOf(0)), nullptr);
    EXPECT_EQ(recordOf(pack, 1).moves, 2);
    open("a");
    walk({Control::Right});
    EXPECT_EQ(screen(), "a"); // The step before the restart is gone.
    walk({Control::Right});
    EXPECT_EQ(screen(), "a (solved)");
}

TEST_F(Keeping, HintsAndAssistsMarkARecordUntilItIsEqualledWithout) {
    const Path file = home().write("a.xml", xmlOf(strollSketch("time='2'")));
    start(file);
    press(Control::Hint);
    ASSERT_TRUE(await([&] { return screen() == "a (hint)"; }));
    start(file); // Quitting does not wash the mark off.
    press(Control::Pause);
    choose("Settings");
    choose("Clock");
    choose("Done");
    walk({Control::Right, Control::Wait, Control::Wait, Control::Wait, Control::Wait, Control::Wait,
          Control::Right});
    ASSERT_EQ(screen(), "a (solved)");
    EXPECT_EQ(recordOf(file).aidsFor(Measure::Moves), (Aids{true, true}));

    std::filesystem::remove(home() / ".config/tumblewick/settings.xml");
    start(file);
    walk({Control::Right, Control::Right});
    EXPECT_EQ(recordOf(file).aidsFor(Measure::Moves), Aids());
}

TEST_F(Keeping, ALevelThatIsEditedInPlayIsPlayedOnAsItNowIs) {
    const Path file = home().write("a.xml", xmlOf({{"@.#E"}}));
    start(file);
    walk({Control::Right});
    home().write("a.xml", "<level");
    pass(0.4F);
    EXPECT_TRUE(offers("OK")); // It goes by itself once the file is mended.
    home().write("a.xml", xmlOf({{"@.E"}, "", "title='New'"}));
    pass(0.4F);
    walk({Control::Right});
    EXPECT_EQ(screen(), "New (solved)");
}

TEST_F(Keeping, ABoardThatIsLeftOutOfACollectionIsToldOnTheScreen) {
    start(home().write("boards.txt", "#####\n#@$.#\n#####\n\n#####\n# $.#\n#####\n"));
    EXPECT_TRUE(offers("OK"));
}

TEST_F(Keeping, ADamagedSavedGameIsSetAsideAndTheLevelBegins) {
    const Path file = home().write("a.xml", xmlOf(strollSketch()));
    const Path saved = home().write(savedGameFile(profile(), LevelSet(file).keyOf(0)), "<play");
    start(file);
    EXPECT_EQ(screen(), "a");
    EXPECT_EQ(readFile(saved.string() + ".unplayable-1"), "<play");
}

TEST_F(Keeping, AReboundKeyWorksOnTheNextStartAndLookWalksToItsCell) {
    start();
    choose("Settings");
    choose("Controls");
    choose("Look");
    pressKey(SDLK_k);
    start(home().write("a.xml", xmlOf({{"@#E", "..."}})));
    pressKey(SDLK_k);
    walk({Control::Right, Control::Right, Control::Use, Control::Overhead, Control::ZoomIn});
    pass(1);
    EXPECT_EQ(screen(), "a (solved)");
}

TEST_F(Keeping, EditingAStockLevelOpensACopyThatAppearsInTheLibrary) {
    start();
    choose("World map");
    choose("Over the Brook");
    press(Control::Pause);
    choose("Edit this level");
    desktop().awaitWindow("Over the Brook.*Tumblewick Editor$");
    choose("Title screen");
    choose("Your levels");
    EXPECT_TRUE(await([&] { return offers("Over the Brook"); }));
    EXPECT_EQ(folderEntries(userLevelsFolder()).size(), 1);
}

} // namespace
} // namespace tumblewick
