#include "app/player/profile.hpp"
#include "support/desktop.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

#include <csignal>

// The real programs, killed in the middle of saving. TUMBLEWICK_KILLS says how often for each.
namespace tumblewick {
namespace {

class Killing : public testing::Test {
protected:
    static int killCount() {
        const char* wanted = std::getenv("TUMBLEWICK_KILLS");
        return static_cast<int>(parseInteger(wanted == nullptr ? "" : wanted).value_or(4));
    }

    Path dataHome() const { return desktop.home() / ".local/share/tumblewick"; }

    /// Presses the keys until it has died. A save is four steps, and a win makes four saves.
    void runUntilKilled(const Words& command, const Words& keys, int round) const {
        constexpr int steps = 16;
        constexpr int stride = 5; // So that even a few rounds die at each kind of step.
        Words environment = desktop.environment();
        environment.insert(environment.end(),
                           {"LD_PRELOAD=" FATAL_SAVE, "FATAL_FOLDER=" + dataHome().string(),
                            "FATAL_STEP=" + std::to_string(1 + (round * stride % steps))});
        Process program(command, environment);
        ASSERT_TRUE(waitUntil([&] {
            desktop.xdotool({"search", "--onlyvisible", "--name", " - Tumblewick", "windowfocus"});
            desktop.press(joined(keys, " "));
            return program.hasEnded();
        }));
        ASSERT_EQ(program.wait().status, 128 + SIGKILL);
    }

    std::vector<Path> xmlFilesIn(const Path& folder) const {
        std::vector<Path> files;
        std::error_code isMissing;
        for (const Path& file :
             std::filesystem::recursive_directory_iterator(dataHome() / folder, isMissing)) {
            if (endingOf(file) == ".xml") {
                files.push_back(file);
            }
        }
        return files;
    }

    Desktop desktop;
};

TEST_F(Killing, TheGameNeverLosesOrTearsAProfileOrAReplay) {
    Profile(desktop.profileFile()).addWin("an earlier level", {.score = 7});
    std::size_t solved = 1;
    for (int round = 0; round < killCount(); ++round) {
        const Path level = desktop.home().write(std::to_string(round) + ".xml", xmlOf({{"@E"}}));
        ASSERT_NO_FATAL_FAILURE(runUntilKilled(
            {programPath("tumblewick"), level, "--size", "320x180", "--quality", "low"}, {"Right"}, round));

        Profile profile(desktop.profileFile());
        ASSERT_THAT(profile.takeNotices(), testing::IsEmpty());
        ASSERT_NE(profile.find("an earlier level"), nullptr);
        ASSERT_GE(profile.solvedCount(), solved);
        solved = profile.solvedCount();
        for (const Path& replay : xmlFilesIn("profiles/1/replays")) {
            ASSERT_NO_THROW(readSavedPlay(replay));
        }
    }
    EXPECT_GT(solved, 1); // Some of the kills came after a win was saved.
}

TEST_F(Killing, TheEditorNeverLosesOrTearsALevelOrItsCopies) {
    const Path level = dataHome() / "levels/mine.xml";
    saveFile(level, xmlOf({{"@.w~E", "##..."}}));
    std::set<std::string> versions;
    for (int round = 0; round < killCount(); ++round) {
        ASSERT_NO_FATAL_FAILURE(runUntilKilled({programPath("tumblewick-editor"), level, "--quality", "low"},
                                               {"ctrl+a", "h", "ctrl+s"}, round));
        versions.insert(readFile(level));
        for (const Path& file : xmlFilesIn("")) {
            Problems problems(file.string());
            ASSERT_EQ(makeStage(readLevel(file), problems)->level.objects.size(), 3);
        }
        std::filesystem::remove_all(dataHome() / "recovery"); // Or the next start would only offer that.
    }
    EXPECT_GT(versions.size(), 1); // Some of the kills came after a save.
}

} // namespace
} // namespace tumblewick
