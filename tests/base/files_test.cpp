#include "support/failing_disk.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

TEST(Files, SavingReplacesTheFileAndLeavesNothingElse) {
    const ScratchFolder folder;
    saveFile(folder / "new/a.txt", "first");
    saveFile(folder / "new/a.txt", "second");
    EXPECT_EQ(readFile(folder / "new/a.txt"), "second");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder / "new"), {}), 1);
}

TEST(Files, OneWithTheLongestNameThatThereCanBeIsSaved) {
    const ScratchFolder folder;
    const Path file = folder / std::string(255, 'a');
    saveFile(file, "whole");
    EXPECT_EQ(readFile(file), "whole");
}

TEST(Files, APrivateOneIsPrivateWhileItIsBeingSaved) {
    const ScratchFolder folder;
    const Path file = folder.write("a.txt", "secret");
    const fs::perms onlyMine = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(file, onlyMine);
    replaceFile(file,
                [&](const Path& temporary) { EXPECT_EQ(fs::status(temporary).permissions(), onlyMine); });
    EXPECT_EQ(fs::status(file).permissions(), onlyMine);
}

TEST(Files, SavingThroughALinkKeepsTheLink) {
    const ScratchFolder folder;
    fs::create_symlink(folder.write("real.txt", "old"), folder / "link.txt");
    saveFile(folder / "link.txt", "new");
    EXPECT_TRUE(fs::is_symlink(folder / "link.txt"));
    EXPECT_EQ(readFile(folder / "real.txt"), "new");
}

TEST(Files, ASaveThatRunsOutOfRoomKeepsTheOldFileWhole) {
    const ScratchFolder folder;
    const Path file = folder.write("a.txt", "precious");
    const std::string error = errorOf([&] {
        const FullDisk disk(16);
        saveFile(file, std::string(1000, 'x'));
    });

    EXPECT_THAT(error, HasSubstr("a.txt:1: error: cannot save"));
    EXPECT_EQ(readFile(file), "precious");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, WhatCannotBeReadIsNamed) {
    const ScratchFolder folder;
    EXPECT_THAT(errorOf([&] { readFile(folder / "gone.xml"); }), HasSubstr("gone.xml:1: error: cannot read"));
    EXPECT_THAT(errorOf([&] { readFile(folder.path()); }), HasSubstr("Is a directory"));
}

TEST(Files, TheSizeLimitIsExact) {
    const ScratchFolder folder;
    const Path file = folder.write("big", "");
    fs::resize_file(file, std::uintmax_t{16} * 1024 * 1024);
    EXPECT_EQ(errorOf([&] { readFile(file); }), "no error");
    fs::resize_file(file, fs::file_size(file) + 1);
    EXPECT_THAT(errorOf([&] { readFile(file); }), HasSubstr("limit of 16 MB"));
}

TEST(Files, TheFirstBytesAreAsManyAsThereAre) {
    const ScratchFolder folder;
    const Path file = folder.write("a", "abc");
    EXPECT_EQ(firstBytesOf(file, 2), "ab");
    EXPECT_EQ(firstBytesOf(file, 9), "abc");
    EXPECT_EQ(firstBytesOf(folder / "gone", 2), "");
    EXPECT_EQ(firstBytesOf(folder.path(), 2), "");
}

TEST(Files, PathsCannotLeaveTheirFolder) {
    const ScratchFolder folder;
    const Path outside = folder.write("outside.ogg", "");
    const Path pack = folder.write("pack/sounds/in.ogg", "").parent_path().parent_path();
    fs::create_symlink(outside, pack / "link.ogg");
    fs::create_directory_symlink(folder.path(), pack / "up");

    EXPECT_EQ(pathInside(pack, "sounds\\in.ogg"), pack / "sounds/in.ogg");
    EXPECT_TRUE(pathInside(pack, "sounds/../not-yet.ogg"));
    for (const std::string& way :
         std::vector<std::string>{"../outside.ogg", "..\\outside.ogg", "link.ogg", "up/outside.ogg",
                                  "missing/../link.ogg", "../pack2/a.ogg", outside.string()}) {
        EXPECT_EQ(pathInside(pack, way), std::nullopt) << way;
    }
}

} // namespace
} // namespace tumblewick
