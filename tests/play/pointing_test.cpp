#include "driven_session.hpp"
#include "play/piece_help.hpp"
#include "play/sound_captions.hpp"
#include "play/walk.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string wayIn(const Sketch& sketch, Cell goal) {
    const std::vector<Cell> cells = walkTo(played(sketch, "").world(), goal);
    std::string steps;
    for (std::size_t step = 1; step < cells.size(); ++step) {
        steps += std::string_view("urdl").at(
            static_cast<std::size_t>(*directionBetween(cells[step - 1], cells[step])));
    }
    return steps;
}

TEST(Walk, GoesRoundWhateverItWouldDisturbOrComeToHarmOn) {
    for (const char* row : {"@w.", "@q.", "@$.", "@=.", "@M.", "@E.", "@-.", "@F.", "@!."}) {
        EXPECT_EQ(wayIn({{row, "..."}}, {2, 0}), "drru") << row;
    }
    EXPECT_EQ(wayIn({{"@$."}}, {2, 0}), "rr");
    EXPECT_EQ(wayIn({{"@M."}}, {2, 0}), "");
}

TEST(Walk, StopsBesideAFarBoxAndPushesANearOne) {
    DrivenSession session(played({{"@..w."}}, ""));
    for (const char* picture : {"..@w.", "...@w"}) {
        ASSERT_TRUE(session.walk({3, 0}));
        session.pass(100);
        EXPECT_THAT(pictureOf(session.world()), ElementsAre(picture));
    }
}

TEST(Walk, AnyKeyTakesOver) {
    DrivenSession session(played({{"@......."}}, ""));
    session.walk({7, 0});
    session.pass(5);
    session.press(Control::Wait);
    session.pass(200);
    EXPECT_EQ(session.world().state.moves, 1);
}

TEST(Session, SwitchesStraightToAHeroAndRunsAtItsSpeed) {
    DrivenSession session(played({{"@234"}}, ""));
    session.setSpeed(0.5);
    session.switchTo(Hero::Bram);
    session.pass(100);
    EXPECT_EQ(session.world().state.controlled, Hero::Bram);
    EXPECT_EQ(session.world().state.tick, 50);
}

TEST(PieceHelp, NamesAPieceAndWhatItIsWiredTo) {
    const View view = viewOf(played({{"@oRB", "P.PF", "...."},
                                     object("lever", {0, 2}, "on_activate='increment:n'") +
                                         object("counter_trigger", {1, 2}, "id='n' on_activate='unlock:d'") +
                                         object("door", {3, 2}, "id='d'")},
                                    "")
                                 .world());
    EXPECT_EQ(helpAt(view, {1, 0})->name, "Floor button (round, red)");
    EXPECT_THAT(helpAt(view, {1, 0})->drives, ElementsAre(Cell{2, 0}));
    EXPECT_THAT(helpAt(view, {2, 0})->drivenBy, ElementsAre(Cell{1, 0}));
    EXPECT_THAT(helpAt(view, {3, 0})->drivenBy, IsEmpty());
    EXPECT_THAT(helpAt(view, {0, 1})->drives, ElementsAre(Cell{2, 1}));
    EXPECT_THAT(helpAt(view, {0, 2})->drives, ElementsAre(Cell{3, 2}));
    for (const Cell silent : {Cell{1, 1}, Cell{3, 1}, Cell{1, 2}, Cell{9, 9}}) {
        EXPECT_FALSE(helpAt(view, silent));
    }
}

TEST(SoundCaptions, NameEachSoundOnceWithItsSideAndThenFade) {
    Session session(played({{"@q...R"}}, ""));
    SoundCaptions captions;
    session.walk({1, 0});
    for (int tick = 0; tick < 60; ++tick) {
        session.update(0.01);
        captions.update(session.frame(), 0.01F);
    }
    ASSERT_EQ(captions.lines().size(), 2);
    EXPECT_EQ(captions.lines().front().text, "Floor button clicks down");
    EXPECT_EQ(captions.lines().front().side, std::nullopt);
    EXPECT_EQ(captions.lines().back().side, Direction::East);
    captions.update(session.frame(), 5);
    EXPECT_TRUE(captions.lines().empty());
}

} // namespace
} // namespace tumblewick
