#include "ui/felt_view.hpp"

#include "ui/qt_text.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <utility>

namespace tumblewick::editor {

FeltView::FeltView(OnPick onPick, OnMove onMove) : m_onPick(std::move(onPick)), m_onMove(std::move(onMove)) {
    setAccessibleName("Felt");
    setFocusPolicy(Qt::ClickFocus); // So that a click here ends the typing in a field.
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FeltView::showTable(const Item& table, std::optional<std::size_t> picked) {
    m_handles = handlesOf(table);
    m_picked = picked;
    m_size = Felt(table.piece()).size();
    m_color = QColor::fromRgb(table.piece().values.tint("color"));
    update();
}

double FeltView::scale() const {
    return std::min(width() / double{m_size.x}, height() / double{m_size.y});
}

QPointF FeltView::pointOf(Spot spot) const {
    return QRectF(rect()).center() + (QPointF(spot.x - (m_size.x / 2), spot.y - (m_size.y / 2)) * scale());
}

Spot FeltView::spotAt(QPointF point) const {
    const QPointF spot = (point - pointOf({})) / scale();
    return {static_cast<float>(spot.x()), static_cast<float>(spot.y())};
}

void FeltView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_color);
    painter.drawRoundedRect(QRectF(pointOf({}), pointOf(m_size)), 8, 8);
    for (const FeltHandle& handle : m_handles) {
        const bool isPicked = handle.part && handle.part == m_picked;
        QRectF box(QPointF(), QSizeF(handle.patch.size.x, handle.patch.size.y) * scale());
        box.moveCenter(pointOf(handle.patch.centre));
        painter.setPen(isPicked ? QPen(QColor(0xffd45c), 3) : QPen(QColor(255, 255, 255, 170), 1));
        painter.setBrush(QColor(20, 10, 40, 130));
        painter.drawRoundedRect(box, 5, 5);
        painter.setPen(Qt::white);
        // An id has no spaces to break at, and a deck is narrow.
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip | Qt::TextWordWrap,
                         toQt(handle.label).replace('_', ' '));
    }
}

void FeltView::mousePressEvent(QMouseEvent* event) {
    const Spot spot = spotAt(event->position());
    m_drag.reset();
    for (std::size_t number = 0; number < m_handles.size() && event->button() == Qt::LeftButton; ++number) {
        const Patch& patch = m_handles[number].patch;
        if (patch.contains(spot)) {
            m_drag = Drag{number, {spot.x - patch.centre.x, spot.y - patch.centre.y}, event->position()};
        }
    }
    if (const std::optional<std::size_t> part = m_drag ? m_handles[m_drag->handle].part : std::nullopt) {
        m_onPick(*part);
    }
}

void FeltView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) {
        return;
    }
    m_drag->hasMoved = m_drag->hasMoved || (event->position() - m_drag->start).manhattanLength() >=
                                               QApplication::startDragDistance();
    if (m_drag->hasMoved) {
        const Spot spot = spotAt(event->position());
        m_handles[m_drag->handle].patch.centre = {spot.x - m_drag->grip.x, spot.y - m_drag->grip.y};
        update();
    }
}

void FeltView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt); drag && drag->hasMoved) {
        const FeltHandle handle = m_handles[drag->handle];
        m_onMove(handle, handle.patch.centre);
    }
}

} // namespace tumblewick::editor
