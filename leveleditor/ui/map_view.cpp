#include "ui/map_view.hpp"

#include "ui/panels.hpp"
#include "ui/plans.hpp"
#include "ui/qt_text.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <QWindow>
#include <cmath>

namespace tumblewick::editor {
namespace {

constexpr float radiansPerPixel = 0.006F;

Cell cellOf(Spot spot) {
    return {static_cast<int>(std::lround(spot.x)), static_cast<int>(std::lround(spot.y))};
}

Target targetOf(const Pick& pick, Qt::KeyboardModifiers modifiers) {
    return {pick.cell, pick.object, modifiers.testFlag(Qt::ShiftModifier)};
}

} // namespace

MapView::MapView(Studio& studio, Quality quality) : m_studio(studio), m_quality(quality) {
    for (const Qt::WidgetAttribute attribute :
         {Qt::WA_NativeWindow, Qt::WA_PaintOnScreen, Qt::WA_OpaquePaintEvent, Qt::WA_NoSystemBackground}) {
        setAttribute(attribute);
    }
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 160);
    setAccessibleName("Map");
}

MapView::~MapView() = default;

PixelSize MapView::pixelSize() const {
    const QSize pixels = size() * devicePixelRatio();
    return {std::max(pixels.width(), 1), std::max(pixels.height(), 1)};
}

Graphics& MapView::graphics() {
    if (!m_graphics) {
        m_graphics.emplace(GraphicsOptions{winId(), pixelSize(), m_quality});
        windowHandle()->setTitle(accessibleName());
    }
    return *m_graphics;
}

PlanScene& MapView::scene() {
    if (std::exchange(m_sceneHomes, m_studio.homesRevision) != m_studio.homesRevision || !m_scene) {
        m_scene.emplace(graphics());
    }
    return *m_scene;
}

void MapView::drawFrame(float seconds) {
    graphics().resize(pixelSize());
    if (m_run) {
        m_run->update(seconds, pixelSize().aspect());
        m_graphics->draw(m_run->scene());
    } else {
        followResize();
        m_needsHover = m_needsHover || m_camera.isGliding();
        m_camera.update(seconds);
        noticePointerLeaving();
        hover();
        Marks marks = marksOf(m_studio.bench, m_studio.findings(), m_trails, m_showsUnseenAreas);
        if (m_studio.solving.report()) {
            markAnalysis(*m_studio.solving.report(), m_studio.bench, marks);
        }
        marks.showsGrid = m_showsGrid;
        marks.pixelScale = static_cast<float>(devicePixelRatio());
        scene().update(planOf(m_studio.bench, m_studio.findings()), marks, m_camera.viewpoint(), seconds,
                       pixelSize().aspect());
        m_graphics->draw(*m_scene);
    }
    m_graphics->present();
}

void MapView::followResize() {
    const CellBox map = m_studio.bench.level().box();
    // A paste grows the map while it is only a preview, and the view must not move under it.
    if (m_studio.bench.tool() == Tool::Stamp || std::exchange(m_mapBox, map) == map) {
        return;
    }
    m_trails.clear(); // Their cells have shifted.
    if (m_camera.isFraming()) {
        frameLevel(false);
    }
}

// Ogre draws in an X11 window inside this one, so Qt sends no Leave event, and has to be asked.
void MapView::noticePointerLeaving() {
    if (!m_pointer || m_button != Qt::NoButton || QApplication::widgetAt(QCursor::pos()) == this) {
        return;
    }
    m_pointer.reset();
    m_pointed.reset();
    if (QApplication::activeModalWidget() == nullptr) { // A dialog may be showing a preview of its own.
        suspendPreview();
    }
}

std::optional<Cell> MapView::cellUnderPointer() {
    noticePointerLeaving();
    return m_pointer ? std::optional(pickAt(*m_pointer).cell) : std::nullopt;
}

