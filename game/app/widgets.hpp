#pragma once

#include "app/canvas.hpp"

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

/// The small, see-through plate behind a counter or a hint.
void drawPlate(Canvas& canvas, const Rect& rect);

/// `focus` eases from 0 to 1. With no label, the icon is centred.
void drawButton(Canvas& canvas, const Rect& rect, const std::string& icon, std::string_view label,
                float focus);

struct Hint {
    std::string key;
    std::string action;
};

float widthOfHints(Canvas& canvas, const std::vector<Hint>& hints);

/// Key caps and their actions in a row, starting at `left`.
void drawHints(Canvas& canvas, const std::vector<Hint>& hints, Point left);

/// The same on a plate of their own.
void drawHintPlate(Canvas& canvas, const std::vector<Hint>& hints, Point centre);

/// Centred lines, the first of them at `first`.
void drawLines(Canvas& canvas, const std::vector<std::string>& lines, Point first, const TextStyle& style,
               float widest);
float lineSpacing(TextSize size);

/// Closes most of the gap in 1 / `rate` seconds.
float eased(float value, float target, float rate, float seconds);

} // namespace tumblewick
