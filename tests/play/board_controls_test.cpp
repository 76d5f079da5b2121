#include "driven_session.hpp"
#include "play/board_pointer.hpp"
#include "play/cues.hpp"
#include "play/hints.hpp"
#include "play/hud.hpp"
#include "solver/solver.hpp"
#include "support/boards.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

struct AtBoard : DrivenSession {
    explicit AtBoard(const Sketch& sketch) : DrivenSession(played(sketch, "")) {}

    void tap(const std::vector<Control>& controls) {
        for (const Control control : controls) {
            DrivenSession::tap(control);
        }
    }

    std::string value(std::string_view name) const { return boardValue(history(), name); }
};

TEST(BoardControls, KeysPickAGemUpAndSwapItHoweverQuicklyTheyCome) {
    AtBoard play(paintedGems("120 003"));
    play.tap({Control::Right, Control::Right, Control::Wait, Control::Use, Control::Use, Control::Down});
    play.pass(100);
    EXPECT_EQ(gridIn(play.history()), "... 123");
}

TEST(BoardControls, TheMouseSwapsByADragOrTwoClicks) {
    for (const bool drags : {true, false}) {
        AtBoard play(paintedGems("120 003", "only_matching_swaps='false'"));
        BoardPointer pointer(play);
        pointer.press({2, 0});
        play.pass(2);
        if (!drags) {
            pointer.release();
            pointer.press({2, 1});
        }
        pointer.moveTo({2, 5});
        play.pass(200);
        EXPECT_EQ(gridIn(play.history()) + play.value("swaps"), "... 1231");
    }
}

TEST(BoardControls, AHeldKeySlidesAfterItsDelayAndDownFallsFaster) {
    AtBoard play(well("columns='40' pieces='O' repeat_delay='0.2' repeat_every='0.05' soft_drop_time='0.1' "
                      "fall_time='99'"));
    play.press(Control::Left);
    play.pass(20);
    EXPECT_EQ(play.value("piece_at"), "18,0");
    play.pass(11);
    EXPECT_EQ(play.value("piece_at"), "15,0");
    play.release(Control::Left);
    play.press(Control::Down);
    play.pass(35);
    EXPECT_EQ(play.value("piece_at"), "15,4");
}

TEST(BoardControls, TheActionsOfTurnAndDropCanChangePlaces) {
    AtBoard usual(well("pieces='T'"));
    usual.tap({Control::Up, Control::Switch});
    usual.pass(5);
    EXPECT_EQ(usual.value("rotation"), "2");
    AtBoard changed(well("pieces='T' rotate_action='jump' drop_action='fire'"));
    changed.tap({Control::Switch, Control::Use});
    changed.pass(5);
    EXPECT_EQ(changed.value("rotation"), "1");
    EXPECT_THAT(gridIn(changed.history()), testing::EndsWith("...TTT...."));
}

TEST(BoardControls, AHeroStepsBackFromABoardThatIsOver) {
    AtBoard play({{"@....", "....."},
                  boardObject("falling_board", {1, 0}, "", "columns='4' pieces='I' target_lines='1'")});
    play.tap({Control::Right, Control::Use, Control::Use, Control::Down});
    play.pass(60);
    EXPECT_EQ(hudOf(play.frame().current).board.at(0).counter.text, "1 / 1");
    play.pass(100);
    EXPECT_EQ(play.frame().current.boardInUse, none);
    EXPECT_EQ(play.frame().current.focus(), (Cell{0, 0}));
}

TEST(BoardControls, EachLinkOfAChainSoundsHigher) {
    AtBoard play(paintedGems("211. 0031 2404"));
    play.order({OrderKind::Swap, {2, 2}, {2, 1}});
    std::vector<float> pitches;
    for (int tick = 0; tick < 200; ++tick) {
        play.pass(1);
        for (const Cue& cue : cuesOf(play.frame())) {
            pitches.insert(pitches.end(), cue.file.stem() == "gem_match" ? 1 : 0, cue.tuning.pitch);
        }
    }
    ASSERT_EQ(pitches.size(), 2);
    EXPECT_GT(pitches[1], pitches[0]);
}

TEST(BoardHints, MarkASwapOrPlaceAPiece) {
    AtBoard gems(paintedGems("120 003"));
    Hints(gems).ask();
    gems.pass(2);
    EXPECT_TRUE(gems.frame().current.matchBoards.at(0).showsHint);
    AtBoard blocks(well("rows='8' pieces='I'", "####. ####. ####. ####."));
    Hints(blocks).ask();
    blocks.pass(300);
    EXPECT_EQ(blocks.value("lines"), "4");
}

TEST(BoardSolving, TheSearchPlaysBoardsAndProvesOnlyWhatIsSo) {
    const auto conclusionOf = [](const Sketch& sketch) {
        Effort effort({.threads = 1, .states = 100'000});
        return solve(played(sketch, "").world(), {}, effort).conclusion;
    };
    const auto withHero = [](const std::string& board) {
        return Sketch{{"@....", ".....", ".####", "E####"},
                      board + object("door", {0, 2}, "id='d' locked='true'")};
    };
    const std::string gems = "deal='false' refill='false' on_win='unlock:d' ";
    EXPECT_EQ(conclusionOf(withHero(boardObject("match_board", {1, 0}, "120 003", gems + "collect='0:3'"))),
              Conclusion::Solved);
    EXPECT_EQ(
        conclusionOf(withHero(boardObject("match_board", {1, 0}, "120 003", gems + "target_score='31'"))),
        Conclusion::Unsolvable);
    EXPECT_EQ(conclusionOf(withHero(
                  boardObject("falling_board", {1, 0}, "",
                              "columns='4' rows='5' pieces='O' target_lines='2' on_win='unlock:d'"))),
              Conclusion::Solved);
    // The bot takes the four 1s, and so never gets the 0s.
    EXPECT_EQ(
        conclusionOf(paintedGems("120#2212 003#1131", "moves='1' on_matched='if:[event.value]==0:win'")),
        Conclusion::Solved);
    EXPECT_EQ(conclusionOf(paintedGems("120 003", "target_score='31'")), Conclusion::Unsolvable);
}

} // namespace
} // namespace tumblewick
