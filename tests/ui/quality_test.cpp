#include "app/game.hpp"
#include "render/baseline.hpp"
#include "screenshots.hpp"
#include "support/desktop.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

#include <clocale>

// What each quality setting really draws.
namespace tumblewick {
namespace {

using testing::HasSubstr;

class Drawing : public testing::Test {
protected:
    void start(std::optional<Quality> quality, const std::string& settings = {}) {
        desktop.enter();
        const Sketch sketch{{".........", ".@w....^.", ".........", "..#....E.", "........."}, "", settings};
        const Options options{.path = home().write("level.xml", xmlOf(sketch)),
                              .moves = "",
                              .size = usualWindowSize,
                              .quality = quality};
        game.reset();
        game = std::make_unique<Game>(options, prepareOpening(options));
        pass(1);
    }

    const ScratchFolder& home() const { return desktop.home(); }

    void pass(float seconds) {
        for (int tenth = 0; static_cast<float>(tenth) < seconds * 10; ++tenth) {
            game->advance(0.1F);
        }
    }

    void tap(Control control) {
        game->handle({InputEvent::Kind::Press, control});
        game->handle({InputEvent::Kind::Release, control});
    }

    Pixels picture() { return screenshotOf(*game); }

    /// The same moment at another quality.
    Pixels pictureAt(Quality quality) {
        game->graphics().setQuality(quality);
        return picture();
    }

    /// Where this place on the floor shows, given in cells.
    Cell pixelOf(Cell cell, float east) const {
        const ViewSpot here = game->scene().spotShowing(cell, 0);
        const ViewSpot next = game->scene().spotShowing(cell + Cell{1, 0}, 0);
        return {static_cast<int>((1 + std::lerp(here.across, next.across, east)) * 640),
                static_cast<int>((1 - here.up) * 360)};
    }

    Desktop desktop;
    std::unique_ptr<Game> game;
};

/// How many of its squares of four pixels are not all one shade.
int mixedSquaresIn(const Pixels& pixels, const CellBox& squares) {
    int mixed = 0;
    for (const Cell square : squares.cells()) {
        const Cell corner{2 * square.x, 2 * square.y};
        mixed += redAt(pixels, corner) == redAt(pixels, corner + Cell{1, 1}) ? 0 : 1;
    }
    return mixed;
}

int unlikePixels(const Pixels& one, const Pixels& other) {
    int unlike = 0;
    for (const Cell pixel : CellRange({0, 0}, {one.size.width, one.size.height})) {
        unlike += std::abs(redAt(one, pixel) - redAt(other, pixel)) > 8 ? 1 : 0;
    }
    return unlike;
}

TEST_F(Drawing, LowIsCrispSquaresUnderAFullSizeInterface) {
    start(Quality::Low);
    const Pixels low = picture();
    const Pixels medium = pictureAt(Quality::Medium);
    constexpr CellBox island{{150, 80}, {490, 280}};
    constexpr CellBox title{{40, 12}, {80, 26}};
    EXPECT_EQ(mixedSquaresIn(low, island), 0);
    EXPECT_GT(mixedSquaresIn(medium, island), 10'000);
    EXPECT_GT(mixedSquaresIn(low, title), 50);
    EXPECT_LT(unlikePixels(low, medium), 1280 * 720 / 10);
}

TEST_F(Drawing, HighCastsAShadowFromABoxAndSpreadsTheGlowOfLava) {
    start(Quality::Medium);
    const Pixels medium = picture();
    const Pixels high = pictureAt(Quality::High);
    const auto gain = [&](Cell cell, float east) {
        return redAt(high, pixelOf(cell, east)) - redAt(medium, pixelOf(cell, east));
    };
    EXPECT_LT(gain({2, 1}, 0.75F), -15);
    EXPECT_NEAR(gain({4, 3}, 0), 0, 4);
    EXPECT_GT(gain({7, 1}, -0.55F), 4);
}

TEST_F(Drawing, FramesThatStartFromACopyAreCheaperAndLookTheSame) {
    for (const Quality quality : {Quality::Low, Quality::Medium}) {
        start(quality);
        for (const Control control : {Control::Wait, Control::Right, Control::Right, Control::Undo}) {
            tap(control);
            for (int frame = 0; frame < 4; ++frame) {
                game->drawFrame(0.07F);
            }
        }
        const Pixels fromCopy = picture();
        const std::size_t triangles = game->graphics().workload().triangles;
        game->graphics().setQuality(Quality::High); // Which drops the copies.
        EXPECT_LT(unlikePixels(fromCopy, pictureAt(quality)), 20);
        EXPECT_LT(triangles + 1000, game->graphics().workload().triangles);
    }
}

// The game leaves the locale alone, but Qt puts the user's in force for the editor, which draws the same way.
TEST_F(Drawing, LooksTheSameWithADecimalCommaInForce) {
    decimalCommaLocale(home());
    setenv("LOCPATH", home().path().c_str(), 1);
    ASSERT_NE(std::setlocale(LC_NUMERIC, "de_DE.UTF-8"), nullptr);
    start(Quality::Medium);
    const Pixels withComma = picture();
    EXPECT_STREQ(std::localeconv()->decimal_point, ",");
    std::setlocale(LC_NUMERIC, "C");
    unsetenv("LOCPATH");
    start(Quality::Medium);
    EXPECT_LT(unlikePixels(withComma, picture()), 1280 * 720 / 50);
}

TEST_F(Drawing, ALevelsOwnTextureShowsFromAPathWithSpacesAndAccents) {
    start(Quality::Medium); // Only now can pictures be written.
    const Path theme =
        home().write("themes/own/theme.xml", "<theme format='1' extend='wood'/>").parent_path();
    const auto redOfFloorPainted = [&](unsigned char red) {
        Pixels paint{{8, 8}};
        for (int pixel = 0; pixel < 8 * 8; ++pixel) {
            paint.bytes.insert(paint.bytes.end(), {red, 128, 0, 255});
        }
        savePixels(paint, theme / "floor_a.png");
        savePixels(paint, theme / "wall_side.png");
        start(Quality::Medium, "theme='own'");
        return redAt(picture(), pixelOf({4, 3}, 0));
    };
    const int onGreen = redOfFloorPainted(0);
    EXPECT_GT(redOfFloorPainted(255), onGreen + 60);
}

TEST_F(Drawing, APausedGameComesToRestUntilItIsTouched) {
    start(Quality::Low);
    EXPECT_FALSE(game->isAtRest());
    tap(Control::Pause);
    pass(1);
    EXPECT_TRUE(game->isAtRest());
    const Pixels before = picture();
    pass(1);
    EXPECT_EQ(unlikePixels(before, picture()), 0);
    tap(Control::Down);
    EXPECT_FALSE(game->isAtRest());
}

TEST_F(Drawing, TheFirstStartChoosesAQualityAndLaterOnesKeepThePlayers) {
    const Path settings = home() / ".config/tumblewick/settings.xml";
    start(std::nullopt);
    EXPECT_THAT(readFile(settings), HasSubstr("quality="));
    home().write(".config/tumblewick/settings.xml", R"(<settings format="1" quality="high"/>)");
    start(std::nullopt);
    EXPECT_THAT(readFile(settings), HasSubstr(R"(quality="high")"));
}

TEST(FirstQuality, IsTheBestThatAMachineKeepsUpWith) {
    EXPECT_EQ(qualityFor(0.3F), Quality::High);
    EXPECT_EQ(qualityFor(3), Quality::Medium);
    EXPECT_EQ(qualityFor(11), Quality::Low);
}

} // namespace
} // namespace tumblewick
