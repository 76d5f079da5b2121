#include "app/widgets.hpp"

#include <cmath>

namespace tumblewick {
namespace {

constexpr float capHeight = 26;
constexpr float capToAction = 8;
constexpr float betweenHints = 22;

float capWidth(Canvas& canvas, const Hint& hint) {
    return std::max(capHeight, canvas.widthOf(hint.key, TextSize::Small) + 16);
}

} // namespace

void drawPanel(Canvas& canvas, const Rect& rect, float radius) {
    canvas.fill(rect.grown(3).moved(0, 6), tones::night.faded(0.35F), radius + 3);
    canvas.fill(rect, tones::lightPlum.toward(tones::plum, 0.35F), tones::plum, radius);
    canvas.outline(rect, tones::lilac.faded(0.55F), radius, 2);
}

void drawPlate(Canvas& canvas, const Rect& rect) {
    canvas.fill(rect, tones::plum.faded(0.82F), rect.height / 2);
    canvas.outline(rect, tones::lilac.faded(0.3F), rect.height / 2, 1.5F);
}

void drawButton(Canvas& canvas, const Rect& rect, const std::string& icon, std::string_view label,
                float focus) {
    const Rect face = rect.grown(3 * focus);
    const float radius = std::min(face.height / 2, 22.0F);
    const Tone top = Tone{0x6a4c9c}.toward(tones::gold, focus);
    const Tone bottom = tones::lightPlum.toward(tones::amber, focus);
    canvas.fill(face.moved(0, 4), tones::night.toward({0xb4581a}, focus), radius);
    canvas.fill(face, top, bottom, radius);
    canvas.outline(face, tones::cream.faded(0.18F + (0.6F * focus)), radius, 1.5F);

    const Tone ink = tones::cream.toward(tones::plum, focus);
    const float iconSize = icon.empty() ? 0 : 26;
    const float gap = icon.empty() || label.empty() ? 0 : 12;
    const float room = rect.width - iconSize - gap - 24;
    const float labelWidth = label.empty() ? 0 : std::min(canvas.widthOf(label, TextSize::Body), room);
    const float left = rect.centre().x - ((iconSize + gap + labelWidth) / 2);
    if (!icon.empty()) {
        canvas.icon(icon, {left + (iconSize / 2), rect.centre().y}, iconSize, ink);
    }
    if (!label.empty()) {
        canvas.text(label, {left + iconSize + gap, rect.centre().y}, {TextSize::Body, ink}, room);
    }
}

float widthOfHints(Canvas& canvas, const std::vector<Hint>& hints) {
    float width = -betweenHints;
    for (const Hint& hint : hints) {
        width += capWidth(canvas, hint) + capToAction + canvas.widthOf(hint.action, TextSize::Small) +
                 betweenHints;
    }
    return width;
}

void drawHints(Canvas& canvas, const std::vector<Hint>& hints, Point left) {
    for (const Hint& hint : hints) {
        const Rect cap{left.x, left.y - (capHeight / 2) - 1, capWidth(canvas, hint), capHeight};
        canvas.fill(cap.moved(0, 2), {0x9c88c0}, 8);
        canvas.fill(cap, tones::cream, 8);
        canvas.text(hint.key, cap.centre(), {TextSize::Small, tones::plum, Align::Centre});
        canvas.text(hint.action, {cap.right() + capToAction, left.y}, {TextSize::Small, tones::cream});
        left.x += widthOfHints(canvas, {hint}) + betweenHints;
    }
}

void drawHintPlate(Canvas& canvas, const std::vector<Hint>& hints, Point centre) {
    const float width = widthOfHints(canvas, hints);
    drawPlate(canvas, Rect::around(centre, width + 40, 42));
    drawHints(canvas, hints, {centre.x - (width / 2), centre.y});
}

float lineSpacing(TextSize size) {
    constexpr std::array<float, 3> spacings{24, 31, 50};
    return spacings.at(static_cast<std::size_t>(size));
}

void drawLines(Canvas& canvas, const std::vector<std::string>& lines, Point first, const TextStyle& style,
               float widest) {
    for (const std::string& line : lines) {
        canvas.text(line, first, style, widest);
        first.y += lineSpacing(style.size);
    }
}

float eased(float value, float target, float rate, float seconds) {
    return std::lerp(value, target, 1 - std::exp(-rate * seconds));
}

} // namespace tumblewick
