#include "ui/felt_view.hpp"

#include "render/card_art.hpp"
#include "ui/qt_text.hpp"
#include "ui/style.hpp"
#include "ui/thumbnails.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QtMath>
#include <utility>

namespace tumblewick::editor {

FeltView::FeltView(OnPick onPick, OnMove onMove, Homes homes)
    : m_onPick(std::move(onPick)), m_onMove(std::move(onMove)), m_homes(std::move(homes)) {
    setAccessibleName("Felt");
    setFocusPolicy(Qt::ClickFocus); // So that a click here ends the typing in a field.
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FeltView::showTable(const Item& table, std::optional<std::size_t> picked) {
    const std::size_t countBefore = m_handles.size();
    m_handles = handlesOf(table);
    if (m_handles.size() != countBefore) { // An undo in the middle of a drag may have taken its handle away.
        m_drag.reset();
    }
    m_pictures.clear();
    for (const FeltHandle& handle : m_handles) {
        m_pictures.push_back(picturesOf(handle, table.piece()));
    }
    m_picked = picked;
    m_size = Felt(table.piece()).size();
    m_color = QColor::fromRgb(table.piece().values.tint("color"));
    update();
}

QImage FeltView::heroImage(const std::string& portrait) {
    QImage& image = m_heroImages[portrait];
    if (image.isNull()) {
        Easel easel({240, 240});
        paintHero(easel, "", portrait, m_homes);
        image = imageOf(easel.pixels());
    }
    return image;
}

QImage FeltView::backImage(std::uint32_t color, const std::string& picture) {
    QImage& image = m_backImages[{color, picture}];
    if (image.isNull()) {
        image = imageOf(paintCardBack(color, picture, m_homes));
    }
    return image;
}

std::vector<FeltView::Picture> FeltView::picturesOf(const FeltHandle& handle, const Piece& table) {
    if (!handle.part) {
        return {};
    }
    const cards::Place place = table.table->places[*handle.part];
    const Values& values = table.table->valuesAt(place);
    const Patch whole{{}, handle.patch.size};
    if (!handle.prefix.empty()) {
        return {{whole, heroImage(values.text("portrait"))}};
    }
    if (place.kind == cards::PlaceKind::Deck && !values.flag("face_up")) {
        return {{whole, backImage(values.tint("back_color"), values.text("back"))}};
    }
    std::vector<Picture> fan;
    if (place.kind == cards::PlaceKind::Hand) {
        for (Patch card : Felt(table).sampleFan(place.number)) {
            card.centre = {card.centre.x - handle.patch.centre.x, card.centre.y - handle.patch.centre.y};
            fan.push_back({card, backImage(usualBackColor, "")});
        }
    }
    return fan;
}

double FeltView::scale() const {
    return std::min(width() / double{m_size.x}, height() / double{m_size.y}) * 0.96; // Room for the rail.
}

QPointF FeltView::pointOf(Spot spot) const {
    return QRectF(rect()).center() + (QPointF(spot.x - (m_size.x / 2), spot.y - (m_size.y / 2)) * scale());
}

Spot FeltView::spotAt(QPointF point) const {
    const QPointF spot = (point - pointOf({})) / scale();
    return {static_cast<float>(spot.x()), static_cast<float>(spot.y())};
}

QRectF FeltView::boxOf(const Patch& patch) const {
    QRectF box(QPointF(), QSizeF(patch.size.x, patch.size.y) * scale());
    box.moveCenter(pointOf(patch.centre));
    return box;
}

void FeltView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF felt(pointOf({}), pointOf(m_size));
    QRadialGradient light(felt.center(), felt.width() * 0.6);
    light.setStops({{0, m_color}, {1, m_color.darker(150)}});
    painter.setPen(QPen(QColor(0xd98a3c), 6));
    painter.setBrush(light);
    painter.drawRoundedRect(felt.adjusted(-3, -3, 3, 3), 10, 10);
    for (std::size_t number = 0; number < m_handles.size(); ++number) {
        paintHandle(painter, number);
    }
}

void FeltView::paintHandle(QPainter& painter, std::size_t number) const {
    const FeltHandle& handle = m_handles[number];
    const QRectF box = boxOf(handle.patch);
    painter.setPen(QPen(QColor(255, 255, 255, 90), 1.5));
    painter.setBrush(handle.part ? QColor(255, 255, 255, 14) : tones::amber);
    painter.drawRoundedRect(box, 7, 7);
    for (const auto& [patch, image] : m_pictures[number]) {
        painter.translate(box.center() + (QPointF(patch.centre.x, patch.centre.y) * scale()));
        painter.rotate(qRadiansToDegrees(patch.turn));
        painter.drawImage(boxOf(patch).translated(-boxOf(patch).center()), image);
        painter.resetTransform();
    }
    if (handle.part && handle.part == m_picked) {
        painter.setPen(QPen(tones::amber, 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(box, 7, 7);
    }
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(small);
    // An id has no spaces to break at, and a deck is narrow.
    const QString label = toQt(handle.label).replace('_', ' ');
    const int layout =
        Qt::AlignHCenter | Qt::TextWordWrap | (handle.part ? Qt::AlignBottom : Qt::AlignVCenter);
    const QRectF words = painter.boundingRect(box.adjusted(0, 0, 0, handle.part ? -3 : 0), layout, label);
    if (handle.part) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(tones::well);
        painter.drawRoundedRect(words.adjusted(-3, -1, 3, 1), 4, 4);
    }
    painter.setPen(handle.part ? tones::cream : tones::well);
    painter.drawText(words, layout | Qt::TextDontClip, label);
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
