#include "support/boards.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;

std::string cellsAfter(std::string_view attributes, std::string_view moves) {
    return boardValue(played(well(attributes), moves), "piece_cells");
}

TEST(Blocks, EachShapeEntersFlatAndCentredInTheTopRows) {
    const std::map<char, std::string> entries{{'I', "3,0 4,0 5,0 6,0"}, {'J', "3,0 3,1 4,1 5,1"},
                                              {'L', "5,0 3,1 4,1 5,1"}, {'O', "4,0 5,0 4,1 5,1"},
                                              {'S', "4,0 5,0 3,1 4,1"}, {'T', "4,0 3,1 4,1 5,1"},
                                              {'Z', "3,0 4,0 4,1 5,1"}};
    for (const auto& [shape, cells] : entries) {
        EXPECT_EQ(cellsAfter(fmt::format("pieces='{}'", lowerCase(shape)), ""), cells);
    }
}

TEST(Blocks, PiecesComeInShuffledRoundsAsThePreviewSays) {
    History history(stageOf(well("pieces='IIOT' rows='40' preview='2'")), 3);
    std::set<std::string> rounds;
    for (int round = 0; round < 4; ++round) {
        std::string shapes;
        for (int piece = 0; piece < 4; ++piece) {
            const std::string next = boardValue(history, "next_pieces");
            shapes += boardValue(history, "piece");
            playOn(history, "{b drop}");
            ASSERT_EQ(next.size(), 2);
            EXPECT_EQ(boardValue(history, "piece"), next.substr(0, 1));
        }
        EXPECT_TRUE(std::ranges::is_permutation(shapes, std::string("IIOT")));
        rounds.insert(shapes);
    }
    EXPECT_GT(rounds.size(), 1);
}

TEST(Blocks, APieceFallsARowEachFallTimeAndFasterAtEachLevel) {
    EXPECT_EQ(cellsAfter("pieces='I'", "79t"), "3,0 4,0 5,0 6,0");
    EXPECT_EQ(cellsAfter("pieces='I'", "80t"), "3,1 4,1 5,1 6,1");
    EXPECT_EQ(cellsAfter("pieces='I' level='3' speedup='0.5'", "80t"), "3,4 4,4 5,4 6,4");
    EXPECT_EQ(cellsAfter("pieces='I' fall_time='0'", "t"), "3,19 4,19 5,19 6,19");
    EXPECT_EQ(cellsAfter("pieces='I'", "2{b down} {b left}"), "2,2 3,2 4,2 5,2");
}

TEST(Blocks, ADropLocksAtOnceWhereTheGhostWasAndScoresNothing) {
    const Sketch sketch = well("columns='4' rows='5' pieces='O' on_locked='speak:[event.cells]'", "#...");
    const History before = played(sketch, "9{b left}");
    EXPECT_EQ(before.world().state.moves, 1);
    const History history = played(sketch, "{b left}{b drop}");
    EXPECT_THAT(history.said(), ElementsAre(boardValue(before, "landing_cells")));
    EXPECT_EQ(gridIn(history) + boardValue(history, "score"), ".... .... OO.. OO.. #...0");
    EXPECT_EQ(history.world().state.tick, 2);
}

TEST(Blocks, ATurnIsClockwiseAndStepsOffWallsFloorAndCeiling) {
    EXPECT_EQ(cellsAfter("pieces='T'", "{b rotate}"), "5,1 4,0 4,1 4,2");
    EXPECT_EQ(cellsAfter("pieces='T'", "{b rotate} 9{b left} {b rotate}"), "1,2 2,1 1,1 0,1");
    EXPECT_EQ(cellsAfter("pieces='T' rows='4'", "2{b down} {b rotate}"), "5,2 4,1 4,2 4,3");
    EXPECT_EQ(cellsAfter("pieces='I'", "{b rotate}"), "5,0 5,1 5,2 5,3");
    EXPECT_EQ(cellsAfter("pieces='I'", "{b rotate} 9{b left} {b rotate}"), "3,2 2,2 1,2 0,2");
    EXPECT_EQ(cellsAfter("pieces='I' rows='3'", "{b rotate}"), "3,0 4,0 5,0 6,0");
}

