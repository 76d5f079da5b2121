#include "level/archive.hpp"
#include "mod_folder.hpp"
#include "play/level_set.hpp"

#include <sys/stat.h>
#include <zip.h>

#include <cstring>

namespace tumblewick {
namespace {

using testing::UnorderedElementsAre;

class Packs : public ModFolder {
protected:
    Path archive() const { return home() / "shared.twpack"; }

    void writeSet(const Sketch& first) const {
        write("pack.xml",
              "<pack format='1' title='Mine'><level file='a.xml'/><level file='more/b.xml'/></pack>");
        writeLevel(first);
        writeLevel({{"@.E"}, "", "", "<solution>rr</solution>"}, "floor", "more/b.xml");
    }

    std::vector<std::string> namesInArchive() const {
        std::vector<std::string> names;
        const Path folder = unpackedFolder(archive());
        for (const Path& file : std::filesystem::recursive_directory_iterator(folder)) {
            if (isFile(file)) {
                names.push_back(file.lexically_relative(folder));
            }
        }
        return names;
    }

    /// As another program might make it. Each entry holds a level.
    void zip(const std::vector<std::string>& names, mode_t kind = S_IFREG) const {
        const std::string level = xmlOf({{"@.E"}});
        zip_t* file = zip_open(archive().c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const std::string& name : names) {
            const zip_int64_t number =
                zip_file_add(file, name.c_str(), zip_source_buffer(file, level.data(), level.size(), 0), 0);
            zip_file_set_external_attributes(file, number, 0, ZIP_OPSYS_UNIX, (kind | 0644U) << 16U);
            zip_set_file_compression(file, number, ZIP_CM_STORE, 0);
        }
        ASSERT_EQ(zip_close(file), 0);
    }

    /// Overwrites how large the first entry says that it is.
    void claimSize(std::uint32_t size) const {
        std::string bytes = readFile(archive());
        std::memcpy(&bytes.at(bytes.find("PK\1\2") + 24), &size, sizeof size);
        saveFile(archive(), bytes);
    }

