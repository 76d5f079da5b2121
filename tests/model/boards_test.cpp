#include "level/board_settings.hpp"
#include "model/test_play.hpp"
#include "model_support.hpp"
#include "support/boards.hpp"

#include <gmock/gmock.h>

namespace tumblewick::editor {
namespace {

Workbench benchWithBoard(std::string_view type, std::string_view rows, std::string_view attributes) {
    const Sketch sketch{std::vector<std::string>(8, "........"), boardObject(type, {2, 1}, rows, attributes)};
    return Workbench(contentsOf(sketch));
}

const Item& boardIn(const Workbench& bench) {
    return *bench.level().objects().begin()->second;
}

std::string paintedOn(const Item& board) {
    return joined(paintedGridOf(board.piece()).lines(), " ");
}

void paintStroke(Workbench& bench, char paint, Cell from, Cell to) {
    bench.setBoardPaint(paint);
    bench.press({from});
    bench.drag(to);
    bench.release();
}

TEST(BoardPainting, AStrokeIsOneStepAndBlocksLeaveADealADeal) {
    Workbench bench = benchWithBoard("match_board", "", "columns='4' rows='3'");
    paintStroke(bench, '#', {4, 2}, {7, 2});
    EXPECT_EQ(paintedOn(boardIn(bench)), ".... ..## ....");
    EXPECT_EQ(boardIn(bench).text("deal"), "true");
    paintStroke(bench, '9', {2, 1}, {2, 1});
    EXPECT_THAT(paintedOn(boardIn(bench)), testing::MatchesRegex("9[0-5 ]{6}## [0-5]{4}"));
    EXPECT_EQ(boardIn(bench).text("deal"), "false");
    bench.undo();
    bench.undo();
    EXPECT_FALSE(boardIn(bench).element().findChild("row"));
    paintStroke(bench, '#', {0, 0}, {2, 1});
    EXPECT_THAT(bench.refusal(), testing::HasSubstr("Paint on a board"));
}

TEST(BoardPainting, ResizingKeepsTheTopOfGemsAndTheBottomOfAWell) {
    EXPECT_EQ(
        paintedOn(
            boardIn(benchWithBoard("match_board", "012 345", "")).with("rows", "3").with("columns", "2")),
        "01 34 ..");
    Workbench bench = benchWithBoard("falling_board", "", "columns='4' rows='5'");
    paintStroke(bench, 'T', {2, 4}, {2, 5});
    EXPECT_EQ(paintedOn(boardIn(bench).with("rows", "3")), ".... T... T...");
    EXPECT_EQ(boardIn(bench).with("columns", "10").with("rows", "20").area().width(), 10);
}

TEST(BoardPainting, AWinInTestPlayIsStoredWithItsSeed) {
    const Workbench bench =
        benchWithBoard("falling_board", "", "columns='4' rows='5' pieces='I' target_lines='1'");
    TestPlay play(bench.level(), "a.xml", Cell{0, 0});
    TestPlay fromStart(bench.level(), "a.xml");
    fromStart.session().press(Control::Use);
    for (int frame = 0; frame < 10; ++frame) {
        fromStart.session().update(0.1);
    }
    EXPECT_EQ(fromStart.betterSolutions()->at(0).text(), "{b drop}");
    EXPECT_NE(play.session().world().state.playRandom, fromStart.session().world().state.playRandom);
}

} // namespace
} // namespace tumblewick::editor
