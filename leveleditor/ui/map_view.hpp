#pragma once

#include "render/graphics.hpp"
#include "render/plan_scene.hpp"
#include "ui/run.hpp"
#include "ui/studio.hpp"
#include "ui/view_camera.hpp"

namespace tumblewick::editor {

/// The middle of the window, where the game's renderer draws the level, and the pointer edits it.
class MapView : public QWidget {
public:
    MapView(Studio& studio, Quality quality);
    ~MapView() override;

    /// Starts Ogre on first use, for which the window must be showing. Throws std::runtime_error.
    Graphics& graphics();

    /// Throws InputError if some art is missing.
    void drawFrame(float seconds);

    /// Whether something is moving that the builder is waiting for.
    bool isBusy() const { return m_run || m_camera.isGliding() || m_needsHover || m_button != Qt::NoButton; }

    std::optional<Target> pointed() const { return m_pointed; }

    /// Looks now, whereas pointed() is as old as the last frame.
    std::optional<Cell> cellUnderPointer();

    /// Shows the whole map.
    void frameLevel(bool atOnce);
    void reveal(const CellBox& cells);
    void zoom(float factor);
    void setTopDown(bool isOn);
    bool isTopDown() const { return m_camera.isTopDown(); }
    void setShowsGrid(bool shows) { m_showsGrid = shows; }
    void setShowsUnseenAreas(bool shows) { m_showsUnseenAreas = shows; }
    void setTrails(std::vector<Trail> trails) { m_trails = std::move(trails); }

    /// Takes the preview out of the level until the next frame.
    void suspendPreview();

    /// While there is one, it has the view and the keys.
    Run* run() { return m_run.get(); }
    void setRun(std::unique_ptr<Run> run);

protected:
    QPaintEngine* paintEngine() const override { return nullptr; }
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    enum class Drag : std::uint8_t { Tool, Pan, Click, Orbit };

    PlanScene& scene();
    PixelSize pixelSize() const;
    ViewSpot spotAt(QPointF position) const;
    Pick pickAt(QPointF position);
    Cell cellOnDragPlane(QPointF position) const;
    void followResize();
    void noticePointerLeaving();
    void hover();
    void nudge(Direction direction);
    void endDrag();

    Studio& m_studio;
    Quality m_quality;
    std::optional<Graphics> m_graphics;
    std::optional<PlanScene> m_scene;
    std::uint64_t m_sceneHomes = 0; ///< The studio's revision that its models were loaded in.
    std::unique_ptr<Run> m_run;
    ViewCamera m_camera;
    CellBox m_mapBox;
    std::vector<Trail> m_trails;
    bool m_showsGrid = true;
    bool m_showsUnseenAreas = true;

    std::optional<QPointF> m_pointer;
    std::optional<Target> m_pointed;
    /// Where a gesture has just ended; a preview there would hide its result.
    std::optional<Cell> m_restingCell;
    bool m_needsHover = false;
    std::uint64_t m_hoveredRevision = 0;
    bool m_holdsSpace = false;

    Qt::MouseButton m_button = Qt::NoButton;
    Drag m_drag = Drag::Tool;
    QPointF m_pressedAt;
    float m_dragHeight = 0;
    Cell m_dragOffset;
};

} // namespace tumblewick::editor
