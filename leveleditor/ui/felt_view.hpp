#pragma once

#include "model/table_edits.hpp"

#include <QImage>
#include <QWidget>

namespace tumblewick::editor {

/// A card table from above, whose parts are picked and dragged.
class FeltView : public QWidget {
public:
    using OnPick = std::function<void(std::size_t part)>;
    using OnMove = std::function<void(const FeltHandle&, Spot to)>;

    FeltView(OnPick onPick, OnMove onMove, Homes homes);

    void showTable(const Item& table, std::optional<std::size_t> picked);

    QSize sizeHint() const override { return {560, 320}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        std::size_t handle = 0;
        Spot grip; ///< From the handle's middle.
        QPointF start;
        bool hasMoved = false;
    };

    struct Picture {
        Patch patch; ///< From the middle of its handle.
        QImage image;
    };

    std::vector<Picture> picturesOf(const FeltHandle& handle, const Piece& table);
    QImage heroImage(const std::string& portrait);
    QImage backImage(std::uint32_t color, const std::string& picture);
    QRectF boxOf(const Patch& patch) const;
    void paintHandle(QPainter& painter, std::size_t number) const;

    /// Pixels in a unit of the felt.
    double scale() const;
    QPointF pointOf(Spot spot) const;
    Spot spotAt(QPointF point) const;

    OnPick m_onPick;
    OnMove m_onMove;
    Homes m_homes;
    // Each is painted once, since the table is shown afresh after every edit and every click.
    std::map<std::string, QImage> m_heroImages;
    std::map<std::pair<std::uint32_t, std::string>, QImage> m_backImages;
    std::vector<FeltHandle> m_handles;
    std::vector<std::vector<Picture>> m_pictures; ///< As the handles.
    std::optional<std::size_t> m_picked;
    std::optional<Drag> m_drag;
    Spot m_size{1, 1};
    QColor m_color;
};

} // namespace tumblewick::editor
