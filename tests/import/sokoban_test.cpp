#include "import/sokoban.hpp"
#include "rules/replay.hpp"
#include "support/collection.hpp"
#include "support/sketch.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string first = "  ####\n###  #\n#@ $.#\n######\n";
const std::string second = "######\n#+$  #\n# *  #\n######\n";
const std::string third = "#####\n#@$.#\n#####\n";

/// A file in which A, B and C, each alone on a line, stand for the three boards.
Collection importing(const std::string& layout) {
    std::string text;
    for (const std::string_view line : split(layout, '\n')) {
        const std::size_t board = line.size() == 1 ? std::string_view("ABC").find(line) : std::string::npos;
        text += board == std::string::npos ? std::string(line) + "\n"
                                           : std::array{first, second, third}.at(board);
    }
    return Collection(text);
}

TEST(SokobanBoards, ASolutionOfAFewCharactersAndMillionsOfStepsIsNotPlayed) {
    const SokobanPuzzle puzzle{.rows = {"######", "# @$.#", "######"}};
    EXPECT_TRUE(solves("20(lr)r", puzzle));
    EXPECT_FALSE(solves("900000(lr)r", puzzle));
}

TEST(SokobanBoards, EveryWayOfWritingThemGivesTheSameLevels) {
    const std::string plain = first + "\n" + second;
    const std::vector<std::string> variants{
        plain,
        replaced(plain, " ", "-"),
        replaced(plain, " ", "_"),
        replaced(plain, " ", "\xc2\xa0"),
        replaced(plain, "\n", "\r\n"),
        replaced(plain, "\n", "   \n"),
        replaced(plain, "\n", "\n\n"),
        "\xef\xbb\xbf" + plain.substr(0, plain.size() - 1),
        asUtf16(plain),
        "    " + replaced(plain, "\n", "\n    "),
        "\t" + replaced(plain, "\n", "\n\t"),
        replaced(replaced(replaced(replaced(plain, "@", "p"), "+", "P"), "$", "b"), "*", "B"),
        "2-4#|3#2-#|#@-$.#|6#\n\n6#|#+$2-#|\n#-*2-#|3(2#)\n",
        "##########\n# My set #\n##########\n\n" + first + "\n--------\n\n" + second + "\n########\n",
    };
    for (const std::string& variant : variants) {
        const Collection collection(variant);
        EXPECT_THAT(collection.boards, ElementsAre(first, second)) << variant;
        EXPECT_EQ(collection.problems, "") << variant;
    }
}

TEST(SokobanBoards, OutsideTheWallsIsVoid) {
    const History history(Collection(first).stages[0], 0);
    EXPECT_EQ(history.world().tileAt({0, 0}).piece->type->type, "void");
    EXPECT_EQ(history.world().tileAt({3, 1}).piece->type->type, "floor");
}

TEST(SokobanBoards, AnEmptyRowInsideABoardDoesNotSplitIt) {
    const std::string ornament = "###\n#*#\n###\n";
    const std::string below = third + "-\n" + ornament;
    const std::string above = ornament + "-\n" + third;
    for (const std::string& board : {below, above}) {
        for (const char* emptyRow : {"-\n", "\n", "  \n", "_____\n"}) {
            const std::string written = replaced(board, "-\n", emptyRow);
            EXPECT_THAT(Collection("; 1\n" + written + "\n; 2\n" + first).boards, ElementsAre(board, first))
                << written;
        }
    }
    EXPECT_THAT(Collection("5#|#@$.#|5#||3#|#*#|3#").boards, ElementsAre(below));
    EXPECT_EQ(Collection("#####\n#@$ #\n\n#  .#\n#####\n").stages.at(0)->level.cells.height(), 5);
}

TEST(SokobanBoards, OneThatStartsSolvedIsWonByThePushThatSolvesItAgain) {
    const auto stage = Collection("######\n#@*  #\n#    #\n######\n").stages.at(0);
    EXPECT_NE(whySolutionFails(stage, {.moves = "du"}), std::nullopt);
    EXPECT_EQ(whySolutionFails(stage, {.moves = "RdrruL"}), std::nullopt);
}

