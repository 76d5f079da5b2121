#include "audio/loops.hpp"

#include <AL/al.h>

#include <algorithm>

namespace tumblewick {
namespace {

constexpr std::size_t mostLoops = 32;
constexpr float fullVolumeDistance = 12;

} // namespace

void placeSource(unsigned source, std::optional<Spot> spot) {
    alSourcef(source, AL_REFERENCE_DISTANCE, fullVolumeDistance);
    alSourcei(source, AL_SOURCE_RELATIVE, spot ? AL_FALSE : AL_TRUE);
    alSource3f(source, AL_POSITION, spot.value_or(Spot()).x, 0, spot.value_or(Spot()).y);
}

LoopVoices::~LoopVoices() {
    for (const auto& [key, source] : m_sources) {
        alDeleteSources(1, &source);
    }
}

void LoopVoices::play(const std::vector<Loop>& loops, const std::function<unsigned(const Path&)>& bufferFor) {
    std::erase_if(m_sources, [&](const auto& entry) {
        const bool isOver = std::ranges::find(loops, entry.first, &Loop::key) == loops.end();
        if (isOver) {
            alDeleteSources(1, &entry.second);
        }
        return isOver;
    });
    for (const Loop& loop : loops) {
        if (!m_sources.contains(loop.key)) {
            const unsigned buffer = m_sources.size() < mostLoops ? bufferFor(loop.file) : 0;
            if (buffer == 0) {
                continue;
            }
            alGenSources(1, &m_sources[loop.key]);
            alSourcei(m_sources[loop.key], AL_BUFFER, static_cast<ALint>(buffer));
            alSourcei(m_sources[loop.key], AL_LOOPING, AL_TRUE);
        }
        const unsigned source = m_sources[loop.key];
        placeSource(source, loop.spot);
        alSourcef(source, AL_GAIN, loop.gain);
        alSourcef(source, AL_PITCH, loop.pitch);
        ALint state = 0;
        alGetSourcei(source, AL_SOURCE_STATE, &state);
        if (loop.isPaused) {
            alSourcePause(source);
        } else if (state != AL_PLAYING) {
            alSourcePlay(source);
        }
    }
}

} // namespace tumblewick
