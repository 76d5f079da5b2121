#include "audio/mixer.hpp"

#include "base/problems.hpp"

#include <AL/al.h>

#include <algorithm>

namespace tumblewick {
namespace {

constexpr int voiceCount = 24;
constexpr std::size_t longestEffectFrames = std::size_t{30} * 48'000;

// From this height, the sides of a small level are clearly left and right, but never in one ear alone.
constexpr float listenerHeight = 9;

constexpr float musicGain = 0.5F;
constexpr float duckedGain = 0.12F;
constexpr float fadePerSecond = 1.0F;

} // namespace

Mixer::Mixer(std::unique_ptr<Output> output) : m_output(std::move(output)) {
    if (!m_output) {
        return;
    }
    m_voices.resize(voiceCount);
    alGenSources(voiceCount, m_voices.data());
    m_loops = std::make_unique<LoopVoices>();
    constexpr std::array<float, 6> downWithNorthAtTheTop{0, -1, 0, 0, 0, -1};
    alListenerfv(AL_ORIENTATION, downWithNorthAtTheTop.data());
    listenFrom({});
}

Mixer::~Mixer() {
    if (!m_output) {
        return;
    }
    m_music.reset();
    m_loops.reset();
    alDeleteSources(voiceCount, m_voices.data());
    for (const auto& [file, buffer] : m_buffers) {
        alDeleteBuffers(1, &buffer);
    }
}

void Mixer::listenFrom(Spot spot) {
    if (m_output) {
        alListener3f(AL_POSITION, spot.x, listenerHeight, spot.y);
    }
}

void Mixer::play(const Path& file, std::optional<Spot> spot, float pitchSpread, Tuning tuning) {
    const unsigned buffer = m_output ? bufferFor(file) : 0;
    if (buffer == 0) {
        return;
    }
    constexpr int steps = 100;
    const float stray = static_cast<float>(m_random.below((2 * steps) + 1) - steps) / steps;
    const unsigned voice = freeVoice();
    alSourcei(voice, AL_BUFFER, static_cast<ALint>(buffer));
    alSourcef(voice, AL_PITCH, tuning.pitch * (1 + (stray * pitchSpread)));
    alSourcef(voice, AL_GAIN, tuning.gain * m_effectsVolume);
    placeSource(voice, spot);
    alSourcePlay(voice);
}

void Mixer::playMusic(const std::optional<Path>& file) {
    m_wantedTrack = file;
}

void Mixer::setVolumes(float music, float effects) {
    // Squared, so that equal steps of a slider sound about equal.
    m_musicVolume = music * music;
    m_effectsVolume = effects * effects;
}

void Mixer::duckMusic(float seconds) {
    m_duckSeconds = seconds;
}

void Mixer::update(float seconds) {
    if (!m_output) {
        return;
    }
    for (Loop& loop : m_wantedLoops) {
        loop.gain *= m_effectsVolume;
    }
    m_loops->play(m_wantedLoops);
    m_wantedLoops.clear();
    m_duckSeconds = std::max(0.0F, m_duckSeconds - seconds);
    const bool changing = m_wantedTrack != m_playingTrack;
    const float steadyGain = m_duckSeconds > 0 ? duckedGain : musicGain;
    const float step = fadePerSecond * seconds;
    m_musicGain = std::clamp(changing ? 0 : steadyGain, m_musicGain - step, m_musicGain + step);
    if (changing && (!m_music || m_musicGain == 0)) {
        m_playingTrack = m_wantedTrack;
        m_musicGain = 0;
        m_music.reset();
        try {
            m_music = m_playingTrack ? std::make_unique<Stream>(*m_playingTrack, 2) : nullptr;
        } catch (const InputError& error) {
            warnOf(error);
        }
    }
    if (m_music) {
        m_music->update(m_musicGain * m_musicVolume);
    }
}

unsigned Mixer::bufferFor(const Path& file) {
    const auto [entry, isNew] = m_buffers.try_emplace(file, 0);
    if (!isNew) {
        return entry->second;
    }
    try {
        OggFile sound(file);
        // OpenAL only gives a place to sounds with one channel.
        const std::vector<std::int16_t> samples = sound.read(longestEffectFrames, 1);
        alGenBuffers(1, &entry->second);
        alBufferData(entry->second, AL_FORMAT_MONO16, samples.data(),
                     static_cast<ALsizei>(samples.size() * sizeof(samples[0])), sound.sampleRate());
    } catch (const InputError& error) {
        warnOf(error);
    }
    return entry->second;
}

unsigned Mixer::freeVoice() {
    auto voice = std::ranges::find_if(m_voices, [](unsigned source) {
        ALint state = 0;
        alGetSourcei(source, AL_SOURCE_STATE, &state);
        return state != AL_PLAYING;
    });
    if (voice == m_voices.end()) {
        voice = m_voices.begin();
        alSourceStop(*voice);
    }
    std::rotate(voice, voice + 1, m_voices.end());
    return m_voices.back();
}

} // namespace tumblewick
