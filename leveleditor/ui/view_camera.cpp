#include "ui/view_camera.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tumblewick::editor {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float straightDown = pi / 2;

/// Any lower, and the view would reach the horizon.
constexpr float lowestPitch = 0.55F;

// In cells. Farther out, pieces are specks and frames are slow.
constexpr float nearest = 6;
constexpr float farthest = 220;

} // namespace

bool ViewCamera::isTopDown() const {
    return m_wanted.pitch == straightDown;
}

void ViewCamera::update(float seconds) {
    const float part = 1 - std::exp(-16 * seconds);
    const auto glide = [&](float& shown, float wanted) {
        shown = std::abs(wanted - shown) < 0.002F ? wanted : std::lerp(shown, wanted, part);
    };
    glide(m_shown.focus.x, m_wanted.focus.x);
    glide(m_shown.focus.y, m_wanted.focus.y);
    glide(m_shown.distance, m_wanted.distance);
    glide(m_shown.yaw, m_wanted.yaw);
    glide(m_shown.pitch, m_wanted.pitch);
}

void ViewCamera::frame(const CellBox& cells, float aspect) {
    m_wanted = viewpointShowing(cells, m_wanted, aspect);
    m_wanted.distance = std::clamp(m_wanted.distance, 2 * nearest, farthest);
    m_isFraming = true;
}

void ViewCamera::lookAt(Spot spot) {
    m_wanted.focus = spot;
    m_isFraming = false;
}

void ViewCamera::setTopDown(bool isOn) {
    m_shown.yaw = std::remainder(m_shown.yaw, 2 * pi);
    m_wanted.yaw = 0;
    m_wanted.pitch = isOn ? straightDown : Viewpoint::playingPitch;
}

void ViewCamera::pan(const ViewSpot& from, const ViewSpot& to, const CellBox& map) {
    const Spot held = spotUnder(m_wanted, from, 0);
    const Spot reached = spotUnder(m_wanted, to, 0);
    m_wanted.focus = {m_wanted.focus.x + held.x - reached.x, m_wanted.focus.y + held.y - reached.y};
    keepNear(map);
}

void ViewCamera::zoom(float factor, const ViewSpot& toward, const CellBox& map) {
    const Spot held = spotUnder(m_wanted, toward, 0);
    const float distance = std::clamp(m_wanted.distance * factor, nearest, farthest);
    const float part = distance / m_wanted.distance;
    m_wanted.distance = distance;
    m_wanted.focus = {std::lerp(held.x, m_wanted.focus.x, part), std::lerp(held.y, m_wanted.focus.y, part)};
    keepNear(map);
}

void ViewCamera::orbit(float yaw, float pitch) {
    m_wanted.yaw += yaw;
    m_wanted.pitch = std::clamp(m_wanted.pitch + pitch, lowestPitch, straightDown);
    m_isFraming = false;
}

void ViewCamera::keepNear(const CellBox& map) {
    m_wanted.focus.x = std::clamp(m_wanted.focus.x, -1.0F, static_cast<float>(map.end.x));
    m_wanted.focus.y = std::clamp(m_wanted.focus.y, -1.0F, static_cast<float>(map.end.y));
    m_isFraming = false;
}

} // namespace tumblewick::editor
