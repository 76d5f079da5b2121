#include "model/level_edits.hpp"
#include "model/listing.hpp"
#include "model/stamps.hpp"
#include "model_support.hpp"

namespace tumblewick::editor {
namespace {

Clip clipIn(const std::string& text) {
    return parseClip(text, stockCatalog());
}

void pasteAt(Workbench& bench, const Clip& clip, Cell middle) {
    bench.startPasting(clip);
    dragAlong(bench, {middle});
}

TEST(Selecting, ClickingAgainGoesThroughTheCell) {
    Workbench bench = benchOf({"*."});
    std::vector<std::string> names;
    for (int click = 0; click < 4; ++click) {
        use(bench, Tool::Select, {{0, 0}});
        const Selection& selection = bench.selection();
        names.push_back(selection.objects.empty()
                            ? "tile"
                            : bench.level().object(*selection.objects.begin()).text("type"));
    }
    EXPECT_THAT(names, ElementsAre("crate", "goal", "tile", "crate"));
}

TEST(Selecting, TheListHasGatesAndObjectsWithNoPositionAndCanBeSearched) {
    const Workbench bench = benchOf({"wR#"}, R"(<object type="weather" id="Drizzle"/>)");
    const auto linesFor = [&](std::string_view search) {
        std::vector<std::string> lines;
        std::ranges::transform(listingOf(bench.level(), search), std::back_inserter(lines), &Listed::line);
        return lines;
    };
    EXPECT_THAT(linesFor(""),
                ElementsAre(HasSubstr("Wooden box"), HasSubstr("no position"), HasSubstr("gate")));
    EXPECT_THAT(linesFor(" drizzle"), ElementsAre(HasSubstr("no position")));
    EXPECT_THAT(linesFor("wood_box"), ElementsAre(HasSubstr("0,0")));

    Selection selection;
    listingOf(bench.level(), "1,0").at(0).addTo(selection);
    EXPECT_EQ(selection, (Selection{.cells = {{1, 0}}}));
}

TEST(Selecting, ShiftAddsAndTakesAway) {
    Workbench bench = benchOf({"w$w"});
    use(bench, Tool::Select, {{0, 0}});
    dragAlong(bench, {{1, 0}}, true);
    dragAlong(bench, {{2, 0}}, true);
    dragAlong(bench, {{0, 0}}, true);
    bench.removeSelection();
    EXPECT_THAT(picture(bench), ElementsAre("w.."));
}

TEST(Moving, WhatASelectionPassesOverComesBack) {
    Workbench bench = benchOf({"......", ".w.~s.", "......"});
    use(bench, Tool::Select, {{0, 1}, {1, 1}});
    for (int step = 0; step < 3; ++step) {
        bench.nudge(Direction::East);
    }
    EXPECT_EQ(picture(bench)[1], "....w.");
    bench.undo();
    bench.nudge(Direction::North);
    EXPECT_THAT(picture(bench), ElementsAre("...w..", "...~s.", "......"));
    for (const Direction direction : {Direction::South, Direction::East, Direction::East, Direction::North}) {
        bench.nudge(direction);
    }
    EXPECT_THAT(picture(bench), ElementsAre(".....w", "...~s.", "......"));
    dragAlong(bench, {{5, 0}, {1, 1}});
    EXPECT_THAT(bench.level().text(), HasSubstr(R"(type="steel_box" x="4" y="1")"));
}

TEST(Moving, APasteThatIsThenTurnedUncoversWhatItLayOnUntilItIsLetGo) {
    Workbench bench = benchOf({"...", "~~w", "..."});
    pasteAt(bench, clipIn(xmlOf({{"#s#"}})), {1, 1});
    bench.turn(Placement::quarterTurn());
    EXPECT_THAT(picture(bench), ElementsAre(".#.", "~sw", ".#."));
    bench.escape();
    use(bench, Tool::Select, {{1, 0}, {1, 2}});
    bench.removeSelection();
    EXPECT_THAT(picture(bench)[1], Not(HasSubstr("~~")));
}

TEST(Moving, ADragCarriesTilesAndObjectsAndUndoBringsTheSelectionBack) {
    Workbench bench = benchOf({".....", ".~w..", "....."});
    use(bench, Tool::Select, {{1, 1}, {2, 1}});
    const Selection before = bench.selection();
    dragAlong(bench, {{1, 1}, {2, 0}, {9, 2}});
    EXPECT_THAT(picture(bench), ElementsAre(".....", ".....", "...~w"));
    bench.undo();
    EXPECT_THAT(picture(bench), ElementsAre(".....", ".~w..", "....."));
    EXPECT_EQ(bench.selection(), before);
}

TEST(Moving, AWholeIslandLeavesVoid) {
    Workbench bench = benchOf({"#@  ."});
    use(bench, Tool::Select, {{0, 0}, {2, 0}});
    dragAlong(bench, {{0, 0}, {2, 0}});
    EXPECT_THAT(picture(bench), ElementsAre("  #@."));
}

TEST(Turning, CorrectsDirectionsCornersSlantsAndRoutes) {
    Workbench bench = benchOf({">7.", "/..", "..r"}, object("patroller", {0, 2}, R"(route="0,2 1,2")"));
    const std::string before = bench.level().text();
    bench.selectAll();
    bench.turn(Placement::quarterTurn());
    EXPECT_THAT(picture(bench).at(0), testing::EndsWith("\\v"));
    EXPECT_EQ(valueAt(bench, {2, 1}, "corner"), "nw");
    EXPECT_THAT(bench.level().text(), HasSubstr(R"(route="0,0 0,1")"));
    EXPECT_THAT(bench.level().text(), HasSubstr(R"(type="robot" x="0" y="2" dir="south")"));
    for (int turn = 0; turn < 3; ++turn) {
        bench.turn(Placement::quarterTurn());
    }
    EXPECT_EQ(picture(bench), picture(Workbench(contentsOf(before))));

    bench.turn(Placement::mirrorAcross());
    EXPECT_THAT(picture(bench).at(0), ".1<");
    EXPECT_THAT(bench.level().text(), HasSubstr(R"(x="0" y="2" dir="west" turn="left")"));
}

TEST(Turning, IsRefusedWhenItWouldNotFit) {
    Workbench bench = benchOf({"@.w"});
    bench.selectAll();
    bench.turn(Placement::quarterTurn());
    EXPECT_THAT(bench.refusal(), HasSubstr("would not fit"));
    EXPECT_THAT(picture(bench), ElementsAre("@.w"));
}

TEST(Pasting, GoesBetweenLevelsAsXmlAndRenamesIdsThatAreTaken) {
    Workbench source = benchOf({"##.", "B ."}, object("coin", {0, 1}, R"(id="prize" shine="lots")"));
    use(source, Tool::Select, {{0, 0}, {1, 1}});
    const std::string text = textOf(clipOf(source.level(), source.selection()), stockCatalog());
    EXPECT_THAT(text, HasSubstr("<level format=\"1\">"));

    Workbench bench = benchOf({"~~~", "~~~"}, object("coin", {0, 0}, R"(id="prize")"));
    pasteAt(bench, clipIn(text), {1, 0});
    EXPECT_THAT(picture(bench), ElementsAre("$##", "~$~"));
    EXPECT_EQ(valueAt(bench, {1, 1}, "color"), "blue");
    EXPECT_THAT(bench.level().text(), HasSubstr(R"(id="prize_2" x="1" y="1" shine="lots")"));
    EXPECT_EQ(bench.selection().cells.size(), 3);
}

TEST(Pasting, SokobanTextGrowsAMapThatIsTooSmall) {
    for (const char* text :
         {"#####\r\n#@$.#\r\n#####", "; 1\n\n  #####\n  #@$.#\n  #####\nTitle: One\n", "5#|#@$.#|5#"}) {
        Workbench bench = benchOf({".."});
        pasteAt(bench, clipIn(text), {0, 0});
        EXPECT_THAT(picture(bench), ElementsAre("#####", "#@cg#", "#####")) << text;
    }
}

TEST(Pasting, TakesAScrapOfABoardOrLooseObjectsButNotProse) {
    Workbench bench = benchOf({"..."});
    pasteAt(bench, clipIn("#$"), {0, 0});
    pasteAt(bench, clipIn(R"(<object type="coin" x="40" y="7"/> <object type="weather"/>)"), {2, 0});
    EXPECT_THAT(picture(bench), ElementsAre("#c$"));
    EXPECT_THAT(bench.level().text(), HasSubstr(R"(<object type="weather"/>)"));
    EXPECT_THAT(errorOf([] { clipIn("Dear diary"); }), HasSubstr("clipboard:1: error"));
}

TEST(Stamps, AreKeptUnderAnyNameAndCanBeTurned) {
    const ScratchHome home;
    Workbench bench = benchOf({">w", ".."});
    use(bench, Tool::Select, {{0, 0}, {1, 0}});
    const Clip clip = clipOf(bench.level(), bench.selection());
    saveStamp(clip, "../Belt & box", stockCatalog());
    saveStamp(clip, "../Belt & box", stockCatalog());
    const std::vector<SavedStamp> stamps = savedStamps(stockCatalog());
    ASSERT_EQ(stamps.size(), 2);
    EXPECT_EQ(stamps.front().name, "../Belt & box");

    Workbench other = benchOf({"..", ".."});
    other.startPasting(stamps.front().clip);
    other.turn(Placement::quarterTurn());
    dragAlong(other, {{1, 0}});
    EXPECT_THAT(picture(other), ElementsAre(".v", ".w"));
}

TEST(Resizing, ShrinkingThroughObjectsPaintingAndGrowingUndoesByteForByte) {
    Workbench bench = benchOf({"w.$", ".@.", "E.."}, object("patroller", {1, 2}, R"(route="1,2 0,0")"));
    std::vector<std::string> steps{bench.level().text()};
    bench.edit("", [](Bench& parts) { resize(parts.document, {.west = -1, .north = -1}); });
    steps.push_back(bench.level().text());
    EXPECT_EQ(bench.level().objects().size(), 2);
    EXPECT_THAT(steps.back(), HasSubstr(R"(route="0,1 0,0")"));
    paintWith(bench, brushOf("trampoline"), {{1, 0}});
    steps.push_back(bench.level().text());
    bench.edit("", [](Bench& parts) { resize(parts.document, {1, 2, 3, 4}); });
    steps.push_back(bench.level().text());
    EXPECT_EQ(contentsOf(steps.back()).box(), (CellBox{{}, {6, 8}}));
    EXPECT_EQ(picture(bench).at(2), " @U   ");

    for (const std::string& step : steps | std::views::reverse) {
        EXPECT_EQ(bench.level().text(), step);
        bench.undo();
    }
    for (const std::string& step : steps) {
        EXPECT_EQ(bench.level().text(), step);
        bench.redo();
    }
}

TEST(Resizing, KeepsToTheLimitsAndCanTrim) {
    Workbench bench = benchOf({"   ", " @ ", "   "});
    EXPECT_FALSE(bench.edit("", [](Bench& parts) { resize(parts.document, {.east = 510}); }));
    EXPECT_THAT(bench.refusal(), HasSubstr("512"));
    EXPECT_FALSE(bench.edit("", [](Bench& parts) { resize(parts.document, {.south = -3}); }));
    bench.edit("", [](Bench& parts) { resize(parts.document, marginsToFit(parts.document.contents())); });
    EXPECT_THAT(picture(bench), ElementsAre("@"));
}

} // namespace
} // namespace tumblewick::editor
