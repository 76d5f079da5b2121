#pragma once

#include "render/drawable.hpp"
#include "render/framing.hpp"
#include "render/viewpoint.hpp"
#include "rules/frame.hpp"

namespace tumblewick {

class Graphics;

/// One level in 3D. It only ever reads frames; nothing that happens here goes back to the rules.
class Scene : public Drawable {
public:
    /// Throws InputError if some art is missing.
    Scene(Graphics& graphics, const View& view);
    ~Scene() override;

    void setFraming(const Framing& framing);
    void setMarksControlledHero(bool marks);

    /// With none, the camera frames the level or follows the hero.
    void setViewpoint(const std::optional<Viewpoint>& viewpoint);

    /// Whether objects with no body show, as tokens.
    void setShowsTokens(bool shows);

    /// Moves the animations on, and lists what to draw in a view of this shape.
    void update(const Frame& frame, float seconds, float aspect);

    /// What the middle of the view shows.
    Spot focus() const;

    /// Where the middle of a cell shows, given its height in steps.
    ViewSpot spotShowing(Cell cell, std::int32_t height) const;

    /// Where debris struck the ground during the last update.
    std::vector<Spot> debrisLandings() const;

    Ogre::Camera& prepareToDraw() override;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tumblewick