TEST(SokobanBoards, ABoxOutOfReachIsKeptAndCounts) {
    const Collection collection("#####\n#@$.# *\n#####\n");
    EXPECT_THAT(collection.boards, ElementsAre("#####\n#@$.# *\n#####\n"));
    EXPECT_EQ(collection.stages[0]->goalCount, 2);
    EXPECT_EQ(whySolutionFails(collection.stages[0], {.moves = "R"}), std::nullopt);
}

TEST(SokobanBoards, ABadOneIsLeftOutWithItsLineAndTheRestAreKept) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {replaced(second, "+", "."), "it has no player"},
        {replaced(second, "# *", "#@*"), "it has 2 players"},
        {replaced(second, "# *", "#x*"), "line 8 is not a row of a board"},
        {"####\n#@ #\n####\n", "it has no goals"},
        {"513#|#@$.#|5#\n", "limit of 512 x 512"},
        {"#@$.#|99999999999(#|)\n", "limit of 512 x 512"},
        {"#@#|300(300*#|)\n", "limit of 50,000 objects"},
    };
    for (const auto& [board, reason] : faults) {
        const Collection collection(fmt::format("{}\n{}\n{}", first, board, third));
        EXPECT_THAT(collection.boards, ElementsAre(first, third)) << board;
        EXPECT_THAT(collection.problems, AllOf(HasSubstr("set.txt:6: error:"), HasSubstr(reason))) << board;
    }
}