// Done once a frame instead of for each move of the mouse, since a preview can cover the whole map.
void MapView::hover() {
    Workbench& bench = m_studio.bench;
    if (std::exchange(m_hoveredRevision, bench.revision()) != bench.revision()) {
        m_restingCell.reset();
        m_needsHover = true;
    }
    if (!std::exchange(m_needsHover, false) || !m_pointer || m_button != Qt::NoButton ||
        QApplication::activeModalWidget() != nullptr) {
        return;
    }
    m_pointed = targetOf(pickAt(*m_pointer), QApplication::keyboardModifiers());
    if (m_pointed->cell != m_restingCell) {
        m_restingCell.reset();
        bench.hover(*m_pointed);
    }
}

void MapView::suspendPreview() {
    m_studio.bench.dropPreview();
    m_needsHover = true;
}

ViewSpot MapView::spotAt(QPointF position) const {
    // A drag can leave the view, but must not go over the horizon.
    constexpr double reach = 1.6;
    return {static_cast<float>(std::clamp((2 * position.x() / width()) - 1, -reach, reach)),
            static_cast<float>(std::clamp(1 - (2 * position.y() / height()), -reach, reach)),
            pixelSize().aspect()};
}

Pick MapView::pickAt(QPointF position) {
    m_studio.bench.dropPreview();
    return scene().pick(planOf(m_studio.bench, m_studio.findings()), m_camera.viewpoint(), spotAt(position));
}

// A drag keeps to the height where it began, or each wall that it painted would catch the ray for the next.
Cell MapView::cellOnDragPlane(QPointF position) const {
    return cellOf(spotUnder(m_camera.viewpoint(), spotAt(position), m_dragHeight));
}

void MapView::frameLevel(bool atOnce) {
    m_camera.frame(m_studio.bench.level().box(), pixelSize().aspect());
    if (atOnce) {
        m_camera.finishGlide();
    }
}

void MapView::reveal(const CellBox& cells) {
    const Spot middle{static_cast<float>(cells.first.x + cells.end.x - 1) / 2,
                      static_cast<float>(cells.first.y + cells.end.y - 1) / 2};
    const auto under = [&](float across, float up) {
        return cellOf(spotUnder(m_camera.viewpoint(), {across, up, pixelSize().aspect()}, 0));
    };
    const bool isInView =
        CellBox::spanning(under(-0.85F, -0.85F), under(0.7F, 0.85F)).contains(cellOf(middle));
    if (!cells.isEmpty() && (!isInView || m_camera.viewpoint().yaw != 0)) {
        m_camera.lookAt(middle);
    }
}

void MapView::zoom(float factor) {
    m_camera.zoom(factor, {.aspect = pixelSize().aspect()}, m_studio.bench.level().box());
}

void MapView::setTopDown(bool isOn) {
    m_camera.setTopDown(isOn);
    if (m_camera.isFraming()) {
        frameLevel(false);
    }
}

void MapView::setRun(std::unique_ptr<Run> run) {
    endDrag();
    m_run = std::move(run);
    m_restingCell = m_pointed ? std::optional(m_pointed->cell) : std::nullopt;
    setFocus();
}

void MapView::endDrag() {
    m_button = Qt::NoButton;
    m_holdsSpace = false;
    unsetCursor();
    suspendPreview();
}

bool MapView::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    if (m_run && isKey) { // Before Qt can take Tab for moving the focus.
        m_run->handle(*static_cast<QKeyEvent*>(event));
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        if (m_run) {
            m_run->interrupt();
        }
        m_holdsSpace = false;
    } else if (event->type() == QEvent::WindowBlocked) { // The dialog will get the button's release.
        endDrag();
    }
    return QWidget::event(event);
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    if (m_camera.isFraming()) {
        frameLevel(true);
    }
}

