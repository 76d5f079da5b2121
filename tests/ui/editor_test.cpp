#include "editor_fixture.hpp"
#include "support/card_tables.hpp"

#include <gmock/gmock.h>

#include <csignal>

// The real editor, driven by mouse and keys.
namespace tumblewick {
namespace {

using testing::HasSubstr;

TEST_F(Editor, ThePaletteScrollsToItsLaterGroups) {
    const Path file = openSmallLevel();
    const auto pieceAtTopOfPalette = [&](Spot place) {
        desktop.click(45, 180);
        click(place);
        return savedText(file);
    };
    desktop.press("3");
    click({0, 0});
    EXPECT_THAT(pieceAtTopOfPalette({0, 0}), HasSubstr("<row>......</row>\n    <row>......</row>"));
    desktop.xdotool({"mousemove", "45", "300", "click", "--repeat", "150", "--delay", "1", "5"});
    for (const int down : {600, 630}) { // One of these is not on a heading.
        desktop.click(45, down);
    }
    click({2, 0});
    EXPECT_THAT(savedText(file), HasSubstr(R"(x="2" y="0")"));
}

TEST_F(Editor, AModelIsAddedPlacedAndExportedInAPack) {
    const Path file = openSmallLevel();
    desktop.press("ctrl+shift+m");
    focus("^Choose a model$");
    desktop.xdotool({"type", "/usr/share/assimp/models/Collada/duck.dae"});
    answer("Choose a model", "Return");
    answer("Add a model", "alt+t alt+a");
    focusEditor();
    click({2, 0});
    EXPECT_THAT(savedText(file), HasSubstr(R"(<object type="duck" x="2" y="0"/>)"));
    EXPECT_THAT(readFile(desktop.home() / "objects/duck.xml"), HasSubstr(R"("rotation" default="90")"));
    desktop.press("ctrl+shift+e");
    answer("Export a pack", "Return");
    ASSERT_TRUE(waitUntil([&] { return isFile(desktop.home() / "small.twpack"); }));
    EXPECT_THAT(readFile(desktop.home() / "small.twpack"), HasSubstr("models/duck/duckCM.tga"));
}

TEST_F(Editor, AScriptIsTypedTestedAndFollowedInItsFile) {
    const Path file = openSmallLevel();
    desktop.press("F4");
    focus("^Script$");
    desktop.xdotool({"type", "function on_tick() if hero().x > 1 then lose() end end"});
    desktop.press("shift+Tab");
    desktop.xdotool({"type", "rule.lua"});
    answer("Script", "ctrl+Return");
    focusEditor();
    EXPECT_THAT(savedText(file), HasSubstr(R"(<script file="rule.lua"/>)"));
    desktop.press("F5 Right");
    expectTitle("small (lost)");
    desktop.press("Escape");
    const Path script = desktop.home() / "scripts/rule.lua";
    saveFile(script, replaced(readFile(script), "lose", "win"));
    desktop.press("F5 Right");
    expectTitle("small (solved)");
}

TEST_F(Editor, SolvePlaysItsSolutionAndStoresIt) {
    const Path file = openSmallLevel();
    desktop.press("F6");
    expectTitle("small* (solution)");
    desktop.press("End Left Home Escape");
    expectTitle("small*");
    desktop.press("ctrl+s");
    expectTitle("small");
    EXPECT_THAT(readFile(file), HasSubstr(">3r</solution>"));
}

TEST_F(Editor, ALeverIsWiredToADoorByADragAndItsMenu) {
    const Path file = desktop.home().write(
        "small.xml",
        xmlOf({{"######", "@....E", "######"}, object("lever", {1, 1}) + object("door", {4, 1})}));
    start({file});
    desktop.press("w");
    drag({1, 1}, {4, 1}, smallMap);
    desktop.awaitWindow("^Wire$");
    desktop.press("Return");
    expectTitle("small*");
    EXPECT_THAT(savedText(file), HasSubstr(R"(on_activate="toggle:door1" on_deactivate="toggle:door1")"));
    desktop.press("F5 Right Return Right Right Right Right");
    EXPECT_THAT(desktop.awaitTitle("small (solved) - Tumblewick Editor"), HasSubstr("solved"));
}

TEST_F(Editor, AnActionFieldKeepsItsTextAndWhatIsTypedThroughItsListOfCompletions) {
    const Path file = desktop.home().write("small.xml", xmlOf({{"######", "@....E", "######"},
                                                               object("lever", {1, 1}, "on_activate='lose'") +
                                                                   object("door", {4, 1}, "id='far'")}));
    start({file});
    desktop.press("v");
    click({1, 1});
    // The inspector's first field of actions, which is beside the map.
    const int pastTheMap = static_cast<int>(mapSize().first) + 200;
    desktop.xdotool({"mousemove", "--window", desktop.awaitWindow("^Map$"), std::to_string(pastTheMap), "162",
                     "sleep", "1", "click", "1"});
    desktop.press("comma l o Escape c k colon f a r comma w i F5 Escape");
    EXPECT_THAT(savedText(file), HasSubstr(R"(on_activate="lose,lock:far,wi")"));
}

TEST_F(Editor, ACardTablesWindowRenamesACardUndoesAndAddsADeck) {
    const Sketch sketch{std::vector<std::string>(4, "......."), Duel{.deck = card("Jab")}.object({})};
    const Path file = desktop.home().write("small.xml", xmlOf(sketch));
    start({file});
    expectTitle("small");
    desktop.press("v");
    click({0, 0}, {{}, {7, 4}});
    // The inspector's button comes a moment after the selection, at a height that depends on the fonts.
    const std::string pastTheMap = std::to_string(static_cast<int>(mapSize().first) + 200);
    ASSERT_TRUE(waitUntil([&] {
        for (const char* down : {"100", "112", "124"}) {
            desktop.xdotool(
                {"mousemove", "--window", desktop.awaitWindow("^Map$"), pastTheMap, down, "click", "1"});
        }
        return !desktop.xdotool({"search", "--onlyvisible", "--name", "^Card table$"}).empty();
    }));
    focus("^Card table$");
    desktop.click(300, 600); // On the grid, below its one card, whose name is the current cell.
    desktop.press("z a p Return");
    desktop.awaitWindow("^small[*] - ");
    desktop.press("ctrl+z");
    desktop.awaitWindow("^small - ");
    desktop.press("h e x Return");
    desktop.awaitWindow("^small[*] - ");
    desktop.click(30, 22); // The first button.
    answer("Card table", "Escape");
    focusEditor();
    EXPECT_THAT(savedText(file), testing::AllOf(HasSubstr(R"(<card name="hex"/>)"), HasSubstr("<deck/>")));
}

TEST_F(Editor, ANewLevelIsPaintedPlayedToAWinSavedAndVerified) {
    start();
    desktop.press("ctrl+n 3");
    drag({8, 3}, {8, 8}, newMap);
    desktop.press("4");
    click({5, 5}, newMap);
    desktop.press("5");
    click({7, 5}, newMap);
    desktop.press("6");
    click({10, 5}, newMap);
    expectTitle("Untitled*");

    desktop.press("F5");
    expectTitle("Untitled* (testing)");
    // Held, so that no tap can be lost on a slow machine.
    desktop.xdotool({"keydown", "Right"});
    expectTitle("Untitled*");
    desktop.xdotool({"keyup", "Right"});

    desktop.press("ctrl+s");
    answer("Save as", "ctrl+a f o r d Return");
    focusEditor();
    expectTitle("ford");
    desktop.press("ctrl+q");
    EXPECT_EQ(desktop.waitForExit().status, 0);

    const Path file = desktop.home() / ".local/share/tumblewick/levels/ford.xml";
    EXPECT_THAT(readFile(file), HasSubstr("<row>  #.....~....#</row>"));
    EXPECT_THAT(readFile(file), HasSubstr(R"(<object type="wood_box" x="7" y="5"/>)"));
    const Finished verified = runToEnd({programPath("tumblewick-tool"), "verify", file});
    EXPECT_THAT(verified.output, HasSubstr("1 passed, 0 failed"));
    EXPECT_THAT(readFile(desktop.home() / ".config/tumblewick/editor.ini"), HasSubstr("ford.xml"));
}

TEST_F(Editor, WorkComesBackAfterAKill) {
    const Path file = openSmallLevel();
    desktop.press("7");
    click({2, 2});
    expectTitle("small*");
    ASSERT_TRUE(waitUntil([&] {
        const Path folder = desktop.home() / ".local/share/tumblewick/recovery";
        return isFolder(folder) && !folderEntries(folder).empty() &&
               isFile(folderEntries(folder).front() / "level.xml");
    }));
    kill(std::stoi(editorId()), SIGKILL);
    desktop.waitForExit();
    EXPECT_EQ(readFile(file), smallLevel);

    desktop.startEditor();
    answer("Recover unsaved work", "Return");
    focusEditor();
    expectTitle("small*");
    EXPECT_THAT(savedText(file), HasSubstr(R"(<object type="coin" x="2" y="2"/>)"));
}

TEST_F(Editor, ASaveThatFailsWhileQuittingLeavesItOpenAndModified) {
    const Path file = openSmallLevel();
    click({2, 2});
    expectTitle("small*");
    ASSERT_EQ(runToEnd({"prlimit", "--pid", editorId(), "--fsize=200:"}).status, 0);
    desktop.press("ctrl+q");
    answer("Unsaved changes", "Return");
    answer("Cannot save", "Return");
    focusEditor();
    expectTitle("small*");
    EXPECT_EQ(readFile(file), smallLevel);

    runToEnd({"prlimit", "--pid", editorId(), "--fsize=unlimited:"});
    EXPECT_THAT(savedText(file), HasSubstr("<row>..#...</row>"));
}

TEST_F(Editor, AFileThatChangesOnDiskIsOfferedAndOneThatCannotBeReadLeavesTheLevelAlone) {
    const Path file = openSmallLevel();
    saveFile(file, replaced(smallLevel, "<level ", "<level title=\"&lt;b>A &amp; B [*]\" "));
    answer("Changed on disk", "Return");
    focusEditor();
    expectTitle("<b>A & B [*]");

    desktop.home().write("bad.xml", "<level format=\"1\">\n<tiles>");
    desktop.press("ctrl+o");
    answer("Open", "b a d period x m l Return");
    answer("Cannot open", "Return");
    focusEditor();
    expectTitle("<b>A & B [*]");
}

TEST_F(Editor, DyingAndRestartingInATestLeaveUnsavedWorkAndItsUndo) {
    const Path file = openSmallLevel();
    desktop.press("ctrl+f t o r c h Return");
    click({2, 1});
    desktop.press("F5 Right");
    expectTitle("small* (lost)");
    desktop.press("r");
    expectTitle("small* (testing)");
    desktop.press("Escape");
    expectTitle("small*");
    desktop.press("ctrl+z");
    expectTitle("small");
    desktop.press("ctrl+y");
    expectTitle("small*");
    EXPECT_THAT(savedText(file), HasSubstr(R"(<object type="torch" x="2" y="1"/>)"));
}

TEST_F(Editor, AClickHitsTheTallThingThatItIsOnAndCopiesCanBePasted) {
    const Path file = openSmallLevel();
    desktop.press("ctrl+f o a k Return");
    click({3, 2});
    desktop.press("v");
    click({3, 1.2F}); // The floor there is behind the tree's crown.
    desktop.press("ctrl+x ctrl+v");
    click({0, 0});
    const std::string text = savedText(file);
    EXPECT_THAT(text, HasSubstr(R"(<object type="ornament" x="0" y="0"/>)"));
    EXPECT_THAT(text, testing::Not(HasSubstr(R"(x="3" y="2")")));
}

TEST_F(Editor, ATestStartsAtThePointerOrOnceThatHasLeftTheMapAtTheSelection) {
    const Path file = openSmallLevel();
    const auto winInOneStep = [this](std::string_view key) {
        desktop.press("shift+F5");
        expectTitle("small (testing)");
        desktop.press(key);
        expectTitle("small");
    };
    desktop.press("v");
    click({3, 1});
    pointAt({4, 2}, smallMap);
    winInOneStep("Up");
    pointAt({0, 2}, smallMap);
    desktop.xdotool({"mousemove", "100", "400"}); // On the palette.
    winInOneStep("Right");
    EXPECT_THAT(savedText(file), testing::Not(HasSubstr("<solution")));
}

TEST_F(Editor, APanelLeftFloatingComesBackInFrontOfTheWindow) {
    const Process windowManager({"openbox", "--sm-disable"}, desktop.environment());
    ASSERT_TRUE(waitUntil([&] { return !desktop.xdotool({"get_num_desktops"}).empty(); }));
    start();
    const std::string window = desktop.awaitWindow("Editor$");
    // A busy Qt merges the pointer's moves, and may take too few of them for a drag of the palette's tab.
    ASSERT_TRUE(waitUntil([&] {
        desktop.xdotool({"mousemove", "--window", window, "30", "75", "mousedown", "1"});
        for (int step = 0; step < 10; ++step) {
            desktop.xdotool({"mousemove_relative", "50", "25", "sleep", "0.1"});
        }
        desktop.xdotool({"mouseup", "1", "sleep", "0.5"});
        return !desktop.xdotool({"search", "--onlyvisible", "--name", "^Palette$"}).empty();
    }));
    focusEditor();
    desktop.press("ctrl+q");
    ASSERT_EQ(desktop.waitForExit().status, 0);

    start();
    const std::string panel = desktop.awaitWindow("^Palette$");
    EXPECT_TRUE(waitUntil([&] {
        const std::string backToFront =
            desktop.xdotool({"search", "--onlyvisible", "--name", "^Palette$|Editor$"});
        return backToFront.ends_with(panel);
    }));
}

TEST_F(Editor, OnAFrenchKeyboardDigitsGoByPositionAndShortcutsByLetter) {
    desktop.setKeyboardLayout("fr");
    const Path file = openSmallLevel();
    desktop.press("minus"); // The key of 6, for an exit.
    click({1.4F, -0.3F});   // Clear of the hero's head.
    click({0, 0});
    desktop.press("ctrl+z F5");
    expectTitle("small* (testing)");
    desktop.press("z"); // Where W is on an English keyboard, so it steps up instead of undoing.
    expectTitle("small*");
    const std::string text = savedText(file);
    EXPECT_THAT(text, HasSubstr(">u</solution>"));
    EXPECT_THAT(text, testing::Not(HasSubstr(R"(x="0" y="0")")));
}

TEST_F(Editor, OnAGermanKeyboardUndoAndRedoGoByLetter) {
    desktop.setKeyboardLayout("de");
    openSmallLevel();
    click({2, 2});
    expectTitle("small*");
    desktop.press("ctrl+z");
    expectTitle("small");
    desktop.press("ctrl+y");
    expectTitle("small*");
}

TEST_F(Editor, ALocaleWithADecimalCommaSavesTheSameBytes) {
    const Sketch sketch{{"@.#E"}, object("detector", {1, 0}, "shape='sphere' radius='1.25'")};
    const std::string level = replaced(xmlOf(sketch), R"("wall")", R"("wall" height="1.50")");
    const Path file = desktop.home().write("small.xml", level);
    start({file}, decimalCommaLocale(desktop.home()));
    expectTitle("small");
    const std::string saved = savedText(file);
    EXPECT_THAT(saved, HasSubstr(R"(height="1.5")"));
    EXPECT_EQ(saved, canonicalText(parseLevel(level, file), *stockCatalog()));
}

/// An X screen, and Qt's scale factor.
using Monitor = std::pair<std::string, int>;

class EditorOnAMonitor : public Editor, public testing::WithParamInterface<Monitor> {
protected:
    EditorOnAMonitor() : Editor({"-screen", "0", GetParam().first}) {}
};

TEST_P(EditorOnAMonitor, AClickPicksTheCellUnderThePointerBeforeAndAfterAResize) {
    const int scale = GetParam().second;
    const Path file = openSmallLevel({"QT_SCALE_FACTOR=" + std::to_string(scale)});
    desktop.press("3");
    click({0, 0});
    expectTitle("small*");
    const std::string view = desktop.awaitWindow("^Map$");
    const std::string before = desktop.xdotool({"getwindowgeometry", view});
    desktop.resize(1000 * scale, 650 * scale);
    ASSERT_TRUE(waitUntil([&] { return desktop.xdotool({"getwindowgeometry", view}) != before; }));
    click({5, 2});
    EXPECT_THAT(savedText(file),
                HasSubstr("<row>~.....</row>\n    <row>......</row>\n    <row>.....~</row>"));
}

INSTANTIATE_TEST_SUITE_P(From720pTo4K, EditorOnAMonitor,
                         testing::Values(Monitor{"1280x720x24", 1}, Monitor{"2560x1440x24", 2},
                                         Monitor{"3840x2160x24", 2}));

TEST(EditorStart, WithNoDisplayOrNoOpenGlItSaysSo) {
    const Finished noDisplay = runToEnd({programPath("tumblewick-editor")}, {"DISPLAY="});
    EXPECT_EQ(noDisplay.status, 2);
    EXPECT_THAT(noDisplay.errors, HasSubstr("there is no display"));
    const Desktop desktop({"-extension", "GLX"});
    const Finished noOpenGl = runToEnd({programPath("tumblewick-editor")}, desktop.environment());
    EXPECT_EQ(noOpenGl.status, 2);
    EXPECT_THAT(noOpenGl.errors, HasSubstr("OpenGL 3.3"));
}

} // namespace
} // namespace tumblewick
