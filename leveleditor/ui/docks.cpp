#include "ui/docks.hpp"

#include "ui/dock_title.hpp"
#include "ui/panels.hpp"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>

namespace tumblewick::editor {

Docks::Docks(QMainWindow& window, Studio& studio, FileCommands& files, QMenu& menu)
    : m_window(window), m_studio(studio), m_menu(menu), m_solver(solverPanel(studio)) {
    m_window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    m_window.setDockOptions(m_window.dockOptions() | QMainWindow::GroupedDragging);
    QDockWidget* palette = add("Palette", palettePanel(m_studio), Qt::LeftDockWidgetArea);
    QDockWidget* inspector = add("Inspector", inspectorPanel(m_studio), Qt::RightDockWidgetArea);
    QDockWidget* objects = add("Objects", objectsPanel(m_studio), Qt::RightDockWidgetArea);
    QDockWidget* problems = add("Problems", problemsPanel(m_studio), Qt::RightDockWidgetArea);
    m_window.tabifyDockWidget(palette, add("Stamps", stampsPanel(m_studio), Qt::LeftDockWidgetArea));
    m_window.tabifyDockWidget(palette, add("Level set", setPanel(m_studio, files), Qt::LeftDockWidgetArea));
    for (const auto& [name, panel] : {std::pair<const char*, Panel*>("Events", eventsPanel(m_studio)),
                                      {"Detectors", detectorsPanel(m_studio)},
                                      {"Watch", m_watch},
                                      {"Solver", m_solver}}) {
        QDockWidget* dock = add(name, panel, Qt::LeftDockWidgetArea);
        m_window.tabifyDockWidget(palette, dock);
        dock->hide();
        m_occasional.append(dock);
    }
    m_window.tabifyDockWidget(inspector, add("Level", settingsPanel(m_studio), Qt::RightDockWidgetArea));
    m_window.tabifyDockWidget(objects, add("Layers", layersPanel(m_studio), Qt::RightDockWidgetArea));
    for (QDockWidget* dock : {palette, inspector, objects}) {
        dock->raise();
    }
    m_window.resizeDocks({inspector, objects, problems}, {470, 180, 90}, Qt::Vertical);
    m_window.resizeDocks({palette, inspector}, {292, 280}, Qt::Horizontal);
}

Docks::~Docks() {
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>()) {
        dock->disconnect();
        delete dock;
    }
}

QDockWidget* Docks::add(const char* name, Panel* panel, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(name, &m_window);
    dock->setObjectName(name);
    dock->setWidget(panel);
    dock->setTitleBarWidget(new DockTitle(*dock));
    m_window.addDockWidget(area, dock);
    m_menu.addAction(dock->toggleViewAction());
    m_panels.push_back(panel);
    QObject::connect(dock, &QDockWidget::visibilityChanged, [this] { m_studio.needsRefresh = true; });
    QObject::connect(dock, &QDockWidget::topLevelChanged, [this, dock](bool isFloating) {
        // One that was behind a tab would otherwise float at the least size that its widgets allow.
        if (isFloating) {
            dock->resize(dock->size().expandedTo({280, 240}));
        }
        m_studio.needsRefresh = true;
    });
    return dock;
}

// A tab already names its panel, and can be dragged.
void Docks::hideDoubledTitles() {
    const auto isDocked = [](const QDockWidget* dock) {
        return dock->isVisible() && !dock->isFloating();
    };
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>()) {
        const bool hasTab =
            !dock->isFloating() && std::ranges::any_of(m_window.tabifiedDockWidgets(dock), isDocked);
        dynamic_cast<DockTitle&>(*dock->titleBarWidget()).setFolded(hasTab);
    }
}

QDockWidget* Docks::bringForward(const char* name) {
    auto* dock = m_window.findChild<QDockWidget*>(name);
    dock->show();
    for (QDockWidget* neighbour : m_window.tabifiedDockWidgets(dock)) {
        if (m_occasional.contains(dock) && m_occasional.contains(neighbour)) {
            neighbour->hide();
        }
    }
    dock->raise();
    return dock;
}

void Docks::show(const char* name) {
    bringForward(name)->widget()->setFocus(Qt::ShortcutFocusReason);
}

void Docks::afterShowing() {
    // Qt shows floating panels before their window, which would then cover them.
    for (QWidget* child : m_window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isWindow() && child->isVisible()) {
            child->raise();
        }
    }
    hideDoubledTitles();
}

void Docks::refresh() {
    for (Panel* panel : m_panels) {
        panel->refresh();
    }
    const bool hasSelection = !m_studio.bench.selection().isEmpty();
    if (!std::exchange(m_hadSelection, hasSelection) && hasSelection) {
        m_window.findChild<QDockWidget*>("Inspector")->raise();
    }
    hideDoubledTitles();
}

void Docks::setRunning(bool isRunning, bool isWatched) {
    for (Panel* panel : m_panels) {
        panel->setEnabled(!isRunning || panel == m_watch || panel == m_solver);
    }
    if (isRunning) {
        m_watch->clear();
    }
    if (isWatched && isRunning) {
        bringForward("Watch");
    } else if (isWatched) {
        m_window.findChild<QDockWidget*>("Palette")->raise();
    }
}

} // namespace tumblewick::editor
