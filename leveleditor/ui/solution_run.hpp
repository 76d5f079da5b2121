#pragma once

#include "audio/mixer.hpp"
#include "play/playback.hpp"
#include "render/graphics.hpp"
#include "ui/run.hpp"

namespace tumblewick::editor {

/// A solution being played back, which the builder can pause and wind to and fro.
class SolutionRun : public Run {
public:
    /// Throws InputError if some art is missing.
    SolutionRun(Playback playback, Graphics& graphics, Mixer& mixer);

    const Playback& playback() const { return m_playback; }
    bool isPlaying() const { return !m_isPaused && !m_playback.isOver(); }

    /// At the end, it starts again.
    void playOrPause();

    /// Pauses, and hands the playback over for winding.
    Playback& paused();

    Scene& scene() override { return m_scene; }
    void handle(const QKeyEvent& key) override;
    void update(float seconds, float aspect) override;

private:
    Playback m_playback;
    Mixer& m_mixer;
    Scene m_scene;
    bool m_isPaused = false;
};

} // namespace tumblewick::editor
