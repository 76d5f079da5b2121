#include "app/player/library_scan.hpp"
#include "support/scratch_folder.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::UnorderedElementsAre;

std::vector<std::string> titlesMatching(const LibraryEntries& entries, std::string_view search) {
    std::vector<std::string> titles;
    for (const LibraryEntry& entry : entriesMatching(entries, search)) {
        titles.push_back(entry.title);
    }
    return titles;
}

TEST(Library, ListsLevelsPacksAndCollectionsAndSearchesInsideThem) {
    const ScratchFolder folder;
    folder.write("deep/er/a.xml", xmlOf({{"@E"}, "", "title='Über den Fluß' author='Ann'"}));
    folder.write("pack/pack.xml", "<pack format='1' title='Rivers'><level file='b.xml'/></pack>");
    folder.write("pack/b.xml", xmlOf({{"@E"}, "", "title='Ford'"}));
    folder.write("old.sok", "Title: Sheds\n\nLoft\n5#|#@$.#|5#\n");
    folder.write("broken.xml", "<level");
    folder.write("notes.txt", "Buy milk");
    std::filesystem::create_directory_symlink(folder.path(), folder / "circle");
    const LibraryEntries entries = LibraryScanner().scan({folder.path(), folder / "pack/b.xml"});
    EXPECT_THAT(titlesMatching(entries, " "),
                UnorderedElementsAre("Über den Fluß", "Rivers", "Sheds", "broken.xml"));
    EXPECT_THAT(titlesMatching(entries, "ANN über"), UnorderedElementsAre("Über den Fluß"));
    EXPECT_THAT(titlesMatching(entries, "rivers"), UnorderedElementsAre("Rivers", "Ford"));
    EXPECT_THAT(titlesMatching(entries, "loft"), UnorderedElementsAre("Loft"));
}

TEST(Library, ASecondScanSeesWhatHasChangedAndPutsItFirst) {
    const ScratchFolder folder;
    const Path first = folder.write("a.xml", xmlOf({{"@E"}}));
    folder.write("b.xml", xmlOf({{"@E"}}));
    folder.write("c.xml", xmlOf({{"@E"}}));
    LibraryScanner scanner;
    const LibraryEntries before = scanner.scan({folder.path()});
    EXPECT_EQ(scanner.scan({folder.path()}), before);
    folder.write("a.xml", xmlOf({{"@E"}, "", "title='New'"}));
    std::filesystem::last_write_time(first, timeOfChange(first) + std::chrono::hours(1));
    std::filesystem::remove(folder / "b.xml");
    EXPECT_THAT(titlesMatching(scanner.scan({folder.path()}), ""), testing::ElementsAre("New", "c"));
}

} // namespace
} // namespace tumblewick
