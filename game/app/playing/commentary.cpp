#include "app/playing/commentary.hpp"

#include "app/playing/hud_drawing.hpp"
#include "play/soundtrack.hpp"
#include "rules/card_tables.hpp"

namespace tumblewick {

void Commentary::update(const Frame& frame, const Scene& scene, float seconds) {
    playSounds(m_shell.mixer(), frame, scene.focus(), scene.debrisLandings());
    if (m_shell.settings().isOn("sound_captions")) {
        m_soundCaptions.update(frame, seconds);
    }
    if (frame.jump != Jump::None) {
        m_shell.speech().hush();
    }
    for (const std::string& text : m_captions.update(frame, seconds)) {
        m_shell.say(text);
    }
}

void Commentary::showCaptions(Canvas& canvas, const View& view, bool isPanelOpen) const {
    const Keeping inPlay = tableInUse(view) == none ? Keeping::Sign : Keeping::HandOfCards;
    drawCaptions(canvas, m_captions, isPanelOpen ? Keeping::Panel : inPlay);
}

void Commentary::showSoundCaptions(Canvas& canvas) const {
    if (m_shell.settings().isOn("sound_captions")) {
        drawSoundCaptions(canvas, m_soundCaptions);
    }
}

} // namespace tumblewick
