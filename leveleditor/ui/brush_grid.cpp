#include "ui/brush_grid.hpp"

#include "ui/qt_text.hpp"
#include "ui/style.hpp"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace tumblewick::editor {
namespace {

constexpr int margin = 4;
constexpr int stripSide = 40;

/// "Ornament: oak" under the heading Scenery need only say "Oak", and "Vanishing platform: glass" is "Glass
/// platform".
QString shortName(const Item& brush) {
    const std::string name = brush.name();
    const std::string& kind = brush.type()->name;
    const std::string choice = name.substr(std::min(kind.size() + 2, name.size()));
    if (choice.empty() || !isLetter(choice.front())) {
        return toQt(name);
    }
    const bool speaksForItself = brush.is(Behaviour::Hero) || brush.is(Behaviour::Scenery) ||
                                 brush.is(Behaviour::Weather) || brush.is(Behaviour::Item);
    return asLabel(speaksForItself ? choice : choice + " " + lowerCase(kind.substr(kind.rfind(' ') + 1)));
}

/// For ground that is meant to pass for another kind in play. Null for the rest.
const char* badgeOf(const Item& brush) {
    const Look& look = brush.type()->look;
    const bool isWalkable = brush.piece().has(Trait::Ground);
    if (look.terrain == Terrain::Wall && (isWalkable || look.depth > 1)) {
        return isWalkable ? "eye_shut" : "down";
    }
    return look.terrain == Terrain::Floor && look.model.empty() && !isWalkable ? "lock" : nullptr;
}

} // namespace

BrushGrid::BrushGrid(Studio& studio, Form form) : m_studio(studio), m_form(form) {
    setAttribute(Qt::WA_Hover);
    QSizePolicy policy = sizePolicy();
    policy.setHeightForWidth(true); // A scroll area asks this, and not the widget.
    setSizePolicy(policy);
}

void BrushGrid::setGroups(std::vector<PaletteGroup> groups) {
    m_groups = std::move(groups);
    updateGeometry();
    update();
}

QFont BrushGrid::smallFont() const {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.82);
    return small;
}

std::vector<BrushGrid::Slot> BrushGrid::slotsInRows(int width) const {
    const int columns = std::max((width - margin) / (Thumbnails::pieceSide + 10), 1);
    const QSize size((width - margin) / columns,
                     Thumbnails::pieceSide + 6 + (2 * QFontMetrics(smallFont()).height()));
    std::vector<Slot> laidOut;
    int top = 0;
    for (const PaletteGroup& group : m_groups) {
        laidOut.push_back(
            {{2 * margin, top, width, fontMetrics().height() + (2 * margin)}, nullptr, toQt(group.name)});
        top += laidOut.back().area.height();
        int count = 0;
        for (const Item& brush : group.brushes) {
            const QPoint corner(margin + ((count % columns) * size.width()),
                                top + ((count / columns) * size.height()));
            laidOut.push_back({{corner, size}, &brush, shortName(brush)});
            ++count;
        }
        top = laidOut.back().area.bottom() + margin;
    }
    return laidOut;
}

std::vector<BrushGrid::Slot> BrushGrid::slotsInStrip() const {
    std::vector<Slot> laidOut;
    int left = margin;
    for (const PaletteGroup& group : m_groups) {
        const bool isNumbered = &group == &m_groups.front();
        if (!isNumbered && !group.brushes.empty()) {
            const int textWidth = fontMetrics().horizontalAdvance(toQt(group.name));
            laidOut.push_back(
                {{left + (3 * margin), 0, textWidth + margin, height()}, nullptr, toQt(group.name)});
            left = laidOut.back().area.right() + margin;
        }
        for (const Item& brush : group.brushes) {
            const QRect area(left, (height() - stripSide - 6) / 2, stripSide + margin, stripSide + 6);
            if (area.right() < width()) {
                laidOut.push_back(
                    {area, &brush, isNumbered ? QString::number((laidOut.size() + 1) % 10) : ""});
            }
            left += area.width();
        }
    }
    return laidOut;
}

