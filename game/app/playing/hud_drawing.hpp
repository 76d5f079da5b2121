#pragma once

#include "app/input/input.hpp"
#include "app/ui/widgets.hpp"
#include "play/captions.hpp"
#include "play/hud.hpp"
#include "play/sound_captions.hpp"
#include "render/framing.hpp"

namespace tumblewick {

/// What the HUD leaves clear for the level.
Framing framingFor(const View& view, const Rect& area);

/// Lays out and animates what a Hud says.
class HudDrawing {
public:
    HudDrawing(std::string title, std::string number);

    /// Leaves out the keys that do nothing in a shared level.
    void setShared() { m_isShared = true; }

    void update(Hud hud, bool isWaiting, float seconds);
    void draw(Canvas& canvas) const;

    /// The keys' hints, and any sign that the hero stands on.
    void drawPrompts(Canvas& canvas, const InputDevices& input, const View& view) const;

    /// Whose portrait is there.
    std::optional<Hero> heroAt(Point point) const;

private:
    void drawTitle(Canvas& canvas) const;
    void drawCounters(Canvas& canvas) const;
    void drawHeroes(Canvas& canvas) const;
    void drawBelongings(Canvas& canvas) const;
    void drawSign(Canvas& canvas) const;
    void drawKeys(Canvas& canvas, std::vector<KeyHint> hints) const;
    void drawControls(Canvas& canvas, const InputDevices& input) const;

    std::string m_title;
    std::string m_number; ///< Empty for a level that is not in a set.
    Hud m_hud;
    std::map<std::string, float> m_pops; ///< By icon or item: 1 when its number changes, and fading.
    std::string m_sign;                  ///< Kept while it fades out.
    float m_signShown = 0;
    float m_useShown = 0;
    bool m_isWaiting = true;
    bool m_isShared = false;
};

/// What captions must leave in view.
enum class Keeping : std::uint8_t { Sign, Panel, HandOfCards };

void drawCaptions(Canvas& canvas, const Captions& captions, Keeping clear);

void drawSoundCaptions(Canvas& canvas, const SoundCaptions& captions);

/// Pause, and while there is a pointer, the other things that the mouse has no way of its own to do.
void drawMouseButtons(Canvas& canvas, bool hasPointer, bool isAtBoard);

} // namespace tumblewick
