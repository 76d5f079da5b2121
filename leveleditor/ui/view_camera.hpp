#pragma once

#include "render/viewpoint.hpp"

namespace tumblewick::editor {

/// The editor's camera, and the ways that a builder moves it.
class ViewCamera {
public:
    /// Where it is now; it glides to where it was last sent.
    const Viewpoint& viewpoint() const { return m_shown; }

    bool isTopDown() const;
    bool isGliding() const { return m_shown != m_wanted; }

    /// Whether it has not been moved by hand since frame().
    bool isFraming() const { return m_isFraming; }

    void update(float seconds);
    void finishGlide() { m_shown = m_wanted; }

    void frame(const CellBox& cells, float aspect);
    void lookAt(Spot spot);

    /// Either way it faces north again.
    void setTopDown(bool isOn);

    /// Keeps the ground that was under `from` under `to`.
    void pan(const ViewSpot& from, const ViewSpot& to, const CellBox& map);

    /// Keeps the ground under that point where it is.
    void zoom(float factor, const ViewSpot& toward, const CellBox& map);
    void orbit(float yaw, float pitch);

private:
    void keepNear(const CellBox& map);

    Viewpoint m_shown;
    Viewpoint m_wanted;
    bool m_isFraming = true;
};

} // namespace tumblewick::editor
