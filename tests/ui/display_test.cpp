#include "screenshots.hpp"
#include "seat.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

#include <set>

// The game in windows of other sizes. X11 has no scale factor, so scale 2 is a window of twice 720p.
namespace tumblewick {
namespace {

/// Its title is all of a height, and its exit is far from the middle, where a click would stray most.
void startYard(Seat& seat) {
    const Sketch yard{
        {"........E", ".........", "....@....", ".........", "........."}, "", "title='HHHHHHHH'"};
    seat.start(seat.home().write("a.xml", xmlOf(yard)));
}

/// In the interface's units, each of which is `scale` pixels.
float heightOfTitle(const Pixels& picture, float scale) {
    const auto pixelAt = [scale](float x, float y) {
        return Cell{static_cast<int>(x * scale), static_cast<int>(y * scale)};
    };
    constexpr int brighterThanPlate = 200;
    std::set<int> rowsWithInk;
    for (const Cell pixel : CellRange(pixelAt(92, 22), pixelAt(150, 54))) { // Inside the title's plate.
        if (redAt(picture, pixel) > brighterThanPlate) {
            rowsWithInk.insert(pixel.y);
        }
    }
    return static_cast<float>(rowsWithInk.size()) / scale;
}

void expectLegibleAndClickable(Seat& seat, PixelSize window, float scale) {
    const Pixels picture = seat.picture();
    ASSERT_EQ(picture.size, window);
    EXPECT_THAT(heightOfTitle(picture, scale), testing::AllOf(testing::Gt(11), testing::Lt(22)));

    const ViewSpot exit = seat.scene().spotShowing({8, 0});
    seat.click((1 + exit.across) / 2, (1 - exit.up) / 2);
    seat.pass(4);
    EXPECT_EQ(seat.screen(), "HHHHHHHH (solved)");
}

/// By how many times as large as 720p the window is.
class WindowSize : public testing::TestWithParam<int> {};

TEST_P(WindowSize, TextGrowsWithItAndAClickPicksTheCellUnderThePointer) {
    const PixelSize window{1280 * GetParam(), 720 * GetParam()};
    Seat seat(Device::Mouse, window);
    startYard(seat);
    expectLegibleAndClickable(seat, window, static_cast<float>(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(From720pTo4K, WindowSize, testing::Values(1, 2, 3));

TEST(ResizedWindow, TextGrowsWithItAndAClickPicksTheCellUnderThePointer) {
    constexpr PixelSize largerAndSquarer{1280, 880};
    Seat seat(Device::Mouse);
    startYard(seat);
    seat.resize(largerAndSquarer);
    expectLegibleAndClickable(seat, largerAndSquarer, 1);
}

} // namespace
} // namespace tumblewick
