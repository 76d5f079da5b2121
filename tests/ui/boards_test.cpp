#include "seat.hpp"
#include "support/boards.hpp"
#include "support/desktop.hpp"

#include <gmock/gmock.h>

// The real game, under real keys and a real pointer. Its window is 640 by 360, and a board's middle is near
// 345,168.
namespace tumblewick {
namespace {

void startBoard(Desktop& desktop, const Sketch& sketch) {
    desktop.startGame({desktop.home().write("a.xml", xmlOf(sketch))});
}

bool isSolved(const Desktop& desktop) {
    return desktop.awaitTitle("a (solved) - Tumblewick") == "a (solved) - Tumblewick";
}

/// Swapping the middle gem with the one above it wins.
Sketch threeByThree() {
    return paintedGems("102 030 214", "collect='0:3' moves='1'");
}

TEST(RealBoards, GemsAreSwappedByKeys) {
    Desktop desktop;
    startBoard(desktop, threeByThree());
    desktop.press("space Up");
    EXPECT_TRUE(isSolved(desktop));
}

TEST(RealBoards, GemsAreSwappedByTwoClicks) {
    Desktop desktop;
    startBoard(desktop, threeByThree());
    desktop.click(345, 168);
    desktop.click(345, 126);
    EXPECT_TRUE(isSolved(desktop));
}

TEST(RealBoards, GemsAreSwappedByADrag) {
    Desktop desktop;
    startBoard(desktop, threeByThree());
    desktop.drag(345, 168, 345, 120);
    EXPECT_TRUE(isSolved(desktop));
}

TEST(RealBoards, AHeroWalksUpAndPlaysBlocksByKeys) {
    Desktop desktop;
    startBoard(desktop, {{"@....."},
                         boardObject("falling_board", {2, 0}, "###.",
                                     "rows='8' pieces='I' fall_time='999' target_lines='1' on_win='win'")});
    desktop.press("Right Return Up Right Down Return");
    EXPECT_TRUE(isSolved(desktop));
}

TEST(RealBoards, BlocksArePlayedByTheMouse) {
    Desktop desktop;
    startBoard(desktop, well("rows='7' pieces='I' preview='0' fall_time='999' target_lines='1'", "####."));
    desktop.xdotool({"click", "4"});
    desktop.click(428, 168);
    EXPECT_TRUE(isSolved(desktop));
}

TEST(EndlessBlocks, KeepABestUnlessThePlayUsedUndo) {
    Seat seat(Device::Gamepad);
    Sketch sketch = well("columns='4' pieces='I' on_score='set:best.value=[b.score]'");
    sketch.objects += object("display", {}, "id='best' save_best_as='top'");
    sketch.settings = "endless='true'";
    const Path file = seat.home().write("a.xml", xmlOf(sketch));
    const auto bestAfter = [&](const std::vector<Control>& controls) {
        for (const Control control : controls) {
            seat.press(control);
            seat.pass(3);
        }
        seat.start(file);
        return seat.profile().best("file/top");
    };
    seat.start(file);
    EXPECT_EQ(bestAfter({Control::Use, Control::Use, Control::Undo, Control::Use}), 0);
    EXPECT_EQ(bestAfter({Control::Use}), 0); // Carrying on from the saved game does not wash that off.
    seat.press(Control::Pause);
    seat.choose("New game");
    EXPECT_EQ(bestAfter({Control::Use}), 100);
}

} // namespace
} // namespace tumblewick
