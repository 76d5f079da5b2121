#include "app/playing/gaze_control.hpp"

#include <cmath>

namespace tumblewick {

bool GazeControl::handle(const InputEvent& event, const Rect& area) {
    if (event.presses(Control::Overhead)) {
        m_gaze.isOverhead = !m_gaze.isOverhead;
    } else if (event.isPressOrRepeat() && isZoom(event.control)) {
        zoom(event.control == Control::ZoomIn ? 1 : -1);
    } else if (event.kind == InputEvent::Kind::Scroll) {
        zoom(event.y);
    } else if (event.kind == InputEvent::Kind::Drag) {
        drag({event.x, event.y}, area);
    } else {
        return false;
    }
    m_scene.setGaze(m_gaze);
    return true;
}

void GazeControl::centreOn(std::optional<Spot> spot) {
    m_gaze.centre = spot;
    m_scene.setGaze(m_gaze);
}

void GazeControl::zoom(float steps) {
    // Whole steps, so that as many back come to the usual view exactly.
    constexpr float perStep = 1.2F;
    m_gaze.zoom =
        std::clamp(m_gaze.zoom * std::pow(perStep, steps), std::pow(perStep, -4.0F), std::pow(perStep, 6.0F));
}

/// The land follows the pointer.
void GazeControl::drag(Point by, const Rect& area) {
    constexpr float furthestPastEdge = 2;
    const Spot shown = m_scene.centre();
    const Cell middle{static_cast<int>(shown.x), static_cast<int>(shown.y)};
    const Point here = pointOf(m_scene.spotShowing(middle, 0), area);
    const Point next = pointOf(m_scene.spotShowing(middle + Cell{1, 1}, 0), area);
    // Several drags can come in one frame, before the camera has heard of the first.
    const Spot from = m_gaze.centre.value_or(shown);
    const float across = from.x - shown.x - (by.x / std::max(next.x - here.x, 1.0F));
    const float down = from.y - shown.y - (by.y / std::max(next.y - here.y, 1.0F));
    m_gaze.centre = {shown.x + std::clamp(across, -furthestPastEdge, furthestPastEdge),
                     shown.y + std::clamp(down, -furthestPastEdge, furthestPastEdge)};
}

} // namespace tumblewick
