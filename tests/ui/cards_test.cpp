#include "seat.hpp"
#include "support/card_tables.hpp"
#include "support/desktop.hpp"

#include <gmock/gmock.h>

// The real game, under real keys and a real pointer. In its window of 640 by 360, a lone card in the hand is
// at 317,270, its zone at 317,178, and the opponent at 103,73.
namespace tumblewick {
namespace {

/// Playing the one card wins.
std::string duelWith(std::string_view attributes) {
    return xmlOf(Duel{.yours = card("Star", attributes)}.alone());
}

/// A drag that comes before the first turn has begun takes nothing up, so it is repeated.
bool winsByDragTo(const std::string& level, int x, int y) {
    Desktop desktop;
    desktop.startGame({desktop.home().write("a.xml", level)});
    return waitUntil([&] {
        desktop.drag(317, 270, x, y);
        return !desktop.xdotool({"search", "--name", "solved"}).empty();
    });
}

TEST(RealCards, ACardIsDraggedToItsZone) {
    EXPECT_TRUE(winsByDragTo(duelWith("damage='10'"), 317, 178));
}

TEST(RealCards, ASpellIsDraggedOnToItsTarget) {
    EXPECT_TRUE(winsByDragTo(duelWith("damage='10' target='chosen'"), 103, 73));
}

TEST(RealCards, ASpellIsPlayedAndAimedByKeys) {
    Desktop desktop;
    desktop.startGame({desktop.home().write("a.xml", duelWith("damage='10' target='chosen'"))});
    desktop.press("Right space Return Return");
    EXPECT_EQ(desktop.awaitTitle("a (solved) - Tumblewick"), "a (solved) - Tumblewick");
}

// SDL reports a tap as a press and a release, with no hovering before it.
TEST(RealCards, ASpellIsPlayedAndAimedByTaps) {
    Seat seat(Device::Mouse);
    seat.start(seat.home().write("a.xml", duelWith("damage='10' target='chosen'")));
    for (const Spot tap : {Spot{317, 270}, Spot{317, 178}, Spot{103, 73}}) {
        seat.pass(0.5F);
        EXPECT_EQ(seat.screen(), "a");
        seat.click(tap.x / 640, tap.y / 360);
    }
    EXPECT_TRUE(seat.await([&] { return seat.screen() == "a (solved)"; }));
}

TEST(RealCards, AGamepadEndsTheTurnLosesUndoesAndWins) {
    Seat seat(Device::Gamepad);
    const Duel duel{.yours = card("Star", "damage='10'"), .theirs = card("Doom", "damage='10'")};
    seat.start(seat.home().write("a.xml", xmlOf(duel.alone())));
    const auto tap = [&](const std::vector<Control>& controls) {
        for (const Control control : controls) {
            seat.press(control);
            seat.pass(0.5F);
        }
    };
    tap({Control::Switch});
    ASSERT_TRUE(seat.await([&] { return seat.offers("New game"); }));
    tap({Control::Undo, Control::Right, Control::Use, Control::Pause, Control::Use, Control::Use});
    EXPECT_TRUE(seat.await([&] { return seat.screen() == "a (solved)"; }));
}

} // namespace
} // namespace tumblewick
