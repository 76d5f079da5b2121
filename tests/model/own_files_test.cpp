#include "base/folders.hpp"
#include "import/packing.hpp"
#include "model/findings.hpp"
#include "model/model_piece.hpp"
#include "model/opening.hpp"
#include "model/own_files.hpp"
#include "model/palette.hpp"
#include "model/play_log.hpp"
#include "model/test_play.hpp"
#include "model_support.hpp"
#include "support/classic_files.hpp"

namespace tumblewick::editor {
namespace {

using testing::Contains;

class OwnFiles : public testing::Test {
protected:
    const ScratchHome& home() const { return m_home; }
    Path file() const { return m_home / "mine/a.xml"; }
    Homes homes() const { return Homes(file().parent_path()); }

    Workbench open(const Sketch& sketch) const {
        return Workbench(openPath(m_home.write("mine/a.xml", xmlOf(sketch))).level.value().contents);
    }

    /// As a download has it, with its texture in a folder next to its own.
    Path downloadModel() const {
        m_home.write("download/textures/Bark.png", readFile(mediaFile("textures/water.png")));
        m_home.write("download/textures/unused.png", "");
        m_home.write("download/source/old_log.mtl", "newmtl skin\nmap_Kd C:\\art\\bark.png\n");
        return m_home.write(
            "download/source/old_log.obj",
            "mtllib old_log.mtl\nusemtl skin\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    }

    static void set(ModelPiece& piece, const std::string& name, const std::string& text) {
        for (const Field& field : piece.fields()) {
            if (field.property.name == name) {
                piece.set(field.property, text);
            }
        }
    }

    static std::vector<std::string> namesInPalette(const Contents& level) {
        std::vector<std::string> names;
        for (const PaletteGroup& group : paletteOf(*level.catalog(), level.homes())) {
            for (const Item& brush : group.brushes) {
                names.push_back(group.name + "/" + brush.name() + brush.text("texture"));
            }
        }
        return names;
    }

private:
    ScratchHome m_home;
};

TEST_F(OwnFiles, AModelIsCopiedWithItsTexturesAndJoinsThePalette) {
    Workbench bench = open({{"@..E", "...."}});
    const OwnFile model = bringIn(downloadModel(), ValueType::Model, homes());
    EXPECT_EQ(model.made.size(), 3);
    std::filesystem::remove_all(home() / "download");
    ModelPiece piece(model.name, homes());
    set(piece, "up", "z");
    set(piece, "scale", "150%");
    EXPECT_THROW(set(piece, "scale", "huge"), Refusal);
    const auto [layer, type] = piece.save();
    bench.rehome(homes());
    EXPECT_THAT(namesInPalette(bench.level()), Contains("Custom/Old log"));
    paintWith(bench, Item(plainPiece(*bench.level().catalog()->find(layer, type))), {{1, 1}});
    EXPECT_EQ(bench.level().object(bench.level().objectsAt({1, 1}).at(0)).text("up"), "z");
    EXPECT_THAT(examine(bench.level(), file()).problems, IsEmpty());
}

TEST_F(OwnFiles, AModelCanPlayAsAnyPieceAndNeverTakesAStockName) {
    open({{"@..E"}});
    const std::string model = bringIn(downloadModel(), ValueType::Model, homes()).name;
    const std::vector<std::string> choices = ModelPiece(model, homes()).fields().at(1).property.choices;
    for (const std::string& base : choices) {
        ModelPiece piece(model, homes());
        set(piece, "plays_as", base);
        set(piece, "name", base == "scenery" ? "木" : base);
        piece.save();
    }
    EXPECT_THAT(catalogFor(homes())->problems(), IsEmpty());
    EXPECT_EQ(catalogFor(homes())->types().size(), stockCatalog()->types().size() + choices.size());
    EXPECT_EQ(catalogFor(homes())->find(Layer::Object, "hero_2")->look.model, model);
}

TEST_F(OwnFiles, NothingIsOverwrittenAndCancellingLeavesNothing) {
    open({{"@..E"}});
    const Path download = downloadModel();
    const OwnFile first = bringIn(download, ValueType::Model, homes());
    EXPECT_EQ(bringIn(download, ValueType::Model, homes()).name, first.name);
    saveFile(download, readFile(download) + "f 3/1 2/1 1/1\n");
    const OwnFile second = bringIn(download, ValueType::Model, homes());
    EXPECT_NE(second.name, first.name);
    takeOut(second, homes());
    takeOut(first, homes());
    EXPECT_THAT(folderEntries(home() / "mine"), ElementsAre(file()));
    EXPECT_THROW(bringIn(download, ValueType::Model, Homes(Path())), Refusal);
    EXPECT_THROW(bringIn(home().write("bad.glb", "no"), ValueType::Model, homes()), InputError);
}

TEST_F(OwnFiles, AChangedDefinitionReachesPiecesBrushAndHistory) {
    const auto define = [&](const std::string& name) {
        home().write("mine/objects/bale.xml",
                     "<object format='1' type='bale' name='" + name + "' extend='crate'/>");
        home().write("mine/tiles/mud.xml",
                     "<tile format='1' type='mud' name='" + name + "' extend='floor'/>");
    };
    Workbench bench = open({{"@...E"}, object("bale", {1, 0})});
    EXPECT_EQ(bench.level().object(2).name(), "Unknown: bale");
    define("Bale");
    bench.rehome(homes());
    paintWith(bench, Item(plainPiece(*bench.level().catalog()->find(Layer::Tile, "mud"))), {{2, 0}});
    use(bench, Tool::Eraser, {{1, 0}});
    define("Much hay");
    bench.rehome(homes());
    bench.undo();
    EXPECT_EQ(bench.level().object(2).name(), "Much hay");
    EXPECT_EQ(bench.level().tileAt({2, 0}).name(), "Much hay");
    EXPECT_EQ(bench.brush().name(), "Much hay");

    const std::string text = bench.level().text();
    std::filesystem::remove_all(home() / "mine/tiles");
    bench.rehome(homes());
    EXPECT_EQ(bench.level().text(), text);
    EXPECT_EQ(bench.brush().name(), "Wall");
}

TEST_F(OwnFiles, ANumberedBrushWaitsForALevelThatHasIt) {
    home().write("mine/objects/bale.xml", "<object format='1' type='bale' extend='crate'/>");
    const std::shared_ptr<const Catalog> catalog = catalogFor(homes());
    QuickBrushes brushes(*catalog, "");
    brushes.assign(0, Item(plainPiece(*catalog->find(Layer::Object, "bale"))));
    brushes.assign(1, brushOf("lava"));
    const QuickBrushes elsewhere(*stockCatalog(), brushes.text());
    EXPECT_EQ(elsewhere.numbered()[0].name() + elsewhere.numbered()[1].name(), "FloorLava");
    EXPECT_EQ(QuickBrushes(*catalog, elsewhere.text()).numbered()[0].name(), "Bale");
}

TEST_F(OwnFiles, ThePlayersModsJoinThePaletteOfANewLevel) {
    saveFile(userModsFolder() / "farm/objects/bale.xml", "<object format='1' type='bale' extend='crate'/>");
    saveFile(userModsFolder() / "farm/houses/barn.png", "");
    const std::vector<std::string> names = namesInPalette(openNewLevel().contents);
    EXPECT_THAT(names, Contains("Warehouse/Bale"));
    EXPECT_THAT(names, Contains(testing::EndsWith("houses/barn.png")));
}

TEST_F(OwnFiles, AScriptIsSavedAsAChildAndReadsBackTheSame) {
    const std::string lua = "function on_start()\n  if 1 < 2 and ']]>' then print('a & b') end\nend";
    const Item box = brushOf("wood_box").with("script", lua);
    EXPECT_EQ(Item(xml::parse(box.spelling(), "").root, *stockCatalog()).text("script"), lua);
    EXPECT_THAT(box.with("script", "box.lua").spelling(), HasSubstr(R"(<script file="box.lua"/>)"));
    EXPECT_EQ(box.with("script", "box.lua").with("script", "").spelling(), brushOf("wood_box").spelling());
    EXPECT_EQ(scriptFileNamed("box.lua", homes()), home() / "mine/scripts/box.lua");
    EXPECT_THROW(scriptFileNamed("../box.lua", homes()), Refusal);
}

TEST_F(OwnFiles, TestPlayLogsPrintsAndEachErrorOnceByTheScriptsOwnLine) {
    home().write("mine/scripts/box.lua", "\nfunction on_start() print('from a file') end");
    Workbench bench = open({{"@..E", "...."}, object("crate", {1, 1}, "script='box.lua'")});
    bench.edit("", [](Bench& edited) {
        edited.document.setSetting(*findProperty(levelProperties(), "script"),
                                   "print('top')\nfunction on_tick()\n  oops()\nend");
    });
    TestPlay play(bench.level(), file());
    PlayLog playLog;
    std::vector<std::string> log;
    for (int frame = 0; frame < 5; ++frame) {
        play.session().press(Control::Wait);
        play.session().update(0.015F);
        std::ranges::copy(playLog.linesOf(play.session().frame()), std::back_inserter(log));
    }
    EXPECT_THAT(log, Contains(HasSubstr("level script, line 1: top")));
    EXPECT_THAT(log, Contains(HasSubstr("box.lua, line 2: from a file")));
    EXPECT_THAT(log, Contains(HasSubstr("ERROR in level script, line 3:")).Times(1));
}

TEST_F(OwnFiles, WhatWasCoveredComesBackAsAPieceOfTheNewCatalog) {
    Workbench bench = open({{"....", "...."}, object("crate", {0, 1}) + object("crate", {1, 1})});
    bench.select({.objects = {0}});
    ASSERT_TRUE(bench.nudge(Direction::East));
    ASSERT_EQ(bench.level().objects().size(), 1);
    home().write("mine/objects/bale.xml", "<object format='1' type='bale' extend='crate'/>");
    bench.rehome(homes());
    ASSERT_TRUE(bench.nudge(Direction::East));
    EXPECT_EQ(bench.level().object(1).type(), bench.level().catalog()->find(Layer::Object, "crate"));
}

TEST_F(OwnFiles, SavingElsewhereTakesTheFilesAlong) {
    home().write("mine/objects/bale.xml",
                 "<object format='1' type='bale' extend='crate'><script file='bale.lua'/></object>");
    home().write("mine/scripts/bale.lua", "-- Hay.");
    const Workbench bench = open({{"@..E", "...."}, object("bale", {1, 1})});
    const Path moved = home().write("other/b.xml", bench.level().text());
    EXPECT_EQ(copyFilesAlong(bench.level(), moved), 2);
    EXPECT_THAT(examine(openPath(moved).level.value().contents, moved).problems, IsEmpty());
    EXPECT_EQ(copyFilesAlong(bench.level(), moved), 0);
}

TEST_F(OwnFiles, OneLevelPacksAndThePackOpensAsASetOfTheUsers) {
    home().write("mine/objects/bale.xml", "<object format='1' type='bale' extend='crate'/>");
    open({{"@..E", "...."}, object("bale", {1, 1})});
    saveArchive(gatherLevel(file(), Proving::Wanted).entries, home() / "gift.twpack");
    const Opening opening = openPath(home() / "gift.twpack");
    EXPECT_EQ(opening.set, userLevelsFolder() / "gift");
    EXPECT_EQ(opening.level.value().contents.object(2).name(), "Bale");
}

TEST_F(OwnFiles, ClassicLevelsOpenSinglyAndByTheFolder) {
    const Path single = home().write("old/a.lv6", ClassicSketch{.title = "Old", .tiles = {100, 250}}.bytes());
    const Opening one = openPath(single);
    EXPECT_EQ(one.level.value().contents.setting("title"), "Old");
    EXPECT_TRUE(one.level.value().file.path().empty());
    EXPECT_THAT(one.problems.at(0).text, HasSubstr("at 1,0"));
    home().write("old/b.lev", ClassicSketch{.version = 3}.bytes());
    EXPECT_TRUE(isFile(openPath(home() / "old").set.value() / "002.xml"));
    EXPECT_EQ(folderEntries(home() / "old").size(), 2);
}

} // namespace
} // namespace tumblewick::editor
