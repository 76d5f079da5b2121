#include "base/folders.hpp"
#include "base/hash.hpp"
#include "level/pack.hpp"
#include "support/desktop.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <thread>

// The real game, under real keys. Its window's title tells which screen it is on.
namespace tumblewick {
namespace {

using testing::HasSubstr;

#define ASSERT_SCREEN(desktop, name)                                                                         \
    ASSERT_EQ((desktop).awaitTitle(std::string(name) + " - Tumblewick"), std::string(name) + " - "           \
                                                                                             "Tumblewick")

std::shared_ptr<const Stage> campaignLevel(std::size_t number) {
    Problems problems("pack");
    const Pack pack = readPack(dataFolder() / "levels/campaign", problems);
    return makeStage(readLevel(pack.folder / pack.levels.at(number).file), problems);
}

/// Presses an arrow key for each step of the level's solution, at about the pace that the hero walks.
void pressSolution(const Desktop& desktop, const std::shared_ptr<const Stage>& stage) {
    History history(stage, 0);
    playOn(history, stage->level.solutions.at(0).moves);
    constexpr std::array arrows{"Up", "Right", "Down", "Left"};
    for (const History::Entry& entry : history.attempt()) {
        desktop.press(arrows.at(static_cast<std::size_t>(entry.input.command)));
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
    }
}

TEST(Game, KeysLeadFromTheTitleToAWinThatIsKeptOnTheNextStart) {
    const std::string first = campaignLevel(0)->level.title();
    const std::string second = campaignLevel(1)->level.title();
    Desktop desktop;
    desktop.startGame();
    desktop.press("Down Return");
    ASSERT_SCREEN(desktop, "Map of Brookside");
    desktop.press("Return");
    ASSERT_SCREEN(desktop, "Story");
    desktop.press("Escape");
    ASSERT_SCREEN(desktop, first);
    pressSolution(desktop, campaignLevel(0));
    ASSERT_SCREEN(desktop, first + " (solved)");
    desktop.press("Escape Escape");
    ASSERT_EQ(desktop.awaitTitle("Tumblewick"), "Tumblewick");
    desktop.press("Down Down Down Down Down Down Return");
    const Finished finished = desktop.waitForExit();
    EXPECT_EQ(finished.status, 0);
    EXPECT_EQ(finished.errors, "");

    desktop.startGame();
    desktop.press("Return");
    ASSERT_SCREEN(desktop, second);
    desktop.press("r Escape");
    ASSERT_SCREEN(desktop, second + " (paused)");
}

TEST(Game, UndoRedoAndRestartWorkAfterDying) {
    Desktop desktop;
    desktop.startGame({desktop.home().write("Trap.xml", xmlOf({{"@oR", ".E."}}))});
    desktop.press("d d");
    ASSERT_SCREEN(desktop, "Trap (lost)");
    desktop.press("z");
    ASSERT_SCREEN(desktop, "Trap");
    desktop.press("y");
    ASSERT_SCREEN(desktop, "Trap (lost)");
    desktop.press("r u u s");
    ASSERT_SCREEN(desktop, "Trap (solved)");
    EXPECT_THAT(readFile(desktop.profileFile()), HasSubstr(R"(moves="2")"));
}

TEST(Game, OnAGermanKeyboardUndoAndRedoFollowTheirLetters) {
    Desktop desktop;
    desktop.setKeyboardLayout("de");
    desktop.startGame({desktop.home().write("Trap.xml", xmlOf({{"@oR", ".E."}}))});
    desktop.press("d d");
    ASSERT_SCREEN(desktop, "Trap (lost)");
    desktop.press("z");
    ASSERT_SCREEN(desktop, "Trap");
    desktop.press("y");
    ASSERT_SCREEN(desktop, "Trap (lost)");
}

TEST(Game, OnAFrenchKeyboardStepsFollowThePositionOfTheirKeys) {
    Desktop desktop;
    desktop.setKeyboardLayout("fr");
    desktop.startGame({desktop.home().write("Nook.xml", xmlOf({{"E.", "#@"}}))});
    desktop.press("z q"); // Which would undo and rewind if they went by letter.
    ASSERT_SCREEN(desktop, "Nook (solved)");
}

TEST(Game, OpensACollectionAndTakesClicksAfterAResize) {
    Desktop desktop;
    desktop.startGame(
        {desktop.home().write("set.sok", "Title: Mine\n\nOne\n5#|#@$.#|5#\n\nTw\xf6 %s%n\n5#|#.$@#|5#\n")});
    ASSERT_SCREEN(desktop, "Levels of Mine");
    desktop.resize(1024, 576);
    desktop.press("Escape"); // Once this shows, a whole frame has been drawn at the new size.
    ASSERT_SCREEN(desktop, "Your levels");
    desktop.click(680, 70);
    ASSERT_SCREEN(desktop, "Search");
    desktop.press("t w Return");
    ASSERT_SCREEN(desktop, "Your levels");
    EXPECT_TRUE(waitUntil([&] { // The card comes once the folder has been looked through.
        desktop.click(110, 200);
        return !desktop.xdotool({"search", "--name", "%s%n"}).empty();
    }));
    ASSERT_SCREEN(desktop, "Twö %s%n");
    desktop.press("Left");
    ASSERT_SCREEN(desktop, "Twö %s%n (solved)");
}

TEST(Game, HintsRewindALostLevelAndThenWinIt) {
    Desktop desktop;
    desktop.startGame(
        {desktop.home().write("ford.xml", xmlOf({{"....##", ".@w.~E", "....##"}})), "--moves", "dru"});
    ASSERT_SCREEN(desktop, "ford");
    desktop.press("h");
    ASSERT_SCREEN(desktop, "ford (stuck)");
    desktop.press("Return");
    ASSERT_SCREEN(desktop, "ford (hint)");
    desktop.press("h");
    ASSERT_SCREEN(desktop, "ford (solved)");
}

TEST(Game, ABadLevelInAFolderIsExplainedAndPlayGoesOn) {
    Desktop desktop;
    desktop.home().write("set/1.xml", xmlOf({{".E"}}));
    desktop.home().write("set/2.xml", xmlOf({{"@E"}}));
    desktop.startGame({desktop.home() / "set"});
    ASSERT_SCREEN(desktop, "Levels of set");
    desktop.press("Return Return Right Return");
    ASSERT_SCREEN(desktop, "2");
    EXPECT_THAT(desktop.closeGame().errors, HasSubstr("1.xml:1: error: the level has no hero"));
}

TEST(Game, ADamagedProfileIsSetAside) {
    const Desktop desktop;
    desktop.home().write(desktop.profileFile(), "<profile");
    const Finished finished =
        desktop.runGame({"--size", "320x180", "--screenshot", desktop.home() / "a.png"});
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.errors, HasSubstr("set aside"));
    EXPECT_EQ(readFile(desktop.profileFile().string() + ".damaged-1"), "<profile");
}

TEST(Game, AScreenshotFollowsTheMovesAndNotTheLocale) {
    const Desktop desktop;
    const std::string level = desktop.home().write("a.xml", xmlOf({{"#@w~$GE", "^.qR.cg"}}));
    const auto picture = [&](const char* moves, const char* quality, const Words& environment) {
        const Path file = desktop.home() / "shots/a.png";
        const Finished finished = desktop.runGame(
            {level, "--moves", moves, "--size", "400x300", "--quality", quality, "--screenshot", file},
            environment);
        EXPECT_EQ(finished.status, 0) << finished.errors;
        return hashBytes(readFile(file));
    };
    const std::uint64_t start = picture("", "medium", {});
    EXPECT_EQ(picture("rrzz", "medium", decimalCommaLocale(desktop.home())), start);
    EXPECT_NE(picture("rr", "medium", {}), start);
    EXPECT_NE(picture("", "low", {}), start);
    EXPECT_NE(picture("", "high", {}), start);
}

TEST(Game, StaticTilesAreMergedSoDrawCallsDoNotGrowWithTheLevel) {
    const Desktop desktop;
    Sketch large{std::vector<std::string>(200, repeated("#.w~$", 40))};
    large.rows[100][101] = '@';
    const Finished finished = desktop.runGame(
        {desktop.home().write("a.xml", xmlOf(large)), "--size", "320x180", "--benchmark", "3"});
    ASSERT_EQ(finished.status, 0) << finished.errors;
    const nlohmann::json result = nlohmann::json::parse(finished.output);
    EXPECT_THAT(result["draw_calls"].get<int>(), testing::AllOf(testing::Gt(5), testing::Lt(100)));
    EXPECT_TRUE(result["median_ms"].is_number() && result["p99_ms"].is_number());
}

TEST(Game, WithoutADisplayItSaysSo) {
    const Finished finished = runToEnd({programPath("tumblewick")}, {"DISPLAY=", "WAYLAND_DISPLAY="});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.errors, HasSubstr("there is no display"));
}

TEST(Game, WithoutOpenGl33ItSaysSo) {
    for (const Finished& finished : {Desktop({"-extension", "GLX"}).runGame({}),
                                     Desktop().runGame({}, {"MESA_GL_VERSION_OVERRIDE=3.0"})}) {
        EXPECT_EQ(finished.status, 2);
        EXPECT_THAT(finished.errors, HasSubstr("does not offer OpenGL 3.3"));
    }
}

TEST(Game, BadInputIsReportedBeforeAnyWindowOpens) {
    const ScratchFolder folder;
    const Finished finished =
        runToEnd({programPath("tumblewick"), folder.write("a.xml", xmlOf({{".E"}}))}, {"DISPLAY="});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.errors, HasSubstr("a.xml:1: error: the level has no hero"));
}

} // namespace
} // namespace tumblewick
