#include "support/published.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::Each;

/// Every line that holds only a board's characters, less its margins: an independent reading of the file.
std::vector<std::string> boardLinesOf(const std::string& text) {
    std::vector<std::string> lines;
    for (std::string line : listItems(text, '\n')) {
        std::ranges::replace_if(line, [](char symbol) { return isOneOf(symbol, "-_"); }, ' ');
        if (line.find('#') != std::string::npos && line.find_first_not_of("#@+$*. ") == std::string::npos) {
            lines.emplace_back(trimmed(line));
        }
    }
    return lines;
}

TEST_F(PublishedCollections, EachMicrobanSolutionWinsWithItsStatedMovesAndPushes) {
    const Collection microban(bytesOf("microban.txt"));
    const std::vector<std::string> table = listItems(bytesOf("microban.solutions.tsv"), '\n');
    ASSERT_EQ(microban.stages.size(), 155);
    ASSERT_EQ(table.size(), 1 + 155);
    for (std::size_t number = 1; number < table.size(); ++number) {
        SCOPED_TRACE(number);
        const std::vector<std::string> columns = listItems(table[number], '\t');
        History history(microban.stages.at(std::stoul(columns.at(0)) - 1), 0);
        playOn(history, columns.at(3));
        EXPECT_EQ(history.world().state.outcome, Outcome::Won);
        EXPECT_EQ(history.world().state.moves, std::stoi(columns.at(1)));
        EXPECT_EQ(history.world().state.pushes, std::stoi(columns.at(2)));
    }
}

TEST_F(PublishedCollections, EachImportsWhole) {
    const std::vector<std::pair<const char*, std::size_t>> sizes{
        {"microban.txt", 155}, {"sasquatch.xsb", 50}, {"SokEvo.sok", 107}, {"YASGen.sok", 28}};
    for (const auto& [name, size] : sizes) {
        const Collection collection(bytesOf(name));
        EXPECT_EQ(collection.problems, "") << name;
        EXPECT_EQ(collection.boards.size(), size) << name;
        EXPECT_EQ(boardLinesOf(joined(collection.boards, "\n")), boardLinesOf(bytesOf(name))) << name;
    }
}

TEST_F(PublishedCollections, TheSlcFileHoldsTheSameBoardsAsTheTextFile) {
    const Collection slc(bytesOf("microban.slc"));
    EXPECT_EQ(slc.problems, "");
    EXPECT_EQ(slc.boards, Collection(bytesOf("microban.txt")).boards);
    EXPECT_THAT(slc.authors, Each("David W Skinner"));
}

TEST_F(PublishedCollections, TitlesAndAuthorsGoWithTheirLevels) {
    for (const char* name : {"microban.txt", "sasquatch.xsb"}) {
        const std::vector<std::string> titles = Collection(bytesOf(name)).titles;
        for (std::size_t number = 0; number < titles.size(); ++number) {
            EXPECT_EQ(listItems(titles[number], ' ').at(0), std::to_string(number + 1)) << name;
        }
    }
    const Collection sokEvo(bytesOf("SokEvo.sok"));
    EXPECT_EQ(sokEvo.pack.title, "SokEvo");
    EXPECT_EQ(sokEvo.titles.back(), "Level 107");
    EXPECT_THAT(sokEvo.authors, Each("Lee Haywood"));
    EXPECT_THAT(Collection(bytesOf("YASGen.sok")).authors, Each("Brian Damgaard"));
}

} // namespace
} // namespace tumblewick