TEST(Blocks, ARestingPieceLocksAfterItsTimeWhichASlideStartsAgain) {
    const auto hasLocked = [](const std::string& moves) {
        return gridIn(played(well("pieces='O' rows='5'"), "3{b down}" + moves)).find('O') !=
               std::string::npos;
    };
    EXPECT_FALSE(hasLocked("48t"));
    EXPECT_TRUE(hasLocked("49t"));
    EXPECT_FALSE(hasLocked("40t {b left} 48t"));
    EXPECT_TRUE(hasLocked("40t {b left} 49t"));
}

TEST(Blocks, APieceThatIsSlidOrTurnedForEverLocks) {
    for (const char* fidget :
         {"{b left}{b right}", "{b rotate}", "{b rotate} 9t {b left} {b rotate} {b right}"}) {
        for (const char* shape : {"I", "T", "S"}) {
            const Sketch sketch = well(fmt::format("pieces='{}' rows='6' on_locked='win'", shape));
            EXPECT_EQ(played(sketch, fmt::format("5{{b down}} 1500({})", fidget)).world().state.outcome,
                      Outcome::Won)
                << shape << fidget;
        }
    }
}

TEST(Blocks, RowsScoreOneThreeFiveAndEightTimesPointsAndLevel) {
    const std::array<const char*, 4> scores{"20", "60", "100", "160"};
    for (std::size_t rows = 1; rows <= scores.size(); ++rows) {
        const std::string painted = "#... " + joined(std::vector<std::string>(rows, "###."), " ");
        const History history =
            played(well("rows='9' pieces='I' points='10' level='2'", painted), "{b rotate}{b right}{b drop}");
        EXPECT_EQ(boardValue(history, "score"), scores.at(rows - 1));
        EXPECT_EQ(boardValue(history, "lines"), std::to_string(rows));
        EXPECT_THAT(gridIn(history), testing::EndsWith(rows < 4 ? " #..I" : ".... #..."));
    }
}

TEST(Blocks, WhileRowsClearItTakesNoInputAndThenTheLevelRises) {
    const Sketch sketch = well(
        "columns='4' pieces='I' lines_per_level='2' clear_time='0.2' on_lines='speak:rows [event.value]' "
        "on_settled='if:[b.block_0_19]==I:lose' on_score='speak:[event.value]' on_level_up='speak:up "
        "[event.value]'");
    EXPECT_EQ(boardValue(played(sketch, "{b drop} [{b drop}]!"), "is_clearing"), "true");
    const History history = played(sketch, "3{b drop}");
    EXPECT_EQ(history.world().state.tick, 60);
    EXPECT_THAT(history.said(), ElementsAre("rows 1", "100", "rows 1", "100", "up 1", "rows 1", "200"));
}

TEST(Blocks, TheGameIsOverWhenAPieceHasNoRoomAndWonAtItsTarget) {
    const History full = played(well("rows='4' pieces='O' on_game_over='speak:over'"), "2{b drop}");
    EXPECT_EQ(full.world().state.outcome, Outcome::Lost);
    EXPECT_THAT(full.said(), ElementsAre("over"));
    EXPECT_EQ(played(well("columns='4' pieces='I' target_lines='2'"), "2{b drop}").world().state.outcome,
              Outcome::Won);
}

TEST(Blocks, PaintedRowsLieAtTheBottomOrAreTheWholeWell) {
    EXPECT_EQ(gridIn(played(well("", ".... .... .... t#"), "")), ".... .... .... T#..");
    EXPECT_EQ(boardValue(played(well("", "#####."), ""), "rows"), "20");
    EXPECT_EQ(gridIn(played(well("rows='4' columns='5'", "1#"), "")), "..... ..... ..... 1#...");
}

TEST(Blocks, ActionsMoveThePiece) {
    Sketch sketch = well("columns='5' rows='4' pieces='T' on_locked='speak:[b.block_1_2]'");
    sketch.settings = "on_start='move:b,left,rotate:b,move:b,down,drop:b'";
    const History history = played(sketch, "");
    EXPECT_EQ(gridIn(history), "..... .T... .TT.. .T...");
    EXPECT_THAT(history.said(), ElementsAre("T"));
}

} // namespace
} // namespace tumblewick
