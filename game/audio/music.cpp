#include "audio/music.hpp"

#include <AL/al.h>
#include <AL/alext.h>

namespace tumblewick {
namespace {

/// Small, so that decoding one never shows as a slow frame.
constexpr std::size_t framesInBuffer = 8192;

} // namespace

Music::Music(const Path& file) : m_file(file) {
    alGenSources(1, &m_source);
    alSourcei(m_source, AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcei(m_source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE); // It is already mixed for two speakers.
    alGenBuffers(static_cast<ALsizei>(m_buffers.size()), m_buffers.data());
    for (const unsigned buffer : m_buffers) {
        enqueue(buffer);
    }
    update(0);
}

Music::~Music() {
    alDeleteSources(1, &m_source);
    alDeleteBuffers(static_cast<ALsizei>(m_buffers.size()), m_buffers.data());
}

void Music::update(float gain) {
    alSourcef(m_source, AL_GAIN, gain);
    ALint played = 0;
    alGetSourcei(m_source, AL_BUFFERS_PROCESSED, &played);
    for (; played > 0; --played) {
        ALuint buffer = 0;
        alSourceUnqueueBuffers(m_source, 1, &buffer);
        enqueue(buffer);
    }
    ALint state = 0;
    alGetSourcei(m_source, AL_SOURCE_STATE, &state);
    if (state != AL_PLAYING) { // At the start, and after a stall has drained the queue.
        alSourcePlay(m_source);
    }
}

void Music::enqueue(unsigned buffer) {
    std::vector<std::int16_t> samples = m_file.read(framesInBuffer, 2);
    if (samples.size() < framesInBuffer * 2) {
        m_file.rewind();
        const std::vector<std::int16_t> opening = m_file.read(framesInBuffer - (samples.size() / 2), 2);
        samples.insert(samples.end(), opening.begin(), opening.end());
    }
    alBufferData(buffer, AL_FORMAT_STEREO16, samples.data(),
                 static_cast<ALsizei>(samples.size() * sizeof(samples[0])), m_file.sampleRate());
    alSourceQueueBuffers(m_source, 1, &buffer);
}

} // namespace tumblewick
