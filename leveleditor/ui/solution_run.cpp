#include "ui/solution_run.hpp"

#include "play/soundtrack.hpp"

#include <QKeyEvent>

namespace tumblewick::editor {

SolutionRun::SolutionRun(Playback playback, Graphics& graphics, Mixer& mixer)
    : m_playback(std::move(playback)), m_mixer(mixer), m_scene(graphics, m_playback.frame().current) {}

void SolutionRun::playOrPause() {
    m_isPaused = isPlaying();
    if (m_playback.isOver()) {
        m_playback.startAgain();
    }
}

Playback& SolutionRun::paused() {
    m_isPaused = true;
    return m_playback;
}

void SolutionRun::handle(const QKeyEvent& key) {
    switch (key.type() == QEvent::KeyPress ? key.key() : Qt::Key_unknown) {
    case Qt::Key_Space:
        playOrPause();
        break;
    case Qt::Key_Left:
        paused().stepBack();
        break;
    case Qt::Key_Right:
        paused().stepForward();
        break;
    case Qt::Key_Home:
        paused().startAgain();
        break;
    case Qt::Key_End:
        paused().seek(m_playback.whole().world().state.tick);
        break;
    default:
        break;
    }
}

void SolutionRun::update(float seconds, float aspect) {
    m_playback.update(m_isPaused ? 0 : seconds);
    m_scene.update(m_playback.frame(), seconds, aspect);
    if (m_playback.frame().jump == Jump::None) { // Winding would otherwise sound like a run of restarts.
        playSounds(m_mixer, m_playback.frame(), m_scene.focus(), m_scene.debrisLandings());
    }
}

} // namespace tumblewick::editor
