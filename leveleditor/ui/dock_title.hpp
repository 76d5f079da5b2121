#pragma once

#include <QDockWidget>

namespace tumblewick::editor {

/// A panel's title bar, which can take up no room. Swapping title bars would do as much, but Qt then hides
/// and shows a floating panel's window, and a busy window manager can leave it hidden.
class DockTitle : public QWidget {
public:
    explicit DockTitle(QDockWidget& dock);

    void setFolded(bool isFolded);

    QSize sizeHint() const override { return m_bar->isHidden() ? QSize(0, 0) : m_bar->sizeHint(); }
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    QWidget* m_bar = nullptr;
};

} // namespace tumblewick::editor
