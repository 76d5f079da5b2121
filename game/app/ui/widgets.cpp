#include "app/ui/widgets.hpp"

#include <cmath>

namespace tumblewick {
namespace {

constexpr float capHeight = 26;
constexpr float capToAction = 8;
constexpr float betweenHints = 22;

float capWidth(Canvas& canvas, const std::string& key) {
    return std::max(capHeight, canvas.widthOf(key, TextSize::Small) + 16);
}

} // namespace

void drawPanel(Canvas& canvas, const Rect& rect, float radius) {
    canvas.fill(rect.grown(3).moved(0, 6), tones::night.faded(0.35F), radius + 3);
    canvas.fill(rect, tones::lightPlum.toward(tones::plum, 0.35F), tones::plum, radius);
    canvas.outline(rect, tones::lilac.faded(0.55F), radius, 2);
}

Rect openPanel(Canvas& canvas, Point size, float shown, float dimming, float height) {
    const Rect area = canvas.area();
    canvas.coverTargets();
    canvas.setOpacity(shown);
    canvas.fill(area, tones::night.faded(dimming));
    const float slide = canvas.isCalm() ? 0 : 40 * (1 - shown);
    const Rect panel = Rect::around({area.centre().x, (area.height * height) + slide}, size.x, size.y);
    drawPanel(canvas, panel);
    return panel;
}

Tone drawFace(Canvas& canvas, const Rect& face, float radius, float focus) {
    canvas.fill(face.moved(0, 4), tones::night.toward({0xb4581a}, focus), radius);
    canvas.fill(face, Tone{0x6a4c9c}.toward(tones::gold, focus), tones::lightPlum.toward(tones::amber, focus),
                radius);
    canvas.outline(face, tones::cream.faded(0.18F + (0.6F * focus)), radius, 1.5F);
    return tones::cream.toward(tones::plum, focus);
}

void drawPlate(Canvas& canvas, const Rect& rect) {
    canvas.fill(rect, tones::plum.faded(0.82F), rect.height / 2);
    canvas.outline(rect, tones::lilac.faded(0.24F), rect.height / 2, 2);
}

void drawButton(Canvas& canvas, const Rect& rect, const std::string& icon, std::string_view label,
                float focus) {
    const Rect face = rect.grown(3 * focus);
    const Tone ink = drawFace(canvas, face, std::min(face.height / 2, 22.0F), focus);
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

std::vector<Rect> drawFigures(Canvas& canvas, const std::vector<Figure>& figures, const Rect& area) {
    constexpr float gap = 12;
    const auto count = static_cast<float>(figures.size());
    const float pitch = std::min(160.0F, (area.width + gap) / count);
    Rect tile{area.centre().x - (((count * pitch) - gap) / 2), area.y, pitch - gap, area.height};
    std::vector<Rect> tiles;
    for (const Figure& figure : figures) {
        const float middle = tile.centre().x;
        canvas.fill(tile, tones::night.faded(0.45F), 18);
        canvas.icon(figure.icon, {middle, tile.y + 36}, 48);
        canvas.text(figure.value, {middle, tile.y + 80}, {TextSize::Body, tones::cream, Align::Centre},
                    tile.width - 8);
        canvas.text(figure.label, {middle, tile.y + 106},
                    {TextSize::Small, figure.isGood ? tones::leaf : tones::lilac, Align::Centre});
        tiles.push_back(tile);
        tile = tile.moved(pitch, 0);
    }
    return tiles;
}

KeyHint hintFor(const InputDevices& input, Control control, std::string action) {
    return {input.nameOf(control), std::move(action), control};
}

float widthOfHints(Canvas& canvas, const std::vector<KeyHint>& hints) {
    float width = -betweenHints;
    for (const KeyHint& hint : hints) {
        width += capWidth(canvas, hint.key) + capToAction + canvas.widthOf(hint.action, TextSize::Small) +
                 betweenHints;
    }
    return width;
}

void drawKeyCap(Canvas& canvas, const std::string& key, Point right) {
    const float width = capWidth(canvas, key);
    const Rect cap{right.x - width, right.y - (capHeight / 2) - 1, width, capHeight};
    canvas.fill(cap.moved(0, 2), {0x9c88c0}, 8);
    canvas.fill(cap, tones::cream, 8);
    canvas.text(key, cap.centre(), {TextSize::Small, tones::plum, Align::Centre});
}

void drawHints(Canvas& canvas, const std::vector<KeyHint>& hints, Point left) {
    for (const KeyHint& hint : hints) {
        const float capEnd = left.x + capWidth(canvas, hint.key);
        const float width = widthOfHints(canvas, {hint});
        drawKeyCap(canvas, hint.key, {capEnd, left.y});
        canvas.text(hint.action, {capEnd + capToAction, left.y}, {TextSize::Small, tones::cream});
        if (hint.control) {
            canvas.addTarget(
                {hint.action, Rect{left.x, left.y - 12, width, 24}.grown(9), false, hint.control});
        }
        left.x += width + betweenHints;
    }
}

void drawHintPlate(Canvas& canvas, const std::vector<KeyHint>& hints, Point centre) {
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

float widthOfLines(Canvas& canvas, const std::vector<std::string>& lines, TextSize size, float widest) {
    float width = 0;
    for (const std::string& line : lines) {
        width = std::clamp(canvas.widthOf(line, size), width, widest);
    }
    return width;
}

float eased(float value, float target, float rate, float seconds) {
    return std::lerp(value, target, 1 - std::exp(-rate * seconds));
}

} // namespace tumblewick
