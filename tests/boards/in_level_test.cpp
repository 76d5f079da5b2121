#include "rules/recording.hpp"
#include "rules/snapshot.hpp"
#include "rules/view.hpp"
#include "support/boards.hpp"
#include "support/sketch_problems.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::HasSubstr;

Sketch vault() {
    return {{"@...", "....", ".###", "E###"},
            boardObject("match_board", {1, 0}, "120 003",
                        "deal='false' refill='false' collect='0:3' on_win='unlock:vault'") +
                object("door", {0, 2}, "id='vault' locked='true'")};
}

TEST(BoardInLevel, AHeroWinsItToOpenADoor) {
    EXPECT_EQ(stateAfter(vault(), "r e {. swap 2 0 2 1} 99t b 3d").outcome, Outcome::Won);
    EXPECT_EQ(stateAfter(vault(), "r e b 3d").outcome, Outcome::Playing);
}

TEST(BoardInLevel, ItBlocksItsFootprintAndTakesTheHerosControlsUntilBack) {
    EXPECT_EQ(stateAfter(vault(), "r d r").movers[0].cell, (Cell{0, 1}));
    EXPECT_EQ(stateAfter(vault(), "r e d").movers[0].cell, (Cell{0, 0}));
    EXPECT_EQ(stateAfter(vault(), "r e b d").movers[0].cell, (Cell{0, 1}));
    EXPECT_EQ(gridIn(played(vault(), "{b swap 2 0 2 1}")), "120 003");
    const Sketch shielded{{"C...@"}, boardObject("falling_board", {2, 0}, "", "columns='1' rows='1'")};
    EXPECT_EQ(stateAfter(shielded, "900t").outcome, Outcome::Playing);
}

TEST(BoardInLevel, APieceFallsOnlyWhileItIsPlayedAndAHeroWhoIsTakenAwayLetsGo) {
    const Sketch sketch{{"@.....", "......", "......"},
                        boardObject("falling_board", {1, 0}, "",
                                    "columns='4' pieces='O' on_locked='teleport:0,2,teleport:5,0,remove:b'")};
    EXPECT_EQ(boardValue(played(sketch, "200t"), "piece_at"), "1,0");
    EXPECT_EQ(boardValue(played(sketch, "r e 90t b 200t"), "piece_at"), "1,1");
    EXPECT_EQ(boardValue(played(sketch, "r e {b drop} tt"), "in_use"), "false");
}

TEST(BoardInLevel, WithNoHeroBackGoesOnToTheNextBoard) {
    Sketch sketch = paintedGems("120 003", "collect='0:3' disabled='false'");
    sketch.objects += object("falling_board", {0, 0}, "id='c' columns='4' pieces='I' on_lines='speak:row'");
    const History history = played(sketch, "b {. drop} b {. swap 2 0 2 1}");
    EXPECT_THAT(history.said(), testing::ElementsAre("row"));
    EXPECT_EQ(history.world().state.outcome, Outcome::Won);
}

TEST(BoardInLevel, UndoSavedWorldsAndRecordingsCoverWhatIsStillToCome) {
    const std::vector<std::pair<Sketch, std::string>> plays{
        {dealtGems("only_matching_swaps='false' gems='0-2'"),
         "{b pick 1 1} {b swap 1 1 1 2} 7t {b hint} {b swap 5 5 6 5}"},
        {well(""), "{b left} 130t {b drop} {b rotate} {b drop}"}};
    for (const auto& [sketch, moves] : plays) {
        const auto stage = stageOf(sketch);
        History history(stage, 9);
        playOn(history, moves + "3t!");
        History replayed(stage, 9);
        playOn(replayed, recordedMoves(history));
        EXPECT_EQ(hashOf(replayed.world()), hashOf(history.world())) << recordedMoves(history);
        EXPECT_EQ(loadWorld(saveWorld(history.world()), stage, "saved"), history.world());
        playOn(history, "z" + moves.substr(moves.rfind('{')) + "3t!");
        EXPECT_EQ(hashOf(replayed.world()), hashOf(history.world()));
    }
}

TEST(BoardInLevel, AViewHoldsNoMoreThanThePreview) {
    const View view = viewOf(History(stageOf(well("preview='2'")), 9).world());
    EXPECT_EQ(view.fallingBoards.at(0).queue.size(), 2);
    EXPECT_EQ(view.fallingBoards.at(0).random, Random());
}

TEST(BoardChecks, ImpossibleSettingsAreReportedAndStillComeToRest) {
    const std::vector<std::pair<Sketch, const char*>> cases{
        {dealtGems("gems='3'"), "only one kind of gem"},
        {dealtGems("gems='0-x'"), "must list kinds from 0 to 9"},
        {dealtGems("collect='ruby'"), "must list kinds with counts"},
        {dealtGems("collect='7:1'"), "can never have more than 0"},
        {dealtGems("columns='2' rows='2'"), "has no possible move"},
        {dealtGems("", "..#.. ..#.. ##### ..#.."), "has no possible move"},
        {dealtGems("match_length='9'"), "has no possible move"},
        {paintedGems("012 345"), "has no possible move"},
        {paintedGems("000 123"), "painted with a match"},
        {well("columns='2' rows='2'"), "too small for its pieces"},
        {well("pieces='IQ'"), "may hold only the letters IJLOSTZ"},
        {well("rows='4'", "#### #..# #..# #..#"), "painted where its pieces come in"},
        {well(""), "no way to win"},
        {{{"@E", ".."}, boardObject("match_board", {1, 0}, "", "")}, "the exit at 1,0 is under"}};
    for (const auto& [sketch, problem] : cases) {
        EXPECT_THAT(problemsOf(sketch), HasSubstr(problem));
        EXPECT_TRUE(played(sketch, "{b swap 0 0 1 0} {b drop} 3000t").world().isAtRest()) << problem;
    }
}

TEST(BoardChecks, WhatCannotBeReadIsRefusedWithItsLine) {
    EXPECT_THAT(problemsOf(dealtGems("", "01x")),
                HasSubstr("sketch.xml:5: error: the row \"01x\" may hold only"));
    EXPECT_THAT(problemsOf(dealtGems("", std::string(41, '.'))), HasSubstr("limit of 40 x 40"));
    EXPECT_THAT(problemsOf(well("columns='4'", "#####")), HasSubstr("do not fit"));
    EXPECT_THAT(problemsOf({{"."}, repeated(object("falling_board", {}), 65)}),
                HasSubstr("limit of 64 boards"));
    EXPECT_THAT(
        problemsOf(well("on_win='move:b,up,swap:b,0,0,1,0,speak:[b.block_1]'")),
        AllOf(HasSubstr("move takes left"), HasSubstr("swap does not work"), HasSubstr("unknown property")));
    EXPECT_THAT(errorOf([] { played(well(""), "{b swap a 0 1 0}"); }), HasSubstr("takes whole numbers"));
}

} // namespace
} // namespace tumblewick
