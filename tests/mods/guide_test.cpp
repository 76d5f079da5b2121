#include "manual_pages.hpp"
#include "mod_folder.hpp"

// Follows docs/modding.md as a reader would.
namespace tumblewick {
namespace {

using Guide = ModFolder;

TEST_F(Guide, BuildsTheSampleModFromAnEmptyFolder) {
    const Path sample = dataFolder() / "levels/tinkers-yard";
    std::filesystem::create_directories(set());
    const Words shell{"TUMBLEWICK=" + dataFolder().string(),
                      "PATH=" + programFolder().string() + ":/usr/bin:/bin"};
    for (const Block& block : blocksIn(manualPage("modding.md"))) {
        if (!block.file.empty()) {
            write(block.file, block.text);
            const bool isPiece = Path(block.file).has_parent_path();
            EXPECT_TRUE(!isPiece || block.text == readFile(sample / block.file)) << block.file;
        } else if (block.language == "sh" && !block.text.starts_with("export")) {
            const Finished run = runToEnd({"sh", "-ec", "cd \"$0\"\n" + block.text, set()}, shell);
            EXPECT_EQ(run.status, 0) << block.text << run.errors;
        }
    }
    std::filesystem::remove_all(set());
    EXPECT_THAT(runTool({"verify", home() / "yard.twpack"}).output, HasSubstr("2 passed"));
}

} // namespace
} // namespace tumblewick
