#include "audio/stream.hpp"

#include <AL/al.h>
#include <AL/alext.h>

namespace tumblewick {
namespace {

/// Small, so that decoding one never shows as a slow frame.
constexpr std::size_t framesInBuffer = 8192;

} // namespace

Stream::Stream(const Path& file, int channels) : m_file(file), m_channels(channels) {
    alGenSources(1, &m_source);
    alSourcei(m_source, AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcei(m_source, AL_DIRECT_CHANNELS_SOFT, channels == 2 ? AL_TRUE : AL_FALSE);
    alGenBuffers(static_cast<ALsizei>(m_buffers.size()), m_buffers.data());
    for (const unsigned buffer : m_buffers) {
        enqueue(buffer);
    }
}

Stream::~Stream() {
    alDeleteSources(1, &m_source);
    alDeleteBuffers(static_cast<ALsizei>(m_buffers.size()), m_buffers.data());
}

void Stream::update(float gain, bool isPaused) {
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
    if (isPaused) {
        alSourcePause(m_source);
    } else if (state != AL_PLAYING) { // At the start, and after a stall has drained the queue.
        alSourcePlay(m_source);
    }
}

void Stream::enqueue(unsigned buffer) {
    std::vector<std::int16_t> samples = m_file.read(framesInBuffer, m_channels);
    while (samples.size() < framesInBuffer * m_channels) {
        m_file.rewind();
        const std::vector<std::int16_t> opening =
            m_file.read(framesInBuffer - (samples.size() / m_channels), m_channels);
        if (opening.empty()) {
            break;
        }
        samples.insert(samples.end(), opening.begin(), opening.end());
    }
    alBufferData(buffer, m_channels == 2 ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16, samples.data(),
                 static_cast<ALsizei>(samples.size() * sizeof(samples[0])), m_file.sampleRate());
    alSourceQueueBuffers(m_source, 1, &buffer);
}

} // namespace tumblewick
