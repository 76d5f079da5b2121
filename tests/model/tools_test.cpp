#include "model/fields.hpp"
#include "model/links.hpp"
#include "model/palette.hpp"
#include "model_support.hpp"

namespace tumblewick::editor {
namespace {

TEST(Brush, FillsTheGapsInAQuickDragAndIsOneUndoStep) {
    Workbench bench = benchOf({".....", "....."});
    paintWith(bench, brushOf("wall"), {{0, 0}, {4, 0}, {4, 1}});
    EXPECT_THAT(picture(bench), ElementsAre("#####", "....#"));
    EXPECT_EQ(bench.document().nextUndo(), "paint wall");
    bench.undo();
    EXPECT_THAT(picture(bench), ElementsAre(".....", "....."));
    EXPECT_EQ(bench.document().nextUndo(), "");
}

TEST(Brush, ThatChangesNothingMakesNoStep) {
    Workbench bench = benchOf({"#."}, object("coin", {1, 0}, R"(id="kept")"));
    paintWith(bench, brushOf("wall"), {{0, 0}, {-5, 0}});
    paintWith(bench, brushOf("coin"), {{1, 0}});
    EXPECT_EQ(bench.document().nextUndo(), "");
}

TEST(Brush, ConveyorsAndIceCornersFollowTheDragUnlessShiftIsHeld) {
    Workbench bench = benchOf({"...", "...", "..."});
    paintWith(bench, brushOf("conveyor"), {{0, 0}, {2, 0}, {2, 2}, {1, 2}});
    EXPECT_THAT(picture(bench), ElementsAre(">>v", "..v", ".<<"));
    paintWith(bench, brushOf("ice"), {{0, 0}, {2, 0}, {2, 2}, {0, 2}, {0, 1}});
    EXPECT_THAT(picture(bench), ElementsAre("==7", "=.=", "L=J"));
    dragAlong(bench, {{0, 0}, {2, 0}, {2, 2}}, true);
    EXPECT_THAT(picture(bench), ElementsAre("===", "=.=", "L=="));
}

TEST(Brush, MovesAHeroInsteadOfAddingASecond) {
    Workbench bench = benchOf({"...", ".w."}, object("hero", {0, 0}, R"(id="me")"));
    paintWith(bench, brushOf("hero"), {{1, 1}});
    paintWith(bench, brushOf("hero", R"(who="moss")"), {{2, 0}});
    EXPECT_THAT(picture(bench), ElementsAre("..2", ".@."));
    EXPECT_THAT(bench.level().text(), HasSubstr(R"(id="me" x="1" y="1")"));
}

TEST(Brush, LaysTheGroundThatAnObjectNeedsOverTheVoid) {
    Workbench bench = benchOf({"  ."});
    paintWith(bench, brushOf("coin"), {{0, 0}});
    paintWith(bench, brushOf("fish"), {{1, 0}});
    EXPECT_EQ(valueAt(bench, {0, 0}, "type"), "floor");
    EXPECT_EQ(valueAt(bench, {1, 0}, "type"), "water");
}

TEST(Brush, TurnsWithOneKey) {
    Workbench bench = benchOf({"..."});
    bench.setBrush(brushOf("cannon"));
    bench.turn(Placement::quarterTurn());
    EXPECT_EQ(bench.brush().text("dir"), "east");
    bench.setBrush(brushOf("ice"));
    bench.turn(Placement::quarterTurn());
    bench.turn(Placement::quarterTurn());
    EXPECT_EQ(bench.brush().text("corner"), "se");
    bench.setBrush(brushOf("floor_button"));
    bench.vary();
    EXPECT_EQ(bench.brush().text("color"), "yellow");
}

TEST(Shapes, LineRectanglesAndFill) {
    Workbench bench = benchOf({".....", ".....", ".....", "....."});
    paintWith(bench, brushOf("conveyor"), {{0, 0}, {4, 3}, {3, 2}}, Tool::Rectangle);
    EXPECT_THAT(picture(bench), ElementsAre(">>>v.", "A..v.", "A<<<.", "....."));
    paintWith(bench, brushOf("water"), {{1, 1}}, Tool::Fill);
    paintWith(bench, brushOf("wall"), {{4, 0}, {4, 2}}, Tool::Line);
    paintWith(bench, brushOf("coin"), {{0, 3}, {1, 9}}, Tool::FilledRectangle);
    EXPECT_THAT(picture(bench), ElementsAre(">>>v#", "A~~v#", "A<<<#", "$$..."));
}

TEST(Shapes, AFillOfObjectsLeavesThoseThatAreThere) {
    Workbench bench = benchOf({"@..#."});
    paintWith(bench, brushOf("wood_box"), {{1, 0}}, Tool::Fill);
    EXPECT_THAT(picture(bench), ElementsAre("@ww#."));
}

TEST(Preview, IsWhatAClickThenDoesAndLeavesNothingBehind) {
    for (const Tool tool : {Tool::Brush, Tool::Line, Tool::Rectangle, Tool::FilledRectangle, Tool::Fill,
                            Tool::Eraser, Tool::Raise, Tool::Lower}) {
        Workbench bench = benchOf({"@.#", "..#"});
        const std::string before = bench.level().text();
        bench.setBrush(brushOf("bridge", R"(over="lava")"));
        bench.setTool(tool);
        bench.hover({{2, 0}});
        const std::string preview = bench.level().text();
        EXPECT_NE(preview, before);
        EXPECT_EQ(bench.document().committed().text(), before);
        dragAlong(bench, {{2, 0}});
        EXPECT_EQ(bench.level().text(), preview);
    }
}

TEST(Preview, EscapeOrUndoAbandonsADragAndNothingMore) {
    Workbench bench = benchOf({"..."});
    paintWith(bench, brushOf("wall"), {{0, 0}});
    for (const auto abandon : {&Workbench::escape, &Workbench::undo}) {
        bench.press({{1, 0}});
        (bench.*abandon)();
        bench.drag({2, 0});
        bench.release();
        EXPECT_THAT(picture(bench), ElementsAre("#.."));
    }
}

TEST(Eraser, TakesOffOneKindOfThingInADrag) {
    Workbench bench = benchOf({"w#$."});
    use(bench, Tool::Eraser, {{0, 0}, {3, 0}});
    EXPECT_THAT(picture(bench), ElementsAre(".#.."));
    use(bench, Tool::Eraser, {{1, 0}, {3, 0}, {1, 0}});
    EXPECT_THAT(picture(bench), ElementsAre("...."));
    use(bench, Tool::Eraser, {{1, 0}, {2, 0}});
    EXPECT_THAT(picture(bench), ElementsAre(".  ."));
}

TEST(Picker, TakesAPieceWithItsPropertiesButNotItsId) {
    Workbench bench = benchOf({"B.."}, object("sign", {1, 0}, R"(id="one" text="Hi")"));
    use(bench, Tool::Picker, {{0, 0}});
    EXPECT_EQ(bench.brush().text("color"), "blue");
    EXPECT_EQ(bench.tool(), Tool::Brush);
    bench.pickUp(targetAt(bench, {1, 0}));
    dragAlong(bench, {{2, 0}});
    EXPECT_THAT(bench.level().text(), HasSubstr(R"(<object type="sign" x="2" y="0" text="Hi"/>)"));
}

TEST(Heights, ADragMovesEachCellOnceAndRepaintingKeepsThem) {
    Workbench bench = benchOf({"..,."});
    use(bench, Tool::Raise, {{0, 0}, {2, 0}, {0, 0}});
    EXPECT_THAT(picture(bench), ElementsAre(",,,."));
    paintWith(bench, brushOf("water"), {{0, 0}});
    EXPECT_EQ(valueAt(bench, {0, 0}, "z"), "1");
    use(bench, Tool::Lower, {{3, 0}});
    EXPECT_EQ(valueAt(bench, {3, 0}, "z"), "-1");
}

TEST(Layers, WhatIsLockedOrHiddenIsSafeFromEveryTool) {
    for (const auto which : {&Layers::locked, &Layers::hidden}) {
        Workbench bench = benchOf({"qw.I"});
        Layers layers;
        (layers.*which).set().reset(static_cast<std::size_t>(EditLayer::Tiles));
        bench.setLayers(layers);
        paintWith(bench, brushOf("coin"), {{2, 0}});
        EXPECT_THAT(bench.refusal(), HasSubstr("Pieces layer"));
        paintWith(bench, brushOf("floor"), {{0, 0}});
        use(bench, Tool::Eraser, {{0, 0}, {3, 0}});
        bench.selectAll();
        EXPECT_THAT(bench.selection().objects, IsEmpty());
        EXPECT_FALSE(bench.selection().cells.contains({0, 0}));
        EXPECT_THAT(picture(bench), ElementsAre("qw.I"));
    }
}

TEST(Links, ALinkOutlastsUndoingThePaintAfterIt) {
    Workbench bench = benchOf({"q.B"});
    use(bench, Tool::Link, {{0, 0}, {1, 0}, {2, 0}});
    paintWith(bench, brushOf("wall"), {{1, 0}});
    bench.undo();
    EXPECT_THAT(picture(bench), ElementsAre("q.R"));
    ASSERT_EQ(wiresOf(bench.level()).size(), 1);
    EXPECT_EQ(wiresOf(bench.level()).front().to, (Cell{2, 0}));
}

TEST(Links, JoinConveyorsTeleportersAndRoutes) {
    Workbench bench = benchOf({"q))", "PPP", "P.."}, object("patroller", {1, 2}));
    use(bench, Tool::Link, {{0, 0}, {2, 0}});
    EXPECT_EQ(valueAt(bench, {0, 0}, "group"), "2");
    use(bench, Tool::Link, {{0, 1}, {2, 1}});
    EXPECT_EQ(valueAt(bench, {0, 1}, "color"), "yellow");
    EXPECT_EQ(valueAt(bench, {2, 1}, "color"), "yellow");
    use(bench, Tool::Link, {{1, 2}, {2, 2}});
    EXPECT_THAT(bench.level().text(), HasSubstr(R"(route="1,2 2,2")"));
    // One to the run of conveyors, there and back for two pairs of teleporters, and one for the route.
    EXPECT_EQ(wiresOf(bench.level()).size(), 6);
    use(bench, Tool::Link, {{0, 0}, {0, 1}});
    EXPECT_THAT(bench.refusal(), HasSubstr("a floor button to a colour gate"));
}

TEST(Fields, OneFieldChangesAllThatHaveItAndShowsWhenTheyDiffer) {
    Workbench bench = benchOf({"RB.8w"});
    bench.selectAll();
    const std::vector<Field> fields = fieldsOf(itemsOf(bench.level(), bench.selection()), true);
    const auto color =
        std::ranges::find(fields, "color", [](const Field& field) { return field.property.name; });
    EXPECT_EQ(color->holders, 3);
    EXPECT_EQ(color->text, std::nullopt);
    const auto set = [&](const char* text) {
        return bench.edit(
            "", [&](Bench& parts) { setField(parts.document, parts.selection, color->property, text); });
    };
    EXPECT_FALSE(set("bleu"));
    EXPECT_THAT(bench.refusal(), HasSubstr("blue"));
    EXPECT_TRUE(set("blue"));
    EXPECT_THAT(picture(bench), ElementsAre("BB.8w"));
    EXPECT_THAT(bench.level().text(), HasSubstr(R"(<object type="wood_box" x="4" y="0"/>)"));
    EXPECT_THAT(bench.level().text(), HasSubstr(R"(x="3" y="0" color="blue")"));
}

TEST(Palette, HoldsEveryTypeOfTheCatalogAndANewOneWithNoCode) {
    std::vector<PieceType> types = stockCatalog()->types();
    PieceType& added = types.emplace_back(*stockCatalog()->find(Layer::Object, "wood_box"));
    added.type = "cork_box";
    added.name = "Cork box";
    added.group = "Homemade";
    const Catalog catalog(types);
    std::set<const PieceType*> offered;
    for (const PaletteGroup& group : paletteOf(catalog)) {
        std::ranges::transform(group.brushes, std::inserter(offered, offered.end()), &Item::type);
    }
    EXPECT_EQ(offered.size(), types.size());
    EXPECT_EQ(search(paletteOf(catalog), "cork").front().name(), "Cork box");
}

TEST(Palette, SearchPutsNamesFirstAndKnowsClassicOnes) {
    const std::vector<PaletteGroup> palette = paletteOf(*stockCatalog());
    EXPECT_EQ(search(palette, "WALL").front().name(), "Wall");
    EXPECT_EQ(search(palette, "exit").front().name(), "Exit");
    EXPECT_EQ(search(palette, "gate exit").front().name(), "Exit gate");
    EXPECT_EQ(search(palette, "x floor").front().name(), "Blocked floor");
    EXPECT_THAT(search(palette, "zzz"), IsEmpty());
}

TEST(Palette, QuickBrushesLastAndSurviveDamage) {
    QuickBrushes brushes(*stockCatalog(), "<brushes><numbered");
    brushes.assign(9, brushOf("teleporter", R"(color="cyan")"));
    for (const char* type : {"ice", "keg", "ice"}) {
        brushes.noteUse(brushOf(type));
    }
    const QuickBrushes later(*stockCatalog(), brushes.text());
    EXPECT_EQ(later.numbered().at(1).name(), "Wall");
    EXPECT_EQ(later.numbered().at(9).text("color"), "cyan");
    ASSERT_EQ(later.recent().size(), 2);
    EXPECT_EQ(later.recent().front().name(), "Ice");
}

} // namespace
} // namespace tumblewick::editor
