#pragma once

#include "ui/file_commands.hpp"
#include "ui/watch_panel.hpp"

class QDockWidget;
class QMainWindow;
class QMenu;

namespace tumblewick::editor {

/// The panels round the map, and where they dock.
class Docks {
public:
    /// Each panel's switch is added to `menu`.
    Docks(QMainWindow& window, Studio& studio, FileCommands& files, QMenu& menu);
    Docks(const Docks&) = delete;
    Docks& operator=(const Docks&) = delete;
    ~Docks();

    /// Call once the window has first been shown.
    void afterShowing();

    /// Brings the panel forward, and gives it the keyboard.
    void show(const char* name);

    void refresh();

    /// While the level is in play only the watch and the solver work. The watch comes forward for a play that
    /// it follows.
    void setRunning(bool isRunning, bool isWatched);
    WatchPanel& watch() { return *m_watch; }

private:
    QDockWidget* add(const char* name, Panel* panel, Qt::DockWidgetArea area);
    QDockWidget* bringForward(const char* name);
    void hideDoubledTitles();

    QMainWindow& m_window;
    Studio& m_studio;
    QMenu& m_menu;
    std::vector<Panel*> m_panels;
    QList<QDockWidget*> m_occasional; ///< They take turns at one tab, since more would not fit their names.
    WatchPanel* m_watch = new WatchPanel;
    Panel* m_solver;
    bool m_hadSelection = false;
};

} // namespace tumblewick::editor