    std::string refusal() const {
        return errorOf([&] { LevelSet{archive()}; });
    }
};

TEST_F(Packs, HoldEveryFileThatIsUsedAndPlayWithoutTheMakersMods) {
    writeMod("woods/objects/log.xml", "<object format='1' type='log' extend='wood_box'><look "
                                      "model='log.obj'/><script file='log.lua'/></object>");
    writeMod("woods/objects/unused.xml", "<object format='1' type='unused' extend='crate'/>");
    writeMod("woods/models/log.obj", triangleObj(1, 1, "log.mtl"));
    writeMod("woods/models/log.mtl", "newmtl skin\nmap_Kd bark.png\n");
    writeMod("woods/models/bark.png", somePicture());
    writeMod("woods/scripts/log.lua", "function on_arrive() play_sound('thud.ogg') end");
    writeMod("sounds/thud.ogg", readFile(mediaFile("sounds/step.ogg")));
    write("backdrops/dusk.png", somePicture());
    write("backdrops/spare.png", somePicture());
    write("README.txt", "By me.");
    writeSet({{"@.~E"}, object("log", {1, 0}), "backdrop='dusk'", "<solution>r 60t rr</solution>"});

    const Finished packed = runTool({"pack", set(), "-o", archive()});
    ASSERT_EQ(packed.status, 0) << packed.errors;
    EXPECT_THAT(packed.output, HasSubstr("2 levels (2 proven)"));
    EXPECT_THAT(namesInArchive(),
                UnorderedElementsAre("pack.xml", "a.xml", "more/b.xml", "README.txt", "backdrops/dusk.png",
                                     "mods/sounds/thud.ogg", "mods/woods/objects/log.xml",
                                     "mods/woods/models/log.obj", "mods/woods/models/log.mtl",
                                     "mods/woods/models/bark.png", "mods/woods/scripts/log.lua"));
    std::filesystem::remove_all(userModsFolder());
    std::filesystem::remove_all(set());
    for (const char* command : {"check", "verify"}) {
        const Finished run = runTool({command, archive()});
        EXPECT_EQ(run.status, 0);
        EXPECT_EQ(run.errors, "");
    }
    EXPECT_EQ(LevelSet(archive()).pack().title, "Mine");
}

TEST_F(Packs, AreTheSameBytesEachTimeAndImportAsAFolder) {
    writeSet({{"@.E"}});
    runTool({"pack", set(), "-o", archive()});
    runTool({"pack", set(), "-o", home() / "again.twpack"});
    EXPECT_EQ(readFile(archive()), readFile(home() / "again.twpack"));
    EXPECT_EQ(runTool({"import", archive(), "-o", home() / "out"}).status, 0);
    EXPECT_EQ(readFile(home() / "out/more/b.xml"), readFile(set() / "more/b.xml"));
}

TEST_F(Packs, AnUnprovenLevelIsAWarningAndABrokenOneStopsPacking) {
    writeSet({{"@..E"}, "", "", "<solution>rr</solution>"});
    const Finished stale = runTool({"pack", set(), "-o", archive()});
    EXPECT_EQ(stale.status, 0);
    EXPECT_THAT(stale.errors, HasSubstr("a.xml:1: warning: the level is not proven"));
    std::filesystem::remove(archive());
    EXPECT_EQ(runTool({"pack", set(), "-o", archive(), "--require-proof"}).status, 1);
    writeSet({{"@.E"}, object("nonesuch", {1, 0})});
    EXPECT_EQ(runTool({"pack", set(), "-o", archive()}).status, 1);
    EXPECT_FALSE(isFile(archive()));
}

TEST_F(Packs, OnceRegisteredTheDesktopOpensThemWithTheGame) {
    const Path game = home().write("a $game", "#!/bin/sh\nprintf 'opened %s' \"$1\"\n");
    std::filesystem::permissions(game, std::filesystem::perms::owner_all);
    const Words alone{"HOME=" + home().path().string(),
                      "XDG_CONFIG_HOME=", "DBUS_SESSION_BUS_ADDRESS=disabled:"};
    ASSERT_EQ(runToEnd({CHECKOUT "/installer/register", game}, alone).status, 0);
    EXPECT_EQ(runToEnd({"desktop-file-validate", home() / "data/applications/tumblewick.desktop"}).output,
              "");
    zip({"a.xml"});
    // The pipe stays open until the game has ended, which gio does not wait for.
    EXPECT_EQ(runToEnd({"sh", "-c", "gio open \"$0\" | cat", archive()}, alone).output,
              "opened " + archive().string());
}

TEST_F(Packs, AFolderThatWasZippedByHandOpens) {
    zip({"My levels\\one.xml", "My levels\\two.xml", "__MACOSX/._one.xml", "My levels/.DS_Store"});
    EXPECT_EQ(LevelSet(archive()).size(), 2);
}

TEST_F(Packs, FoldersAndLitterAreKnownWhenWrittenWithBackslashes) {
    zip({"My levels\\", "My levels\\one.xml", "My levels\\two.xml", "__MACOSX\\three.xml"});
    EXPECT_EQ(LevelSet(archive()).size(), 2);
}

TEST_F(Packs, AnEntryThatWouldEscapeIsRefusedBeforeAnythingIsWritten) {
    const std::string absolute = (home() / "planted.xml").string();
    for (const std::string& name :
         Words{"../planted.xml", "a/../../planted.xml", "..\\planted.xml", "C:\\planted.xml", absolute}) {
        zip({"a.xml", name});
        EXPECT_THAT(refusal(), AllOf(HasSubstr("shared.twpack:1:"), HasSubstr("outside the pack"))) << name;
    }
    zip({"a.xml"}, S_IFLNK);
    EXPECT_THAT(refusal(), HasSubstr("is a link"));
    EXPECT_FALSE(isFile(absolute));
}

TEST_F(Packs, OnePastALimitIsRefusedByItsName) {
    std::vector<std::string> names;
    for (int number = 0; number <= limits::packFiles; ++number) {
        names.push_back(std::to_string(number));
    }
    zip(names);
    EXPECT_THAT(refusal(), HasSubstr("limit of 10,000 files"));
    zip({"a.xml"});
    claimSize(600'000'000);
    EXPECT_THAT(refusal(), HasSubstr("limit of 512 MB"));
}

TEST_F(Packs, OneInsideAnotherIsNotUnpacked) {
    zip({"a.xml"});
    const Path outer = home() / "outer.twpack";
    saveArchive({{"inner.twpack", archive()}}, outer);
    EXPECT_THAT(runTool({"check", outer}).errors, HasSubstr("inside another pack"));
}

TEST_F(Packs, OneThatIsDamagedOrLiesAboutItsSizeIsRefused) {
    zip({"a.xml"});
    claimSize(10);
    EXPECT_THAT(refusal(), HasSubstr("damaged"));
    saveFile(archive(), readFile(archive()).substr(0, 500));
    EXPECT_THAT(refusal(), HasSubstr("cannot open this pack"));
}

} // namespace
} // namespace tumblewick
