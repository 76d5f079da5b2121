#include "audio/mixer.hpp"
#include "base/folders.hpp"
#include "level/sounds.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace tumblewick {
namespace {

struct Loudness {
    double left = 0;
    double right = 0;

    double both() const { return left + right; }
};

/// Above the output's dither, and far below any real sound.
constexpr double audible = 1e-4;

class Loopback : public testing::Test {
protected:
    void SetUp() override {
        std::unique_ptr<Output> output = Output::openLoopback();
        ASSERT_NE(output, nullptr);
        m_output = output.get();
        m_mixer = std::make_unique<Mixer>(std::move(output));
    }

    Mixer& mixer() { return *m_mixer; }

    /// The root mean square of each side.
    Loudness listen(int tenthsOfASecond) {
        constexpr int frames = Output::loopbackSampleRate / 10;
        Loudness energy;
        for (int tenth = 0; tenth < tenthsOfASecond; ++tenth) {
            m_mixer->update(0.1F);
            const std::vector<float> samples = m_output->mix(frames);
            for (std::size_t at = 0; at < samples.size(); at += 2) {
                energy.left += samples[at] * samples[at];
                energy.right += samples[at + 1] * samples[at + 1];
            }
        }
        const double count = frames * tenthsOfASecond;
        return {std::sqrt(energy.left / count), std::sqrt(energy.right / count)};
    }

    Loudness coinAt(std::optional<Spot> spot) {
        m_mixer->play(stockSound("coin.ogg"), spot);
        return listen(20);
    }

private:
    Output* m_output = nullptr;
    std::unique_ptr<Mixer> m_mixer;
};

TEST_F(Loopback, ALoopGoesRoundOnlyWhileItIsAskedForAndNotPaused) {
    const auto heard = [&](bool isPaused) {
        mixer().keepLooping({{.file = stockSound("coin.ogg"), .isPaused = isPaused}});
        return listen(1).both();
    };
    double late = 0;
    for (int tenth = 0; tenth < 40; ++tenth) {
        const double loudness = heard(false);
        late += tenth >= 25 ? loudness : 0;
    }
    EXPECT_GT(late, 100 * audible);
    heard(true);
    EXPECT_LT(heard(true), audible);
    heard(false);
    listen(1);
    EXPECT_LT(listen(1).both(), audible);
}

TEST_F(Loopback, ASoundIsHeardOnItsOwnSide) {
    mixer().listenFrom({20, 20});
    const Loudness west = coinAt(Spot{14, 20});
    const Loudness east = coinAt(Spot{26, 20});
    const Loudness north = coinAt(Spot{20, 16});
    EXPECT_GT(west.right, audible);
    EXPECT_GT(west.left, 1.5 * west.right);
    EXPECT_GT(east.right, 1.5 * east.left);
    EXPECT_NEAR(north.left / north.right, 1, 0.05);
}

TEST_F(Loopback, AFarSoundIsQuieterAndOneWithNoPlaceIsCentred) {
    mixer().listenFrom({100, 0});
    EXPECT_LT(coinAt(Spot{100, 60}).both(), coinAt(Spot{100, 0}).both() / 3);
    const Loudness placeless = coinAt(std::nullopt);
    EXPECT_GT(placeless.left, audible);
    EXPECT_NEAR(placeless.left / placeless.right, 1, 0.05);
}

TEST_F(Loopback, EachTrackIsHeardAndTheVolumesAreApart) {
    for (const char* track : {"happy", "dark", "spooky", "breezy", "nostalgic", "puzzly"}) {
        mixer().playMusic(dataFolder() / "media/music" / (std::string(track) + ".ogg"));
        listen(30);
        EXPECT_GT(listen(40).both(), 0.01) << track;
    }
    mixer().setVolumes(0, 1);
    listen(5);
    EXPECT_LT(listen(5).both(), audible);
    EXPECT_GT(coinAt(std::nullopt).both(), audible);
    mixer().setVolumes(0, 0);
    listen(20);
    EXPECT_LT(coinAt(std::nullopt).both(), audible);
}

TEST_F(Loopback, MusicStreamsPastItsEndDucksAndFadesOut) {
    mixer().playMusic(dataFolder() / "media/music/happy.ogg");
    double quietest = 1;
    for (int second = 0; second < 110; ++second) { // The track is 98 seconds long.
        quietest = std::min(quietest, listen(10).both());
    }
    EXPECT_GT(quietest, 0.01);

    const double usual = listen(20).both();
    mixer().duckMusic(3);
    listen(5);
    EXPECT_LT(listen(20).both(), usual / 2);

    mixer().playMusic(std::nullopt);
    listen(10);
    EXPECT_LT(listen(5).both(), audible);
}

TEST_F(Loopback, ABadSoundIsOneWarningAndSilence) {
    const ScratchFolder folder;
    const Path bad = folder.write("bad.ogg", "not a sound");
    testing::internal::CaptureStderr();
    mixer().play(bad);
    mixer().play(bad);
    EXPECT_EQ(testing::internal::GetCapturedStderr(),
              bad.string() + ":1: warning: this is not an Ogg Vorbis sound\n");
    EXPECT_LT(listen(5).both(), audible);
    EXPECT_GT(coinAt(std::nullopt).both(), audible);
}

TEST(Sounds, EveryStockSoundIsAudibleAndDoesNotClip) {
    const std::vector<Path> files = folderEntries(stockSound(""));
    ASSERT_FALSE(files.empty());
    for (const Path& file : files) {
        int peak = 0;
        for (const std::int16_t sample : OggFile(file).read(1'000'000, 1)) {
            peak = std::max(peak, std::abs(sample));
        }
        EXPECT_THAT(peak, testing::AllOf(testing::Gt(500), testing::Lt(24'000))) << file;
    }
}

} // namespace
} // namespace tumblewick
