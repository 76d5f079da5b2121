#pragma once

#include "render/drawable.hpp"
#include "render/plan.hpp"
#include "render/viewpoint.hpp"

namespace tumblewick {

class Graphics;

/// A level that is being edited, drawn as it will start in play. It reads the editor's own data in place, so
/// the cost of a frame or a pick follows what is in view and not the size of the level.
class PlanScene : public Drawable {
public:
    explicit PlanScene(Graphics& graphics);
    ~PlanScene() override;

    /// Lists what to draw. Throws InputError if some art is missing.
    void update(const Plan& plan, const Marks& marks, const Viewpoint& viewpoint, float seconds,
                float aspect);

    /// The nearest thing under that point. The void counts as a floor, so there always is one.
    Pick pick(const Plan& plan, const Viewpoint& viewpoint, const ViewSpot& point);

    /// Only after update().
    Cameras prepareToDraw() override;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tumblewick
