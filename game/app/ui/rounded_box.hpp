#pragma once

#include <imgui.h>

namespace tumblewick {

/// A rectangle with round corners, on whole pixels. ImGui's own is a fan of long, thin triangles with a soft
/// edge all round, which a software renderer is slow to draw.
class RoundedBox {
public:
    RoundedBox(ImDrawList& list, ImVec2 low, ImVec2 high, float radius);

    void fill(ImU32 color) const;

    /// Just inside its edge, and a whole number of pixels thick.
    void outline(ImU32 color, float thickness) const;

private:
    /// Points round it, clockwise from the west end of its top left corner. `softness` moves those on the
    /// corners outward. Returns the index of the first.
    unsigned addLoop(float inset, float softness, ImU32 color) const;
    void addBand(unsigned outer, unsigned inner) const;
    void addQuad(unsigned first, unsigned second, unsigned third, unsigned fourth) const;

    ImDrawList& m_list;
    ImVec2 m_low;
    ImVec2 m_high;
    float m_radius;
    unsigned m_cornerPoints;
    unsigned m_loopPoints = 4 * m_cornerPoints;
};

} // namespace tumblewick
