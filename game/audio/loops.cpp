#include "audio/loops.hpp"

#include <AL/al.h>

#include <algorithm>

namespace tumblewick {
namespace {

constexpr float fullVolumeDistance = 12;

} // namespace

void placeSource(unsigned source, std::optional<Spot> spot) {
    alSourcef(source, AL_REFERENCE_DISTANCE, fullVolumeDistance);
    alSourcei(source, AL_SOURCE_RELATIVE, spot ? AL_FALSE : AL_TRUE);
    alSource3f(source, AL_POSITION, spot.value_or(Spot()).x, 0, spot.value_or(Spot()).y);
}

void warnOf(const InputError& error) {
    std::vector<Problem> problems = error.problems();
    for (Problem& problem : problems) {
        problem.severity = Severity::Warning;
    }
    report(problems);
}

void LoopVoices::play(const std::vector<Loop>& loops) {
    std::erase_if(m_streams, [&](const auto& entry) {
        return std::ranges::find(loops, entry.first, &Loop::key) == loops.end();
    });
    for (const Loop& loop : loops) {
        if (!m_streams.contains(loop.key) && (m_streams.size() == most || m_unreadable.contains(loop.file))) {
            continue;
        }
        try {
            Stream& stream = m_streams.try_emplace(loop.key, loop.file, 1).first->second;
            placeSource(stream.source(), loop.spot);
            alSourcef(stream.source(), AL_PITCH, loop.pitch);
            stream.update(loop.gain, loop.isPaused);
        } catch (const InputError& error) {
            m_unreadable.insert(loop.file);
            warnOf(error);
        }
    }
}

} // namespace tumblewick
