#include "app/showcase.hpp"

#include "base/folders.hpp"
#include "play/cues.hpp"

namespace tumblewick {
namespace {

constexpr float secondsBetweenShows = 2.5F;

Playback titlePlayback() {
    const Path file = dataFolder() / "levels" / "title.xml";
    Problems problems(file.string());
    const std::shared_ptr<const Stage> stage = makeStage(readLevel(file), problems);
    return {stage, stage->level.solutions.empty() ? Solution() : stage->level.solutions.front()};
}

} // namespace

Showcase::Showcase(Graphics& graphics)
    : m_graphics(graphics), m_playback(titlePlayback()), m_scene(graphics, m_playback.frame().current) {
    m_scene.setMarksControlledHero(false);
}

void Showcase::update(const Framing& framing, float seconds) {
    m_secondsOver = m_playback.isOver() ? m_secondsOver + seconds : 0;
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
