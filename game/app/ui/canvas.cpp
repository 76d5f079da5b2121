#include "app/ui/canvas.hpp"

#include "base/folders.hpp"

#include <imgui_internal.h>

#include <cmath>

namespace tumblewick {
namespace {

constexpr float leastWidth = 1280;
constexpr float leastHeight = 720;

ImDrawList& drawList() {
    return *ImGui::GetForegroundDrawList();
}

} // namespace

Tone Tone::toward(Tone other, float part) const {
    std::uint32_t blend = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const auto from = static_cast<float>((rgb >> shift) & 0xffU);
        const auto to = static_cast<float>((other.rgb >> shift) & 0xffU);
        blend |= static_cast<std::uint32_t>(std::lerp(from, to, part)) << shift;
    }
    return {blend, std::lerp(opacity, other.opacity, part)};
}

ViewSpot viewSpotOf(Point point, const Rect& area) {
    return {(2 * point.x / area.width) - 1, 1 - (2 * point.y / area.height), area.width / area.height};
}

Point pointOf(const ViewSpot& spot, const Rect& area) {
    return {(1 + spot.across) * area.width / 2, (1 - spot.up) * area.height / 2};
}

Canvas::Canvas(Graphics& graphics) : m_graphics(graphics), m_overlay(graphics) {}

void Canvas::begin() {
    Overlay::endFrame();
    m_fonts.prepare(scale());
    m_overlay.beginFrame();
    m_opacity = 1;
    m_targets.clear();
}

void Canvas::addTarget(Target target) {
    if (!target.control || m_opacity > 0.5F) {
        m_targets.push_back(std::move(target));
    }
}

float Canvas::scale() const {
    const PixelSize size = m_graphics.size();
    return m_interfaceScale * std::min(static_cast<float>(size.width) / leastWidth,
                                       static_cast<float>(size.height) / leastHeight);
}

Rect Canvas::area() const {
    const Point corner =
        fromPixels(static_cast<float>(m_graphics.size().width), static_cast<float>(m_graphics.size().height));
    return {0, 0, corner.x, corner.y};
}

ImVec2 Canvas::toPixels(float x, float y) const {
    return {x * scale(), y * scale()};
}

RoundedBox Canvas::boxOf(const Rect& rect, float radius) const {
    return {drawList(), toPixels(rect.x, rect.y), toPixels(rect.right(), rect.bottom()), radius * scale()};
}

ImU32 Canvas::packed(Tone tone) const {
    const auto alpha = static_cast<ImU32>(std::clamp(tone.opacity * m_opacity, 0.0F, 1.0F) * 255);
    return IM_COL32((tone.rgb >> 16U) & 0xffU, (tone.rgb >> 8U) & 0xffU, tone.rgb & 0xffU, alpha);
}

void Canvas::fill(const Rect& rect, Tone tone, float radius) {
    boxOf(rect, radius).fill(packed(tone));
}

void Canvas::fill(const Rect& rect, Tone top, Tone bottom, float radius) {
    const int firstVertex = drawList().VtxBuffer.Size;
    fill(rect, top, radius);
    ImGui::ShadeVertsLinearColorGradientKeepAlpha(&drawList(), firstVertex, drawList().VtxBuffer.Size,
                                                  toPixels(0, rect.y), toPixels(0, rect.bottom()),
                                                  packed(top), packed(bottom));
}

void Canvas::outline(const Rect& rect, Tone tone, float radius, float thickness) {
    boxOf(rect, radius).outline(packed(tone), thickness * scale());
}

void Canvas::picture(const Picture& picture, const Rect& rect, Tone tone, float radius) {
    drawList().AddImageRounded(picture.id(), toPixels(rect.x, rect.y), toPixels(rect.right(), rect.bottom()),
                               {0, 0}, {1, 1}, packed(tone), radius * scale());
}

const Picture& Canvas::stockPicture(const std::string& name) {
    return m_pictures.try_emplace(name, mediaFile("textures") / (name + ".png")).first->second;
}

void Canvas::icon(const std::string& name, Point centre, float size, Tone tone) {
    picture(stockPicture("icons/" + name), Rect::around(centre, size, size), tone);
}

void Canvas::text(std::string_view line, Point at, const TextStyle& style, float widest) {
    std::string shown(line.substr(0, line.find('\n')));
    const ImFont& font = m_fonts.fontFor(shown, style.size);
    if (shown.size() < line.size() || widthOf(shown, style.size) > widest) {
        const char* end = nullptr;
        const float room = (widest - widthOf("…", style.size)) * scale();
        font.CalcTextSizeA(font.FontSize, room, 0, shown.data(), shown.data() + shown.size(), &end);
        shown = shown.substr(0, end - shown.data()) + "…";
    }
    const float shift = widthOf(shown, style.size) * static_cast<float>(style.align) / 2;
    ImVec2 corner = toPixels(at.x - shift, at.y);
    corner.y = std::round(corner.y - (font.FontSize * 0.47F)); // Comfortaa sits a little high in its line.
    drawList().AddText(&font, font.FontSize, corner, packed(style.tone), shown.data(),
                       shown.data() + shown.size());
}

float Canvas::widthOf(std::string_view line, TextSize size) {
    const ImFont& font = m_fonts.fontFor(line, size);
    return line.empty()
               ? 0
               : font.CalcTextSizeA(font.FontSize, FLT_MAX, 0, line.data(), line.data() + line.size()).x /
                     scale();
}

std::vector<std::string> Canvas::wrap(std::string_view text, TextSize size, float widest,
                                      std::size_t mostLines) {
    constexpr std::size_t mostBytes = 4000; // More than any panel can show.
    text = trimmed(text.substr(0, mostBytes));
    const ImFont& font = m_fonts.fontFor(text, size);
    std::vector<std::string> lines;
    while (!text.empty() && lines.size() + 1 < mostLines) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        const char* end = font.CalcWordWrapPositionA(1, paragraph.data(), paragraph.data() + paragraph.size(),
                                                     widest * scale());
        const auto length = static_cast<std::size_t>(end - paragraph.data());
        lines.emplace_back(trimmed(paragraph.substr(0, length)));
        const bool endsParagraph = length == paragraph.size() && length < text.size();
        text.remove_prefix(length + (endsParagraph ? 1 : 0));
    }
    if (!text.empty()) {
        lines.emplace_back(trimmed(text));
    }
    return lines;
}

} // namespace tumblewick
