#pragma once

#include "app/input/input.hpp"
#include "app/ui/canvas.hpp"

// The look that all screens share.
namespace tumblewick {

namespace tones {
constexpr Tone night{0x1c1030};
constexpr Tone plum{0x33204f};
constexpr Tone lightPlum{0x52387a};
constexpr Tone cream{0xfff6e2};
constexpr Tone lilac{0xcdbcec};
constexpr Tone gold{0xffd45c};
constexpr Tone amber{0xffa332};
constexpr Tone leaf{0x9af07e};
constexpr Tone coral{0xff8a7a};
} // namespace tones

void drawPanel(Canvas& canvas, const Rect& rect, float radius = 28);

/// Dims all that is behind, and slides a panel up into place. `shown` eases from 0 to 1 as it opens, and
/// `height` is where its middle is, as a part of the way down.
Rect openPanel(Canvas& canvas, Point size, float shown, float dimming, float height = 0.5F);

/// The raised shape of a button or a card. `focus` eases from 0 to 1. Returns the tone to write on it in.
Tone drawFace(Canvas& canvas, const Rect& face, float radius, float focus);

/// The small, see-through plate behind a counter or a hint.
void drawPlate(Canvas& canvas, const Rect& rect);

/// `focus` eases from 0 to 1. With no label, the icon is centred.
void drawButton(Canvas& canvas, const Rect& rect, const std::string& icon, std::string_view label,
                float focus);

/// A number to be proud of, or to aim for.
struct Figure {
    std::string icon;
    std::string value;
    std::string label;
    bool isGood = false;
};

/// As a centred row of tiles. Returns where each is.
std::vector<Rect> drawFigures(Canvas& canvas, const std::vector<Figure>& figures, const Rect& area);

/// A key, and what it does.
struct KeyHint {
    std::string key;
    std::string action;
    std::optional<Control> control; ///< What clicking it does.
};

/// Names the key or button on the device that is in use.
KeyHint hintFor(const InputDevices& input, Control control, std::string action);

float widthOfHints(Canvas& canvas, const std::vector<KeyHint>& hints);

/// One key's name, as a cap that ends at `right`.
void drawKeyCap(Canvas& canvas, const std::string& key, Point right);

/// Key caps and their actions in a row, starting at `left`.
void drawHints(Canvas& canvas, const std::vector<KeyHint>& hints, Point left);

/// The same on a plate of their own.
void drawHintPlate(Canvas& canvas, const std::vector<KeyHint>& hints, Point centre);

/// One below another, the first of them at `first`.
void drawLines(Canvas& canvas, const std::vector<std::string>& lines, Point first, const TextStyle& style,
               float widest);
float lineSpacing(TextSize size);

/// Of the longest, but no more than `widest`.
float widthOfLines(Canvas& canvas, const std::vector<std::string>& lines, TextSize size, float widest);

/// Closes most of the gap in 1 / `rate` seconds.
float eased(float value, float target, float rate, float seconds);

} // namespace tumblewick
