#pragma once

#include "ui/studio.hpp"

namespace tumblewick::editor {

/// Thumbnails of brushes, to click on: in labelled rows for the palette, or in one small strip.
class BrushGrid : public QWidget {
public:
    enum class Form : std::uint8_t { Rows, Strip };

    BrushGrid(Studio& studio, Form form);

    /// In a strip, the first group is that of the number keys.
    void setGroups(std::vector<PaletteGroup> groups);

    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Slot {
        QRect area;
        const Item* brush = nullptr; ///< Null for a heading.
        QString text;
    };

    std::vector<Slot> slotsInRows(int width) const;
    std::vector<Slot> slotsInStrip() const;
    std::vector<Slot> layOut() const { return m_form == Form::Rows ? slotsInRows(width()) : slotsInStrip(); }
    std::optional<Slot> brushAt(QPoint position) const;
    void paintBrush(QPainter& painter, const Slot& slot);
    QFont smallFont() const;

    Studio& m_studio;
    Form m_form;
    std::vector<PaletteGroup> m_groups;
    QRect m_hovered;
};

} // namespace tumblewick::editor