void MapView::mousePressEvent(QMouseEvent* event) {
    if (m_run && event->button() == Qt::LeftButton) {
        m_run->point(PointerAct::Press, spotAt(event->position()));
    } else if (m_run && event->button() == Qt::RightButton) {
        m_run->rightClick();
    }
    if (m_run || m_button != Qt::NoButton) {
        return;
    }
    m_button = event->button();
    m_pointer = m_pressedAt = event->position();
    if (m_button == Qt::RightButton) {
        m_drag = Drag::Click;
    } else if (m_button != Qt::LeftButton || m_holdsSpace) {
        m_drag = Drag::Pan;
        setCursor(Qt::ClosedHandCursor);
        suspendPreview();
    } else {
        const Pick pick = pickAt(m_pressedAt);
        m_drag = Drag::Tool;
        m_dragHeight = pick.height;
        m_dragOffset = pick.cell - cellOnDragPlane(m_pressedAt);
        m_studio.bench.press(targetOf(pick, event->modifiers()));
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    const QPointF before = std::exchange(m_pointer, position).value_or(position);
    m_needsHover = true;
    if (m_run) {
        m_run->point(PointerAct::Move, spotAt(position));
    }
    // A hand that shakes in a click on the border of two cells has not dragged.
    const bool hasLeftPress =
        (position - m_pressedAt).manhattanLength() >= QApplication::startDragDistance() / 2.0;
    if (m_button == Qt::NoButton || (!hasLeftPress && m_drag == Drag::Click)) {
        return;
    }
    if (m_drag == Drag::Tool) {
        m_pointed = Target{cellOnDragPlane(hasLeftPress ? position : m_pressedAt) + m_dragOffset};
        m_studio.bench.drag(m_pointed->cell);
    } else if (m_drag == Drag::Pan) {
        m_camera.pan(spotAt(before), spotAt(position), m_studio.bench.level().box());
        m_camera.finishGlide();
    } else {
        m_drag = Drag::Orbit;
        suspendPreview();
        m_camera.orbit(static_cast<float>(before.x() - position.x()) * radiansPerPixel,
                       static_cast<float>(position.y() - before.y()) * radiansPerPixel);
        m_camera.finishGlide();
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    if (m_run) {
        m_run->point(PointerAct::Release, spotAt(event->position()));
    }
    if (event->button() != m_button) {
        return;
    }
    m_button = Qt::NoButton;
    m_needsHover = true;
    unsetCursor();
    Workbench& bench = m_studio.bench;
    if (m_drag == Drag::Tool) {
        bench.release();
        m_restingCell = pickAt(event->position()).cell;
        m_hoveredRevision = bench.revision();
        offerWireChoices(m_studio, this, event->globalPosition().toPoint());
    } else if (m_drag == Drag::Click) {
        bench.pickUp(targetOf(pickAt(m_pressedAt), {}));
        m_studio.brushes.noteUse(bench.brush());
    }
    if (m_drag != Drag::Pan && m_drag != Drag::Orbit) {
        m_studio.tellRefusal();
    }
}

void MapView::wheelEvent(QWheelEvent* event) {
    constexpr float factorPerNotch = 0.85F;
    constexpr float unitsPerNotch = QWheelEvent::DefaultDeltasPerStep;
    const float notches = static_cast<float>(event->angleDelta().y()) / unitsPerNotch;
    if (!m_run) {
        m_camera.zoom(std::pow(factorPerNotch, notches), spotAt(event->position()),
                      m_studio.bench.level().box());
    }
}

void MapView::keyPressEvent(QKeyEvent* event) {
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    if (const auto* arrow = std::ranges::find(arrows, event->key()); arrow != arrows.end()) {
        nudge(allDirections.at(arrow - arrows.begin()));
    } else if (event->key() == Qt::Key_Space) {
        m_holdsSpace = true;
    } else {
        QWidget::keyPressEvent(event);
    }
}

void MapView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_holdsSpace = false;
    }
}

void MapView::nudge(Direction direction) {
    constexpr float partOfView = 0.2F;
    const Cell step = neighbour({}, direction);
    if (m_studio.bench.selection().isEmpty()) {
        const float aspect = pixelSize().aspect();
        m_camera.pan(
            {static_cast<float>(step.x) * partOfView, static_cast<float>(-step.y) * partOfView, aspect},
            {0, 0, aspect}, m_studio.bench.level().box());
    } else if (!m_studio.bench.nudge(direction)) {
        m_studio.tellRefusal();
    }
}

} // namespace tumblewick::editor