TEST(SokobanBoards, AFileWithNoneOrTooManyIsRefused) {
    EXPECT_THAT(errorOf([] { Collection("Dear diary\n"); }), HasSubstr("set.txt:1: error: this is neither"));
    EXPECT_THAT(errorOf([] { Collection(repeated(third + "\n", 10'000)); }),
                HasSubstr("limit of 10,000 files"));
}

TEST(SokobanBoards, ASmallFileCannotStandForAHugeOne) {
    EXPECT_THAT(errorOf([] { Collection(repeated("#@$.#|500(500#|)\n\n", 300)); }),
                HasSubstr("limit of 50,000,000 cells"));
    for (const char* leavesNoBoard : {"500(500-)\n", "500(500#)x\n"}) {
        EXPECT_THAT(errorOf([&] { Collection(repeated(leavesNoBoard, 300)); }),
                    HasSubstr("limit of 50,000,000 cells"));
    }
}

TEST(SokobanBoards, AHeadingInAngleBracketsIsNotXml) {
    EXPECT_FALSE(isNativeFormat("<<< My levels >>>\n" + first, "set.txt"));
    EXPECT_TRUE(isNativeFormat("<level", "set.txt"));
}

TEST(SokobanTitles, AreFoundBeforeOrAfterTheirBoards) {
    for (const char* layout : {
             "; One\n\nA\n\n; Two\n\nB\n\n; Three\n\nC",
             "One\nA\n\nTwo\nB\n\nThree\nC",
             ";One\nA\n;Two\nB\n;Three\nC",
             "About this set.\n\nOne\n\nA\n\nTwo\n\nB\n\nThree\n\nC\n\nThe end.",
             "A\n; One\n\nB\n; Two\n\nC\n; Three",
             "About this set.\n\nA\nOne\n\nB\nTwo\n\nC\nThree",
             "A\n\n; One\n\nB\n\n; Two\n\nC\n\n; Three",
             "Title: Set\n\nA\nTitle: One\n\nB\nTitle: Two\n\nC\nTitle: Three",
             "A\nTitle: One\nB\nTitle: Two\nC\nTitle: Three",
             "A\n\nTitle: One\n\nB\n\nTitle: Two\n\nC\n\nTitle: Three",
             "Title: Set\n\nTitle: One\nA\n\nTitle: Two\nB\n\nTitle: Three\nC",
             "TITLE: One\n\nA\n\ntitle : Two\n\nB\n\n; Title: Three\n\nC",
             "; 1\nA\nTitle: One\n\n; 2\nB\nTitle: Two\n\n; 3\nC\nTitle: Three",
             "*****\nOne\n*****\nA\n\n== Two ==\nB\n\n# Three\nC",
         }) {
        const Collection collection = importing(layout);
        EXPECT_THAT(collection.titles, ElementsAre("One", "Two", "Three")) << layout;
        EXPECT_THAT(collection.boards, ElementsAre(first, second, third)) << layout;
    }
}

TEST(SokobanTitles, NumbersAreTitlesAndMissingOnesAreNumbered) {
    EXPECT_THAT(importing("; A set\n; of mine\n; 1\nA\n\n; 2\n'Nook'\n\nB\n\n#3\nC").titles,
                ElementsAre("1", "2 'Nook'", "#3"));
    EXPECT_THAT(importing("; A set\n\nA\n\n; 1\n\nB\n\n; 2").titles, ElementsAre("1", "2"));
    const Collection untitled = importing("Title: Set\n\nA\n\nB");
    EXPECT_THAT(untitled.titles, ElementsAre("Level 1", "Level 2"));
    EXPECT_EQ(untitled.pack.title, "Set");
}

TEST(SokobanTitles, ALevelsOwnAuthorOutranksTheCollections) {
    for (const char* layout : {
             "Title: Set\nAuthor: Zo\xeb\n\nOne\nA\n\nTwo\nB\nAuthor: Ren\xe9\n\nThree\nC",
             "Collection: Set\nAuthor: Zo\xeb\n\nTitle: One\nA\n\nTitle: Two\nAuthor: Ren\xe9\nB\n\nTitle: "
             "Three\nC",
             "Title: Set\nAuthor: Zo\xeb\n\nA\nTitle: One\n\nB\nTitle: Two\nAuthor: Ren\xe9\n\nC\nTitle: "
             "Three",
         }) {
        const Collection collection = importing(layout);
        EXPECT_EQ(collection.pack.title, "Set") << layout;
        EXPECT_THAT(collection.titles, ElementsAre("One", "Two", "Three")) << layout;
        EXPECT_THAT(collection.authors, ElementsAre("Zoë", "René", "Zoë")) << layout;
    }
}

TEST(SokobanTitles, AndAuthorsStayWithABoardHoweverItIsWritten) {
    const std::string creditsBefore = "Collection: Set\nAuthor: Zo\xeb\n\nTitle: One\nA\n\n"
                                      "Title: Two\nAuthor: Ren\xe9\nB\n\nTitle: Three\nC";
    const std::string creditsAfter =
        "Title: Set\nAuthor: Zo\xeb\n\nA\nTitle: One\nComment:\nHard.\nComment-End:\n\n"
        "B\nTitle: Two\nAuthor: Ren\xe9\n\nC\nTitle: Three";
    const std::vector<std::string> spellings{
        replaced(second, " ", "-"), replaced(second, " ", "_"), "6#|#+$2-#|#-*2-#|6#\n",
        "  ######\n  #+$  #\n  # *  #\n  ######\n", second + "\n###\n#*#\n###\n"};
    for (const std::string& layout : {creditsBefore, creditsAfter}) {
        for (const std::string& spelling : spellings) {
            const std::string written = replaced(layout, "\nB\n", "\n" + spelling);
            const Collection collection = importing(written);
            EXPECT_THAT(collection.boards, ElementsAre(first, testing::StartsWith(second), third)) << written;
            EXPECT_THAT(collection.titles, ElementsAre("One", "Two", "Three")) << written;
            EXPECT_THAT(collection.authors, ElementsAre("Zoë", "René", "Zoë")) << written;
        }
    }
}

TEST(SokobanTitles, ACommentBlockIsKeptAsNotesWhateverItHolds) {
    const Collection collection = importing(":: About the format\n\nA\nTitle: One\nComment:\nTitle: Not "
                                            "this\n\nC\nComment-End:\n\nB\nTitle: Two\nComment: <b>50%");
    EXPECT_THAT(collection.boards, ElementsAre(first, second));
    EXPECT_THAT(collection.titles, ElementsAre("One", "Two"));
    EXPECT_EQ(collection.stages[0]->level.settings.text("notes"), "Title: Not this\n\n#####\n#@$.#\n#####");
    EXPECT_EQ(collection.stages[1]->level.settings.text("notes"), "Comment: <b>50%");
}

TEST(SokobanSolutions, AreKeptHoweverTheyAreIntroduced) {
    for (const char* note :
         {"Solution: rR", "Solution (2/1)\nr\nR", "\nSolution\n\n2r", "\nrR", "; Best Solution: [r]R*"}) {
        const Collection collection = importing(fmt::format("Dull\nA\n{}\n\nRudd\nC", note));
        EXPECT_THAT(collection.titles, ElementsAre("Dull", "Rudd")) << note;
        ASSERT_EQ(collection.stages[0]->level.solutions.size(), 1) << note;
        EXPECT_EQ(whySolutionFails(collection.stages[0], collection.stages[0]->level.solutions[0]),
                  std::nullopt)
            << note;
        EXPECT_TRUE(collection.stages[1]->level.solutions.empty()) << note;
    }
}

TEST(SokobanSolutions, OneThatFailsIsKeptWithAWarning) {
    const Collection collection = importing("A\nSolution: r");
    EXPECT_EQ(collection.stages[0]->level.solutions.size(), 1);
    EXPECT_THAT(collection.problems, HasSubstr("set.txt:1: warning: a solution of this level does not win"));
}

TEST(Slc, GivesLevelsTitlesAndAuthors) {
    const Collection collection(
        "<?xml version='1.0' encoding='ISO-8859-1'?><!DOCTYPE SokobanLevels SYSTEM 'x.dtd'>"
        "<SokobanLevels><Title>Set</Title><LevelCollection Copyright='Zo\xeb'>"
        "<Level Id='One'><L>  ####</L><L>###  #</L><L>#@ $.#</L><L>######</L></Level>"
        "<Level Id='Two' Copyright='A &amp; B'><L>5#|#@$.#|5#</L></Level>"
        "</LevelCollection></SokobanLevels>");
    EXPECT_EQ(collection.pack.title, "Set");
    EXPECT_THAT(collection.boards, ElementsAre(first, third));
    EXPECT_THAT(collection.titles, ElementsAre("One", "Two"));
    EXPECT_THAT(collection.authors, ElementsAre("Zoë", "A & B"));
}

TEST(SokobanExport, WritesCreditsAndTheSolutionAndWallsInOpenEdges) {
    const Sketch sketch{.rows = {"@.cg"},
                        .settings = R"(title="Pier" author="Zoë")",
                        .solutions = "<solution>u 2r</solution>"};
    Problems problems("a.xml");
    const std::string text = exportXsb(stageOf(sketch), problems).value_or("");
    EXPECT_EQ(text, " ####\n#@ $.#\n ####\nTitle: Pier\nAuthor: Zoë\nSolution: rR\n");
    EXPECT_THAT(Collection(text).authors, Each("Zoë"));
}

TEST(SokobanExport, RefusesWhatSokobanDoesNotHave) {
    const std::vector<std::pair<Sketch, std::string>> cases{
        {{{"@cg~"}}, "water"},
        {{{"@cgw"}}, "wood_box"},
        {{{"@cg2"}}, "second hero"},
        {{{"@.g"}, R"(<object type="crate" x="1" y="0" pushes_row="yes"/>)"}, "crate that pushes a row"},
    };
    for (const auto& [sketch, what] : cases) {
        Problems problems("a.xml");
        EXPECT_EQ(exportXsb(stageOf(sketch), problems), std::nullopt);
        EXPECT_THAT(textOf(problems), HasSubstr("plain Sokoban has no " + what));
    }
}

} // namespace
} // namespace tumblewick
