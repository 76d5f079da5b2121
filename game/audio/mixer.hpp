#pragma once

#include "audio/loops.hpp"
#include "audio/output.hpp"
#include "audio/stream.hpp"
#include "base/random.hpp"

#include <map>

namespace tumblewick {

struct Tuning {
    float gain = 1;
    float pitch = 1;
};

/// Plays effects and music. With no output it does nothing, and a sound that cannot be read is a warning on
/// standard error and then silence.
class Mixer {
public:
    explicit Mixer(std::unique_ptr<Output> output);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    /// The listener hovers above this spot and faces north, as the camera does.
    void listenFrom(Spot spot);

    /// With no spot, the sound is at the listener. Its pitch strays by up to the fraction `pitchSpread`.
    void play(const Path& file, std::optional<Spot> spot = {}, float pitchSpread = 0, Tuning tuning = {});

    /// These go round until the next update that does not follow such a call, so they end with their level.
    void keepLooping(std::vector<Loop> loops) { m_wantedLoops = std::move(loops); }

    /// Fades over to this track, or to silence. Asking for the one that is playing changes nothing.
    void playMusic(const std::optional<Path>& file);

    /// Each from 0 to 1.
    void setVolumes(float music, float effects);

    /// Lowers the music for a while.
    void duckMusic(float seconds);

    /// Call once for each picture.
    void update(float seconds);

private:
    unsigned bufferFor(const Path& file);
    unsigned freeVoice();

    std::unique_ptr<Output> m_output;
    std::map<Path, unsigned> m_buffers; ///< 0 for a file that could not be read.
    std::vector<unsigned> m_voices;     ///< The one that started longest ago is first.
    Random m_random;
    std::unique_ptr<LoopVoices> m_loops;
    std::vector<Loop> m_wantedLoops;
    std::unique_ptr<Stream> m_music;
    std::optional<Path> m_playingTrack;
    std::optional<Path> m_wantedTrack;
    float m_musicGain = 0;
    float m_duckSeconds = 0;
    float m_musicVolume = 1;
    float m_effectsVolume = 1;
};

} // namespace tumblewick
