#include "app/screens/showcase.hpp"

#include "play/cues.hpp"

namespace tumblewick {
namespace {

constexpr float secondsBetweenShows = 2.5F;

Playback playbackOf(const Path& file) {
    Problems problems(file.string());
    const std::shared_ptr<const Stage> stage = makeStage(readLevel(file), problems);
    return {stage, stage->level.solutions.empty() ? Solution() : stage->level.solutions.front()};
}

} // namespace

Showcase::Showcase(Graphics& graphics, const Path& file)
    : m_graphics(graphics), m_playback(playbackOf(file)), m_scene(graphics, m_playback.frame().current) {
    m_scene.setShowsHeroMarker(false);
}

void Showcase::update(const Framing& framing, float seconds, bool repeats) {
    m_secondsOver = repeats && m_playback.isOver() ? m_secondsOver + seconds : 0;
    if (m_secondsOver > secondsBetweenShows) {
        m_playback.startAgain();
    }
    m_playback.update(seconds);
    m_scene.setFraming(framing);
    m_scene.update(m_playback.frame(), seconds, m_graphics.size().aspect());
}

std::optional<Path> Showcase::music() const {
    return musicOf(m_playback.frame().current.stage->level);
}

} // namespace tumblewick
