#pragma once

#include "app/canvas.hpp"
#include "app/input.hpp"
#include "play/captions.hpp"
#include "play/hud.hpp"

namespace tumblewick {

/// Lays out and animates what a Hud says.
class HudDrawing {
public:
    HudDrawing(std::string title, std::string number);

    void update(Hud hud, bool isWaiting, float seconds);
    void draw(Canvas& canvas, const InputDevices& input, bool isInPlay) const;

    /// The button that lets the mouse pause.
    static Rect pauseButton() { return {16, 14, 48, 48}; }

private:
    void drawTitle(Canvas& canvas) const;
    void drawCounters(Canvas& canvas) const;
    void drawHeroes(Canvas& canvas) const;
    void drawBelongings(Canvas& canvas) const;
    void drawSign(Canvas& canvas) const;
    void drawControls(Canvas& canvas, const InputDevices& input) const;

    std::string m_title;
    std::string m_number; ///< Empty for a level that is not in a set.
    Hud m_hud;
    std::map<std::string, float> m_pops; ///< By icon or item: 1 when its number changes, and fading.
    std::string m_sign;                  ///< Kept while it fades out.
    float m_signShown = 0;
    float m_useShown = 0;
    bool m_isWaiting = true;
};

/// Above the place of a sign; or at the very bottom, to be clear of a panel.
void drawCaptions(Canvas& canvas, const Captions& captions, bool isInPlay);

} // namespace tumblewick
