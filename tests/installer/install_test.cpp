#include "support/desktop.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

#include <regex>

namespace tumblewick {
namespace {

using testing::HasSubstr;

/// Installed in one folder and then moved, as the .tar.gz is.
class Installed : public testing::Test {
protected:
    void SetUp() override {
        const Finished installed =
            runToEnd({"cmake", "--install", BUILD_FOLDER, "--prefix", m_folder / "first"});
        ASSERT_EQ(installed.status, 0) << installed.errors;
        std::filesystem::rename(m_folder / "first", prefix());
    }

    Path prefix() const { return m_folder / "moved"; }
    Path program(const std::string& name) const { return prefix() / "bin" / name; }

private:
    ScratchFolder m_folder;
};

TEST_F(Installed, TheProgramsFindTheirDataAndAModsModelsWhereverTheyLie) {
    const Desktop desktop;
    const Path mod = prefix() / "share/tumblewick/levels/tinkers-yard";
    const Finished checked = runToEnd({program("tumblewick-tool"), "check", mod}, desktop.environment());
    EXPECT_EQ(checked.status, 0);
    EXPECT_EQ(checked.errors, "");
    const Path picture = desktop.home() / "title.png";
    const Finished drawn = runToEnd({program("tumblewick"), "--size", "640x360", "--screenshot", picture},
                                    desktop.environment());
    EXPECT_EQ(drawn.status, 0) << drawn.errors;
    EXPECT_TRUE(isFile(picture));
    EXPECT_FALSE(std::filesystem::exists(prefix() / "share/tumblewick/media/source"));
}

TEST_F(Installed, TheEditorOpensALevelFromThere) {
    Desktop desktop;
    const Path level = desktop.home().write("small.xml", xmlOf({{"@.E"}}));
    const Process editor({program("tumblewick-editor"), "--quality", "low", level}, desktop.environment());
    desktop.focus("Tumblewick Editor$");
    EXPECT_EQ(desktop.awaitTitle("small - Tumblewick Editor"), "small - Tumblewick Editor");
}

TEST_F(Installed, TheDesktopEntriesAndAppStreamDataHaveNoErrors) {
    for (const char* entry : {"tumblewick.desktop", "tumblewick-editor.desktop"}) {
        const Finished validated =
            runToEnd({"desktop-file-validate", prefix() / "share/applications" / entry});
        EXPECT_EQ(validated.status, 0);
        EXPECT_EQ(validated.output, "");
    }
    const Finished validated = runToEnd({"appstreamcli", "validate", "--no-net",
                                         prefix() / "share/metainfo/org.tumblewick.Tumblewick.metainfo.xml"});
    EXPECT_EQ(validated.status, 0) << validated.output;
}

TEST_F(Installed, EachManPageHasEveryOptionAndCommandOfItsProgram) {
    const std::regex optionOrCommand(R"(\n  (?:-h,)?(--[a-z]+|[a-z]+(?=  )))");
    for (const std::string name : {"tumblewick", "tumblewick-editor", "tumblewick-tool"}) {
        std::string page = runToEnd({"zcat", prefix() / "share/man/man6" / (name + ".6.gz")}).output;
        std::erase(page, '\\');
        const std::string help = runToEnd({program(name), "--help"}).output;
        const std::sregex_iterator first(help.begin(), help.end(), optionOrCommand);
        EXPECT_GE(std::distance(first, {}), 3) << name;
        for (std::sregex_iterator found = first; found != std::sregex_iterator(); ++found) {
            EXPECT_THAT(page, HasSubstr(" " + found->str(1))) << name;
        }
    }
}

} // namespace
} // namespace tumblewick
