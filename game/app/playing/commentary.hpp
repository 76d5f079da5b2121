#pragma once

#include "app/screen.hpp"
#include "play/captions.hpp"
#include "play/sound_captions.hpp"

namespace tumblewick {

/// What the player hears and is told of a level: its sounds, its speech and both kinds of caption.
class Commentary {
public:
    /// The shell must outlive this.
    explicit Commentary(Shell& shell) : m_shell(shell) {}

    /// Call once the scene has been given the frame.
    void update(const Frame& frame, const Scene& scene, float seconds);

    /// It is shown, but not spoken.
    void addCaption(const std::string& text, bool isTrouble = false) { m_captions.add(text, isTrouble); }

    void showCaptions(Canvas& canvas, const View& view, bool isPanelOpen) const;

    /// If the player has turned them on.
    void showSoundCaptions(Canvas& canvas) const;

private:
    Shell& m_shell;
    Captions m_captions;
    SoundCaptions m_soundCaptions;
};

} // namespace tumblewick
