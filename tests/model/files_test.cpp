#include "base/folders.hpp"
#include "level/world_map.hpp"
#include "model/opening.hpp"
#include "model/recovery.hpp"
#include "model/set_file.hpp"
#include "model_support.hpp"
#include "support/failing_disk.hpp"
#include "support/sketch.hpp"

namespace tumblewick::editor {
namespace {

const std::string smallLevel = xmlOf({{"@.E"}});

struct OpenLevel {
    explicit OpenLevel(const Path& path) : OpenLevel(*openPath(path).level) {}
    explicit OpenLevel(OpenedLevel level) : bench(std::move(level.contents)), file(std::move(level.file)) {}

    void save() { file.save(bench.document(), file.path()); }
    bool isModified() const { return file.isModified(bench.document()); }

    Workbench bench;
    LevelFile file;
};

TEST(LevelFiles, ASaveOnAFullDiskOrInNoFolderLeavesTheFileWholeAndTheLevelModified) {
    const ScratchHome home;
    OpenLevel level(home.write("level.xml", smallLevel));
    paintWith(level.bench, brushOf("wall"), {{1, 0}});
    EXPECT_THAT(errorOf([&] { level.file.save(level.bench.document(), home / "level.xml/inside.xml"); }),
                HasSubstr("cannot save"));

    const std::string error = errorOf([&] {
        const FullDisk disk(100);
        level.save();
    });

    EXPECT_THAT(error, HasSubstr("level.xml:1: error: cannot save"));
    EXPECT_EQ(readFile(home / "level.xml"), smallLevel);
    EXPECT_EQ(level.file.path(), home / "level.xml");
    EXPECT_TRUE(level.isModified());
    EXPECT_THAT(backupsOf(home / "level.xml"), IsEmpty());
}

TEST(LevelFiles, ASaveInAReadOnlyFolderSaysWhyAndLeavesTheFileWholeAndTheLevelModified) {
    const ScratchHome home;
    OpenLevel level(home.write("level.xml", smallLevel));
    paintWith(level.bench, brushOf("wall"), {{1, 0}});
    {
        const ReadOnlyFolder readOnly(home.path());
        if (!readOnly.holds()) {
            GTEST_SKIP() << "skipped: root is the only user here";
        }
        EXPECT_THAT(errorOf([&] { level.save(); }),
                    HasSubstr("level.xml:1: error: cannot save this file: Permission denied"));
    }
    EXPECT_EQ(readFile(home / "level.xml"), smallLevel);
    EXPECT_TRUE(level.isModified());
    level.save();
    EXPECT_FALSE(level.isModified());
}

TEST(LevelFiles, BackupsRotateAndOpenAsChangesToTheLevel) {
    const ScratchHome home;
    OpenLevel level(home.write("level.xml", smallLevel));
    for (int height = 1; height <= 7; ++height) {
        use(level.bench, Tool::Raise, {{1, 0}});
        level.save();
        level.save();
    }
    std::vector<std::string> heights;
    for (const Path& backup : backupsOf(level.file.path())) {
        const OpenLevel old(openCopy(backup, level.file.path()));
        heights.push_back(valueAt(old.bench, {1, 0}, "z"));
        EXPECT_TRUE(old.isModified());
        EXPECT_FALSE(old.file.hasChangedOnDisk());
    }
    EXPECT_THAT(heights, ElementsAre("6", "5", "4", "3", "2"));
}

TEST(LevelFiles, AChangeOnDiskIsNoticedAndKeepingOnesOwnMakesItModified) {
    const ScratchHome home;
    OpenLevel level(home.write("level.xml", smallLevel));
    home.write("level.xml", smallLevel);
    EXPECT_FALSE(level.file.hasChangedOnDisk());
    home.write("level.xml", replaced(smallLevel, "exit\"", "coin\""));
    EXPECT_TRUE(level.file.hasChangedOnDisk());
    level.file.ignoreChangeOnDisk();
    EXPECT_FALSE(level.file.hasChangedOnDisk());
    EXPECT_TRUE(level.isModified());
}

TEST(Opening, AFileSavedAnyWayOpensTheSameAndUnmodified) {
    const ScratchHome home;
    const std::string clean = OpenLevel(home.write("clean.xml", smallLevel)).bench.level().text();
    for (const std::string& bytes : {asUtf16(smallLevel), "\xef\xbb\xbf" + smallLevel + "\r\n\r\n"}) {
        const OpenLevel level(home.write("other.xml", bytes));
        EXPECT_EQ(level.bench.level().text(), clean);
        EXPECT_FALSE(level.isModified() || level.file.hasChangedOnDisk());
    }
}

TEST(Opening, WhatCannotBeHeldIsRefusedWithItsLine) {
    const ScratchHome home;
    const auto errorFor = [&](const std::string& body) {
        return errorOf(
            [&] { openPath(home.write("bad.xml", "<level format=\"1\">\n" + body + "</level>")); });
    };
    EXPECT_THAT(errorFor("<tiles>\n</objects>"), HasSubstr("bad.xml:3: error"));
    EXPECT_THAT(errorFor("<tiles width=\"1\">\n<row>..</row></tiles>"),
                HasSubstr("bad.xml:3: error: this row does not fit"));
    EXPECT_THAT(errorFor("<tiles/>\n<tiles/>"), HasSubstr("bad.xml:3: error: a level has only one"));
    EXPECT_THAT(errorFor("<tiles width=\"513\"/>"), HasSubstr("bad.xml:2: error"));
}

TEST(Opening, OneImportedLevelIsUnsavedAndMoreBecomeASetThatIsNeverOverwritten) {
    const ScratchHome home;
    const std::string board = "#####\n#@$.#\n#####\n\n";
    const OpenLevel one(home.write("one.txt", board));
    EXPECT_TRUE(one.file.path().empty() && one.isModified());

    const Path collection = home.write("Two Boards.sok", board + board);
    const Opening first = openPath(collection);
    EXPECT_EQ(first.set, userLevelsFolder() / "two-boards");
    EXPECT_EQ(openPath(collection).set, first.set);
    EXPECT_EQ(openPath(*first.set / "002.xml").set, first.set);
    saveFile(*first.set / "002.xml", smallLevel);
    EXPECT_EQ(openPath(collection).set, userLevelsFolder() / "two-boards-2");
    EXPECT_EQ(readFile(*first.set / "002.xml"), smallLevel);
}

TEST(Recovery, OnlyWorkThatHasLostItsEditorIsOffered) {
    const ScratchHome home;
    auto running = std::make_unique<Recovery>();
    running->keep(smallLevel, home / "real.xml");
    EXPECT_EQ(Recovery::adoptOrphan(), nullptr);
    running.reset();

    const std::unique_ptr<Recovery> orphan = Recovery::adoptOrphan();
    ASSERT_NE(orphan, nullptr);
    EXPECT_EQ(readFile(orphan->copy()), smallLevel);
    EXPECT_EQ(orphan->realFile(), home / "real.xml");
    EXPECT_EQ(Recovery::adoptOrphan(), nullptr);
    orphan->discard();
    EXPECT_THAT(folderEntries(userDataFolder() / "recovery"), IsEmpty());
}

/// As the game reads it, such as "Hills: a b / Dales: c".
std::string orderOf(const SetFile& set) {
    set.save();
    Problems problems("");
    const Pack pack = readPack(set.folder(), problems);
    std::vector<std::string> worlds;
    for (const PackWorld& world : pack.worlds) {
        worlds.push_back(world.title + ":");
    }
    for (const PackLevel& level : pack.levels) {
        worlds.at(level.world) += " " + Path(level.file).stem().string();
    }
    return joined(worlds, " / ");
}

TEST(Sets, LevelsAreAddedReorderedAndGrouped) {
    const ScratchHome home;
    home.write("set/a.xml", smallLevel);
    home.write("set/b.xml", smallLevel);
    SetFile set(home / "set");
    EXPECT_EQ(set.addLevel(home.write("a.xml", smallLevel)), home / "set/a-2.xml");
    set.addLevel(home / "set/b.xml");
    EXPECT_EQ(orderOf(set), ": a b a-2");
    set.addWorld("Hills", 0);
    set.addWorld("Dales", 3);
    EXPECT_EQ(orderOf(set), "Hills: a b / Dales: a-2");
    EXPECT_EQ(set.moveDown(2), 3);
    EXPECT_EQ(orderOf(set), "Hills: a / Dales: b a-2");
    EXPECT_EQ(set.moveUp(2), 0);
    EXPECT_EQ(orderOf(set), "Dales: b a-2 / Hills: a");
    EXPECT_EQ(set.moveDown(0), 2);
    set.move(4, 1);
    EXPECT_EQ(orderOf(set), "Hills: a-2 a / Dales: b");
    set.remove(3);
    set.remove(1);
    EXPECT_EQ(orderOf(set), "Hills: a b");
    EXPECT_TRUE(isFile(home / "set/a-2.xml"));
}

TEST(Sets, GetAMapAStoryABranchAndPars) {
    const ScratchHome home;
    home.write("set/a.xml", xmlOf({.rows = {"@....E"}, .solutions = "<solution>5r</solution>"}));
    home.write("set/b.xml", smallLevel);
    SetFile set(home / "set");
    set.addWorld("Hills", 0);
    set.addMap(0);
    EXPECT_THAT(set.forksFor(2), testing::Contains(testing::StartsWith("a")));
    set.setSetting(2, *findProperty(packLevelProperties(), "branch_from"), set.forksFor(2).back());
    set.setSetting(set.addPanel("ending", 0), *findProperty(storyProperties(), "text"), "The end");
    set.addPanel("story", 2);
    EXPECT_EQ(set.setPars(), 1);
    set.save();

    Problems problems("");
    const Pack pack = readPack(set.folder(), problems);
    checkMaps(pack, problems);
    EXPECT_EQ(textOf(problems), "");
    EXPECT_FALSE(pack.worlds.at(0).map.empty());
    EXPECT_EQ(pack.levels.at(0).par, 6);
    EXPECT_TRUE(pack.levels.at(1).isOnBranch);
    EXPECT_EQ(pack.story.at(0).before, 1);
    EXPECT_EQ(pack.ending.at(0).text, "The end");
}

TEST(Sets, CommentsUnknownsAndPlayersProgressAreKept) {
    const ScratchHome home;
    home.write("pack.xml", R"(<pack format="1" title="Old" rating="5"><description>Text</description>
        <world title="W" hue="red"><!-- hard --><level file="a.xml" id="x"/><level file="b.xml"/></world>
        <level file="c.xml"/></pack>)");
    SetFile set(home.path());
    set.moveDown(1);
    set.setSetting(*findProperty(packProperties(), "title"), "New");
    EXPECT_EQ(orderOf(set), "W: b a / : c");
    const std::string text = readFile(home / "pack.xml");
    EXPECT_THAT(text, HasSubstr(R"(title="New" rating="5" id="Old")"));
    EXPECT_THAT(text, HasSubstr("<description>Text</description>\n  <world title=\"W\" hue=\"red\">"));
    EXPECT_THAT(text, HasSubstr("<!-- hard -->\n    <level file=\"a.xml\" id=\"x\"/>"));
}

} // namespace
} // namespace tumblewick::editor
