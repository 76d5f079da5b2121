#include "app/ui/rounded_box.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tumblewick {
namespace {

ImVec2 onWholePixels(ImVec2 point) {
    return {std::round(point.x), std::round(point.y)};
}

ImU32 seeThrough(ImU32 color) {
    return color & ~IM_COL32_A_MASK;
}

} // namespace

RoundedBox::RoundedBox(ImDrawList& list, ImVec2 low, ImVec2 high, float radius)
    : m_list(list), m_low(onWholePixels(low)), m_high(onWholePixels(high)),
      m_radius(std::max(0.0F, std::min({radius, (m_high.x - m_low.x) / 2, (m_high.y - m_low.y) / 2}))),
      m_cornerPoints(2 + static_cast<unsigned>(std::sqrt(m_radius))) {}

void RoundedBox::fill(ImU32 color) const {
    if (color == seeThrough(color)) {
        return;
    }
    const unsigned solid = addLoop(0, -0.5F, color);
    const unsigned last = solid + m_loopPoints - 1;
    for (unsigned column = 0; column + 1 < m_loopPoints / 2; ++column) {
        addQuad(solid + column, solid + column + 1, last - column - 1, last - column);
    }
    addBand(addLoop(0, 0.5F, seeThrough(color)), solid);
}

void RoundedBox::outline(ImU32 color, float thickness) const {
    if (color == seeThrough(color)) {
        return;
    }
    const float inset = std::max(1.0F, std::round(thickness));
    const unsigned outer = addLoop(0, -0.5F, color);
    const unsigned inner = addLoop(inset, 0.5F, color);
    addBand(outer, inner);
    addBand(addLoop(0, 0.5F, seeThrough(color)), outer);
    addBand(inner, addLoop(inset, -0.5F, seeThrough(color)));
}

unsigned RoundedBox::addLoop(float inset, float softness, ImU32 color) const {
    constexpr float quarterTurn = std::numbers::pi_v<float> / 2;
    m_list.PrimReserve(0, static_cast<int>(m_loopPoints));
    const unsigned first = m_list._VtxCurrentIdx;
    for (unsigned point = 0; point < m_loopPoints; ++point) {
        const unsigned corner = point / m_cornerPoints;
        const unsigned along = point % m_cornerPoints;
        const bool isOnSide = along == 0 || along + 1 == m_cornerPoints;
        const float reach = m_radius - inset + (isOnSide ? 0 : softness);
        const float angle =
            quarterTurn * (static_cast<float>(corner) +
                           (static_cast<float>(along) / static_cast<float>(m_cornerPoints - 1)));
        const ImVec2 centre(corner == 0 || corner == 3 ? m_low.x + m_radius : m_high.x - m_radius,
                            corner < 2 ? m_low.y + m_radius : m_high.y - m_radius);
        m_list.PrimWriteVtx({centre.x - (reach * std::cos(angle)), centre.y - (reach * std::sin(angle))},
                            ImGui::GetFontTexUvWhitePixel(), color);
    }
    return first;
}

void RoundedBox::addBand(unsigned outer, unsigned inner) const {
    for (unsigned point = 0; point < m_loopPoints; ++point) {
        const unsigned next = (point + 1) % m_loopPoints;
        addQuad(outer + point, outer + next, inner + next, inner + point);
    }
}

void RoundedBox::addQuad(unsigned first, unsigned second, unsigned third, unsigned fourth) const {
    m_list.PrimReserve(6, 0);
    for (const unsigned index : {first, second, third, first, third, fourth}) {
        m_list.PrimWriteIdx(static_cast<ImDrawIdx>(index));
    }
}

} // namespace tumblewick
