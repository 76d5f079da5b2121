#include "base/folders.hpp"
#include "level/user_levels.hpp"
#include "net/link.hpp"
#include "seat.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

/// Each step of the first level of the Together set, by whoever's it is.
void playGoodNeighbours(Seat& seat, const std::function<void(Hero, Control)>& press) {
    seat.choose("Together");
    seat.choose("On this screen");
    ASSERT_EQ(seat.screen(), "Lobby of 2");
    seat.choose("Start");
    seat.pass(0.6F);
    ASSERT_EQ(seat.screen(), "Good Neighbours, together");
    Problems problems("level");
    History history(makeStage(readLevel(dataFolder() / "levels/together/good-neighbours.xml"), problems), 0);
    playOn(history, history.world().stage->level.solutions.at(0).moves);
    for (const History::Entry& entry : history.attempt()) {
        press(entry.input.hero, static_cast<Control>(entry.input.command));
        seat.pass(0.8F);
    }
    seat.pass(2);
    ASSERT_EQ(seat.screen(), "Good Neighbours, together (solved)");
    seat.choose("Next");
    seat.pass(1);
    EXPECT_THAT(seat.screen(),
                testing::AllOf(testing::EndsWith(", together"), testing::Not(testing::StartsWith("Good"))));
}

TEST(Together, TwoGamepadsFinishALevel) {
    Seat seat(Device::Gamepad);
    seat.start();
    seat.plugInGamepad();
    playGoodNeighbours(seat, [&](Hero hero, Control control) {
        seat.takeUpGamepad(hero == Hero::Pip ? 0 : 1);
        seat.press(control);
    });
}

TEST(Together, SoDoTheHalvesOfAKeyboard) {
    constexpr std::array left{SDLK_w, SDLK_d, SDLK_s, SDLK_a};
    constexpr std::array right{SDLK_UP, SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT};
    Seat seat;
    seat.start();
    playGoodNeighbours(seat, [&](Hero hero, Control control) {
        seat.pressKey((hero == Hero::Pip ? left : right).at(static_cast<std::size_t>(control)));
    });
}

TEST(Together, BothHeroesStayInViewAsTheyPart) {
    constexpr int steps = 24;
    Seat seat(Device::Gamepad);
    const std::string level = xmlOf({{"E" + std::string(29, '.') + "@2" + std::string(30, '.')}});
    seat.home().write("wide/b.xml", level);
    seat.start(seat.home().write("wide/a.xml", level).parent_path(), net::Address{"127.0.0.1", 0});
    seat.plugInGamepad();
    seat.choose("Players at this screen");
    seat.choose("Start");
    seat.pass(0.6F);
    for (int step = 1; step <= steps; ++step) {
        for (const std::size_t player : {0U, 1U}) {
            seat.takeUpGamepad(player);
            seat.press(player == 0 ? Control::Left : Control::Right);
        }
        seat.pass(0.3F);
        EXPECT_LT(std::abs(seat.scene().spotShowing({30 - step, 0}).across), 1) << step;
        EXPECT_LT(std::abs(seat.scene().spotShowing({31 + step, 0}).across), 1) << step;
    }
}

TEST(Together, TheLobbyStepsOnPastACollection) {
    Seat seat;
    saveFile(userLevelsFolder() / "old.sok", "Title: Sheds\n\nLoft\n5#|#@$.#|5#\n");
    seat.start();
    seat.choose("Together");
    seat.choose("On this screen");
    ASSERT_TRUE(seat.await([&] {
        seat.choose("Set: ");
        return seat.offers("Set: Sheds");
    }));
    seat.choose("Set: ");
    EXPECT_FALSE(seat.offers("Set: Sheds"));
}

TEST(Together, ADroppedLevelEndsASharedGameOnlyIfThePlayerAgrees) {
    Seat seat;
    const Path dropped = seat.home().write("Alone.xml", xmlOf({{"@.E"}}));
    seat.start(seat.home().write("Pair.xml", xmlOf({{"@.E", "2.E"}})), net::Address{"127.0.0.1", 0});
    ASSERT_TRUE(seat.await([&] { return seat.screen() == "Pair, together"; }));
    seat.drop(dropped);
    seat.choose("Cancel");
    EXPECT_EQ(seat.screen(), "Pair, together");
    seat.drop(dropped);
    seat.choose("Open");
    EXPECT_EQ(seat.screen(), "Alone");
}

TEST(Together, HostingHasAJoinCodeUnlessItIsTurnedOff) {
    Seat seat(Device::Mouse);
    seat.start();
    seat.choose("Together");
    seat.choose("Host a game");
    EXPECT_THAT(seat.labels(), testing::Contains(testing::MatchesRegex("Join code: [A-Z0-9]{6}")));
    seat.choose("Join code");
    EXPECT_TRUE(seat.offers("Join code: None"));
}

TEST(Together, TwoWindowsFinishALevelByKeys) {
    const std::string address = net::Address{"127.0.0.1", net::listenOn({"127.0.0.1", 0})->port()}.text();
    const std::string playing = "Pair, together - Tumblewick";
    const std::string solved = "Pair, together (solved) - Tumblewick";
    Desktop host;
    Desktop guest;
    host.startGame({host.home().write("Pair.xml", xmlOf({{"@.R.E", "#####", "2.q.E"}})), "--host", address,
                    "--code", "abc", "--quality", "low"});
    ASSERT_EQ(host.awaitTitle(playing), playing);
    guest.startGame({"--join", address, "--code", "abc", "--quality", "low"});
    ASSERT_EQ(guest.awaitTitle(playing), playing);
    // Pip's key is held, so that Pip waits at the gate for as long as Moss takes to open it.
    host.xdotool({"keydown", "Right"});
    guest.press("Right Right Right Right");
    EXPECT_EQ(host.awaitTitle(solved), solved);
    EXPECT_EQ(guest.awaitTitle(solved), solved);
    host.xdotool({"keyup", "Right"});
    host.closeGame();
    EXPECT_EQ(guest.awaitTitle("Disconnected - Tumblewick"), "Disconnected - Tumblewick");
}

} // namespace
} // namespace tumblewick
