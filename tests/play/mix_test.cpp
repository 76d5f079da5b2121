#include "audio/ogg_file.hpp"
#include "base/folders.hpp"
#include "level/sounds.hpp"
#include "play/cues.hpp"
#include "play/level_set.hpp"
#include "play/playback.hpp"
#include "play/soundtrack.hpp"

#include <ebur128.h>
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cmath>

// What a player would hear, mixed by OpenAL into memory and measured as broadcasters do (EBU R 128).
namespace tumblewick {
namespace {

constexpr int mixesInSecond = 50;
constexpr int framesInMix = Output::loopbackSampleRate / mixesInSecond;

class LoudnessMeter {
public:
    void add(const std::vector<float>& samples) {
        ebur128_add_frames_float(m_state.get(), samples.data(), samples.size() / 2);
    }

    /// In LUFS.
    double loudness() const { return read(ebur128_loudness_global); }
    /// In LU, between its quiet and its loud stretches.
    double range() const { return read(ebur128_loudness_range); }

    /// 1 is as much as a sample can hold.
    double peak() const {
        std::array<double, 2> peaks{};
        ebur128_sample_peak(m_state.get(), 0, &peaks.front());
        ebur128_sample_peak(m_state.get(), 1, &peaks.back());
        return std::ranges::max(peaks);
    }

private:
    double read(int (*measure)(ebur128_state*, double*)) const {
        double value = 0;
        EXPECT_EQ(measure(m_state.get(), &value), EBUR128_SUCCESS);
        return value;
    }

    std::shared_ptr<ebur128_state> m_state{
        ebur128_init(2, Output::loopbackSampleRate,
                     EBUR128_MODE_I | EBUR128_MODE_LRA | EBUR128_MODE_SAMPLE_PEAK),
        [](ebur128_state* state) {
            ebur128_destroy(&state);
        }};
};

class Listener {
public:
    Listener() : Listener(Output::openLoopback()) {}

    Mixer& mixer() { return m_mixer; }

    std::vector<float> hear() {
        m_mixer.update(1.0F / mixesInSecond);
        return m_output.mix(framesInMix);
    }

private:
    explicit Listener(std::unique_ptr<Output> output) : m_output(*output), m_mixer(std::move(output)) {}

    Output& m_output;
    Mixer m_mixer;
};

/// The stored solutions of the levels from this one on, each with two seconds for its fanfare.
LoudnessMeter aMinuteOfPlay(const LevelSet& set, std::size_t number) {
    Listener listener;
    LoudnessMeter meter;
    for (int mixesLeft = 60 * mixesInSecond; mixesLeft > 0; number = (number + 1) % set.size()) {
        std::vector<Problem> lesser;
        const std::shared_ptr<const Stage> stage = set.load(number, lesser);
        Playback playback(stage, stage->level.solutions.at(0));
        listener.mixer().playMusic(musicOf(stage->level));
        const Spot middle = spotOf({stage->level.cells.width() / 2, stage->level.cells.height() / 2});
        for (int afterwards = 0; afterwards < 2 * mixesInSecond && mixesLeft > 0; --mixesLeft) {
            afterwards += playback.isOver() ? 1 : 0;
            playback.update(1.0 / mixesInSecond);
            playSounds(listener.mixer(), playback.frame(), middle, {});
            meter.add(listener.hear());
        }
    }
    return meter;
}

TEST(Mix, AMinuteInEachWorldNeverClipsAndIsAsLoudAsTheOthers) {
    const LevelSet campaign(dataFolder() / "levels/campaign");
    std::vector<double> loudnesses;
    for (std::size_t first = 0; first < campaign.size(); first += 9) {
        const LoudnessMeter meter = aMinuteOfPlay(campaign, first + 3);
        fmt::print("from level {}: {:.1f} LUFS, range {:.1f} LU, peak {:.1f} dB\n", first + 4,
                   meter.loudness(), meter.range(), 20 * std::log10(meter.peak()));
        EXPECT_LT(meter.peak(), 0.9);
        EXPECT_LT(meter.range(), 10);
        loudnesses.push_back(meter.loudness());
    }
    EXPECT_GT(std::ranges::min(loudnesses), -28);
    EXPECT_LT(std::ranges::max(loudnesses) - std::ranges::min(loudnesses), 4);
}

TEST(Mix, EveryVoiceAtOnceDoesNotClip) {
    Listener listener;
    LoudnessMeter meter;
    for (int voice = 0; voice < 24; ++voice) {
        listener.mixer().play(stockSound("blast.ogg"));
    }
    for (int mix = 0; mix < mixesInSecond; ++mix) {
        meter.add(listener.hear());
    }
    EXPECT_GT(meter.peak(), 0.5);
    EXPECT_LT(meter.peak(), 1.0001); // The limiter's ceiling, and its rounding.
}

/// The largest second difference, which a click makes stand out from music.
double sharpestBend(std::span<const std::int16_t> samples) {
    int sharpest = 0;
    for (std::size_t at = 2; at < samples.size(); ++at) {
        sharpest = std::max(sharpest, std::abs(samples[at] - (2 * samples[at - 1]) + samples[at - 2]));
    }
    return sharpest;
}

TEST(Mix, WhereATrackOrALoopGoesRoundIsNoSharperThanTheSoundAboutIt) {
    std::vector<Path> files = folderEntries(mediaFile("music"));
    ASSERT_EQ(files.size(), 6);
    for (const char* name : {"brook.ogg", "hum.ogg", "lift.ogg", "radio.ogg", "rain.ogg"}) {
        files.push_back(stockSound(name));
    }
    for (const Path& file : files) {
        constexpr std::size_t around = 4000;
        constexpr double inaudible = 33; // 60 dB below full scale.
        const std::vector<std::int16_t> samples = OggFile(file).read(std::size_t{200} * 48'000, 1);
        const std::span all(samples);
        const std::array seam{all[all.size() - 2], all.back(), all[0], all[1]};
        EXPECT_LE(sharpestBend(seam),
                  std::max({inaudible, sharpestBend(all.first(around)), sharpestBend(all.last(around))}))
            << file;
    }
}

} // namespace
} // namespace tumblewick
