#include "mod_folder.hpp"

#include <regex>

// Follows docs/modding.md as a reader would, and holds the references to all that there is.
namespace tumblewick {
namespace {

std::string manualPage(const char* name) {
    return readTextFile(Path(CHECKOUT) / "docs" / name);
}

struct Block {
    std::string language;
    std::string file; ///< If the line before it ends with that and a colon.
    std::string text;
};

std::vector<Block> blocksIn(const std::string& page) {
    std::vector<Block> blocks;
    std::string before;
    bool isInside = false;
    for (const std::string_view line : split(page, '\n')) {
        if (line.starts_with("```") && !std::exchange(isInside, !isInside)) {
            std::smatch named;
            std::regex_search(before, named, std::regex(R"(`([\w/.-]+)`:$)"));
            blocks.push_back({std::string(line.substr(3)), named.str(1)});
        } else if (isInside) {
            blocks.back().text += std::string(line) + "\n";
        } else if (!line.empty()) {
            before = line;
        }
    }
    return blocks;
}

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

TEST(Manual, ExplainsEveryTraitBehaviourMindAndMotion) {
    const std::string page = manualPage("pieces.md");
    for (const Words& names :
         {traitNames.list(), behaviourNames.list(), mindNames.list(), motionNames.list()}) {
        for (const std::string& name : names) {
            EXPECT_NE(page.find("`" + name + "`"), std::string::npos) << name;
        }
    }
}

} // namespace
} // namespace tumblewick
