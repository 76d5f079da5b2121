#include "level/pack.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

constexpr std::string_view anyLevel = "<level format='1'/>";

auto hasFile(const char* name) {
    return Field(&PackLevel::file, name);
}

Pack packIn(const ScratchFolder& folder, const std::string& entries, Problems& problems) {
    folder.write("pack.xml", "<pack format='1' title='Trial' unlocking='IN_TURN'>\n" + entries + "</pack>");
    return readPack(folder.path(), problems);
}

TEST(Pack, ListsLevelsInItsOwnOrderAndWritesBackTheSame) {
    const ScratchFolder folder;
    folder.write("a.xml", anyLevel);
    folder.write("deep/b.xml", anyLevel);
    Problems problems("pack.xml");
    const Pack pack =
        packIn(folder, R"(<level file="deep\b.xml"/><world title="Two"><level file="a.xml" id="k"/></world>)",
               problems);
    EXPECT_EQ(textOf(problems), "");
    EXPECT_EQ(pack.unlocking, Unlocking::InTurn);
    EXPECT_EQ(pack.worlds.at(0).title, "");
    EXPECT_EQ(pack.worlds.at(1).title, "Two");
    EXPECT_THAT(pack.levels, ElementsAre(hasFile("deep/b.xml"), hasFile("a.xml")));

    folder.write("pack.xml", packText(pack));
    const Pack again = readPack(folder.path(), problems);
    EXPECT_EQ(again.levels.at(1).id, "k");
    EXPECT_EQ(again.levels.at(1).world, 1);
    EXPECT_EQ(packText(again), packText(pack));
}

TEST(Pack, KeepsItsStoryMapsBranchesQuotasAndParsWhenWrittenBack) {
    const ScratchFolder folder;
    for (const char* file : {"a.xml", "b.xml", "c.xml", "d.xml", "map.xml"}) {
        folder.write(file, anyLevel);
    }
    Problems problems("pack.xml");
    folder.write("pack.xml", packText(packIn(folder, R"(<credits>Me</credits>
        <world map="map.xml"><level file="a.xml" par="12"/><level file="b.xml" branch_from="a"/><level file="c.xml"/></world>
        <world quota="2"><story title="T" scene="map.xml"><text>Once</text></story><level file="d.xml"/></world>
        <ending text="End"/>)",
                                             problems)));
    const Pack pack = readPack(folder.path(), problems);
    EXPECT_EQ(textOf(problems), "");
    EXPECT_EQ(pack.levels[0].par, 12);
    EXPECT_TRUE(pack.levels[1].isOnBranch);
    EXPECT_EQ(pack.levels[2].follows, 0);
    EXPECT_EQ(pack.worlds[1].quota, 2);
    EXPECT_EQ(pack.story.at(0).before, 3);
    EXPECT_EQ(pack.story.at(0).text + pack.ending.at(0).text + pack.credits, "OnceEndMe");
    EXPECT_THAT(sceneryFilesOf(pack), ElementsAre(folder / "map.xml"));
}

TEST(Pack, ReportsAQuotaABranchOrAPanelThatCannotWork) {
    const ScratchFolder folder;
    folder.write("a.xml", anyLevel);
    Problems problems("pack.xml");
    packIn(folder,
           "<world quota='1' map='gone.xml'>\n<level file='a.xml' branch_from='z'/>\n<story/></world>",
           problems);
    EXPECT_THAT(textOf(problems), AllOf(HasSubstr(":2: error: the quota is 1"),
                                        HasSubstr(":2: error: the map \"gone.xml\" is missing"),
                                        HasSubstr(":3: "), HasSubstr(":4: warning: no level follows")));
    EXPECT_THAT(errorOf([&] { packIn(folder, "<story scene='../x.xml'/><level file='a.xml'/>", problems); }),
                HasSubstr("outside the pack's folder"));
}

TEST(Pack, AFolderWithoutOneIgnoresStrayFiles) {
    const ScratchFolder folder;
    folder.write("b.xml", anyLevel);
    folder.write("A.XML", anyLevel);
    folder.write("broken.xml", "<level");
    for (const char* stray : {"._b.xml", "b.xml~", "Thumbs.db", "notes.txt", "folder.xml/c.txt"}) {
        folder.write(stray, anyLevel);
    }
    folder.write("other.xml", "<settings/>");
    Problems problems("folder");
    EXPECT_THAT(readPack(folder.path(), problems).levels,
                ElementsAre(hasFile("A.XML"), hasFile("b.xml"), hasFile("broken.xml")));
}

TEST(Pack, AMissingLevelIsNamedWithItsLine) {
    const ScratchFolder folder;
    Problems problems("pack.xml");
    packIn(folder, "<level file='gone.xml'/>", problems);
    EXPECT_EQ(textOf(problems), "pack.xml:2: error: the level \"gone.xml\" is missing\n");
}

TEST(Pack, IsRefusedIfItReachesOutOrIsTooLarge) {
    const ScratchFolder folder;
    folder.write("a.xml", anyLevel);
    const auto errorWith = [&](const std::string& entries) {
        Problems problems("pack.xml");
        return errorOf([&] { packIn(folder, entries, problems); });
    };
    EXPECT_THAT(errorWith("<level file='../a.xml'/>"),
                HasSubstr("pack.xml:2: error: the level \"../a.xml\" is outside"));
    ASSERT_EQ(mkfifo((folder / "pipe.xml").c_str(), 0600), 0);
    EXPECT_THAT(errorWith("<level file='pipe.xml'/>"), HasSubstr("not an ordinary file"));
    EXPECT_THAT(errorWith(""), HasSubstr("no levels"));
    EXPECT_THAT(errorWith(repeated("<level file='a.xml'/>", 10'001)), HasSubstr("limit of 10,000 files"));
}

} // namespace
} // namespace tumblewick
