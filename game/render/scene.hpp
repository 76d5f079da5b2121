#pragma once

#include "render/drawable.hpp"
#include "render/framing.hpp"
#include "render/plan.hpp"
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
    void setGaze(const Gaze& gaze);

    /// Objects that the camera keeps in view besides the controlled hero.
    void setCompany(std::vector<std::int32_t> objects);

    /// Outlines and wires to draw over the level.
    void setMarks(Marks marks);
    void setShowsHeroMarker(bool shows);

    /// With none, the camera frames the level or follows the hero.
    void setViewpoint(const std::optional<Viewpoint>& viewpoint);

    /// For a thumbnail, since one table is much like another. It does nothing unless the level is a duel.
    void lookAtOpponent();

    /// Whether objects with no body show, as tokens.
    void setShowsTokens(bool shows);

    /// Moves the animations on, and lists what to draw in a view of this shape.
    void update(const Frame& frame, float seconds, float aspect);

    /// What the middle of the view shows.
    Spot focus() const;

    /// Where the middle of a cell shows, given its height in steps.
    ViewSpot spotShowing(Cell cell, std::int32_t height) const;

    /// The middle of the land that the camera is heading for.
    Spot centre() const;

    /// The cell of whatever shows at this point of the view, seeing through scenery; nothing over the void.
    std::optional<Cell> cellUnder(const ViewSpot& point, const View& view) const;

    /// Where the middle of a cell's floor shows.
    ViewSpot spotShowing(Cell cell) const;

    /// Counted from the board's top left. It may be off the board.
    Cell boardCellUnder(const ViewSpot& point, const Piece& board) const;
    Spot feltSpotUnder(const ViewSpot& point, const Piece& table) const;

    /// Where debris struck the ground during the last update.
    std::vector<Spot> debrisLandings() const;

    Cameras prepareToDraw() override;
    bool hasSmallPrint() const override;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tumblewick
