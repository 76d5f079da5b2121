#include "base/folders.hpp"
#include "play/level_set.hpp"
#include "rules/replay.hpp"
#include "support/scratch_folder.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

TEST(LevelSet, ACollectionOpensDirectlyAndProgressFollowsItsBoards) {
    const ScratchFolder folder;
    const LevelSet set(folder.write("a.sok", "One\n5#|#@$.#|5#\n\nTwo\n5#|#.$@#|5#\n"));
    const LevelSet reordered(folder.write("b.txt", "#####\n#.$@#\n#####\n\n5#|#@$.#|5#\n"));
    std::vector<Problem> problems;
    ASSERT_EQ(set.size(), 2);
    EXPECT_EQ(set.load(1, problems)->level.title(), "Two");
    EXPECT_EQ(set.keyOf(0), reordered.keyOf(1));
    EXPECT_NE(set.keyOf(0), set.keyOf(1));
}

TEST(LevelSet, OneBadLevelDoesNotSpoilItsFolder) {
    const ScratchFolder folder;
    folder.write("1.xml", "<level format='1'>\n<tiles>");
    folder.write("2.xml", xmlOf({{"@E"}}));
    const LevelSet set(folder.path());
    std::vector<Problem> problems;
    EXPECT_THAT(errorOf([&] { set.load(0, problems); }), testing::HasSubstr("1.xml:2: error: bad XML"));
    EXPECT_EQ(set.load(1, problems)->level.title(), "2");
}

TEST(Manual, ItsExampleLevelIsSoundAndProven) {
    const std::string page =
        readFile(std::filesystem::canonical(dataFolder() / "levels") / "../docs/levels.md");
    const std::size_t start = page.find("<level ");
    Problems problems("levels.md");
    const auto stage =
        makeStage(parseLevel(page.substr(start, page.find("```", start) - start), "levels.md"), problems);
    EXPECT_EQ(textOf(problems), "");
    EXPECT_EQ(whySolutionFails(stage, stage->level.solutions.at(0)), std::nullopt);
}

} // namespace
} // namespace tumblewick
