#include "ui/dock_title.hpp"

#include "ui/widgets.hpp"

#include <QLabel>
#include <QLayout>
#include <QToolButton>

namespace tumblewick::editor {

DockTitle::DockTitle(QDockWidget& dock) {
    QToolButton* floater =
        iconButton("window", "Float or dock", [&dock] { dock.setFloating(!dock.isFloating()); });
    QToolButton* closer = iconButton("cross", "Close", [&dock] { dock.close(); });
    for (QToolButton* button : {floater, closer}) {
        button->setIconSize({12, 12});
        button->setFocusPolicy(Qt::NoFocus);
    }
    m_bar = row({plainLabel(dock.windowTitle(), false), nullptr, floater, closer});
    m_bar->setObjectName("dock_title");
    m_bar->layout()->setContentsMargins(8, 1, 2, 1);
    m_bar->layout()->setSpacing(0);
    stack(this, {m_bar}, 0);
}

void DockTitle::setFolded(bool isFolded) {
    if (isFolded != m_bar->isHidden()) {
        m_bar->setHidden(isFolded);
        updateGeometry();
    }
}

} // namespace tumblewick::editor
