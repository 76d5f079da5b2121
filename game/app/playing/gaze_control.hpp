#pragma once

#include "app/input/input.hpp"
#include "app/ui/canvas.hpp"
#include "render/scene.hpp"

namespace tumblewick {

/// Zooming, dragging the view, and the view from above.
class GazeControl {
public:
    /// The scene must outlive this.
    explicit GazeControl(Scene& scene) : m_scene(scene) {}

    /// False if the event is not about the camera.
    bool handle(const InputEvent& event, const Rect& area);

    /// With nothing, the camera goes back to the hero.
    void centreOn(std::optional<Spot> spot);

private:
    void zoom(float steps);
    void drag(Point by, const Rect& area);

    Scene& m_scene;
    Gaze m_gaze;
};

} // namespace tumblewick