int BrushGrid::heightForWidth(int width) const {
    return m_form == Form::Strip || m_groups.empty() ? stripSide + (3 * margin)
                                                     : slotsInRows(width).back().area.bottom();
}

std::optional<BrushGrid::Slot> BrushGrid::brushAt(QPoint position) const {
    for (const Slot& slot : layOut()) {
        if (slot.brush != nullptr && slot.area.contains(position)) {
            return slot;
        }
    }
    return std::nullopt;
}

bool BrushGrid::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const std::optional<Slot> slot = brushAt(help->pos())) {
            const bool hasKey = m_form == Form::Strip && !slot->text.isEmpty();
            const std::string keyHelp =
                hasKey ? " Ctrl+" + slot->text.toStdString() + " puts the present brush here." : "";
            QToolTip::showText(help->globalPos(), asTip(slot->brush->name(), helpOf(*slot->brush) + keyHelp),
                               this, slot->area);
        }
        return true;
    }
    if (event->type() == QEvent::HoverMove || event->type() == QEvent::HoverLeave) {
        update(m_hovered);
        m_hovered = brushAt(static_cast<QHoverEvent*>(event)->position().toPoint()).value_or(Slot()).area;
        update(m_hovered);
    }
    return QWidget::event(event);
}

void BrushGrid::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    for (const Slot& slot : layOut()) {
        if (!slot.area.intersects(event->rect())) {
            continue;
        }
        if (slot.brush != nullptr) {
            paintBrush(painter, slot);
        } else {
            painter.setFont(font());
            painter.setPen(m_form == Form::Rows ? tones::amber : tones::faint);
            painter.drawText(slot.area, Qt::AlignVCenter, slot.text);
        }
    }
}

void BrushGrid::paintBrush(QPainter& painter, const Slot& slot) {
    const int side = m_form == Form::Rows ? Thumbnails::pieceSide : stripSide;
    const QRect frame(slot.area.left() + ((slot.area.width() - side) / 2), slot.area.top() + 3, side, side);
    QPainterPath outline;
    outline.addRoundedRect(frame, 7, 7);
    painter.fillPath(outline, tones::well);
    painter.setClipPath(outline);
    painter.drawPixmap(frame, m_studio.thumbnails.ofPiece(*slot.brush));
    painter.setClipping(false);

    const bool isChosen =
        paintsWithBrush(m_studio.bench.tool()) && m_studio.bench.brush().name() == slot.brush->name();
    const QColor rim = slot.area == m_hovered ? tones::cream : tones::window;
    painter.strokePath(outline, isChosen ? QPen(tones::amber, 3) : QPen(rim, 1.5));
    if (const char* icon = badgeOf(*slot.brush)) {
        const QRect badge(frame.bottomRight() - QPoint(19, 19), QSize(22, 22));
        painter.setPen(Qt::NoPen);
        painter.setBrush(tones::well);
        painter.drawEllipse(badge);
        editorIcon(icon).paint(&painter, badge.adjusted(3, 3, -3, -3));
    }
    painter.setFont(smallFont());
    if (m_form == Form::Rows) {
        painter.setPen(isChosen ? tones::amber : tones::cream);
        painter.drawText(slot.area.adjusted(4, side + 5, -4, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         slot.text);
    } else if (!slot.text.isEmpty()) {
        const QRect badge(frame.topLeft() - QPoint(1, 1), QSize(15, 15));
        painter.setPen(Qt::NoPen);
        painter.setBrush(tones::well);
        painter.drawRoundedRect(badge, 4, 4);
        painter.setPen(tones::cream);
        painter.drawText(badge, Qt::AlignCenter, slot.text);
    }
}

void BrushGrid::mousePressEvent(QMouseEvent* event) {
    const std::optional<Slot> slot = brushAt(event->pos());
    if (slot && m_form == Form::Rows) {
        m_studio.choose(*slot->brush);
    } else if (slot) { // Not noted as recent, which would shuffle the strip under the pointer.
        m_studio.focusMap();
        m_studio.bench.setBrush(*slot->brush);
    }
}

} // namespace tumblewick::editor
