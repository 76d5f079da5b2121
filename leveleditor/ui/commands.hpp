#pragma once

#include "ui/file_commands.hpp"
#include "ui/map_view.hpp"

class QMainWindow;
class QMenu;
class QToolBar;

namespace tumblewick::editor {

/// The menus and the toolbar.
class Commands {
public:
    struct Targets {
        QMainWindow& window;
        Studio& studio;
        FileCommands& files;
        MapView& map;
        std::function<void(bool)> toggleTest; ///< Told whether to start from the pointer.
        std::function<void()> resetLayout;
    };

    explicit Commands(Targets targets);

    /// Where the panels' own switches go.
    QMenu& panelsMenu() const { return *m_panelsMenu; }

    void refresh();

private:
    struct Command {
        QString text;
        QList<QKeySequence> keys;
        const char* icon = nullptr;
        std::function<bool()> isPossible; ///< Empty for always.
    };

    QAction* add(QMenu* menu, const Command& command, const std::function<void()>& run);
    void addFileMenu();
    void addEditMenu();
    void addToolsMenu();
    void addLevelMenu();
    void addScriptingMenu();
    void addSwitch(QMenu* menu, const Command& command, const char* setting,
                   const std::function<void(bool)>& set);
    void addViewMenu();
    void addHelpMenu();
    void turn(const Placement& placement);
    void editChosenScript();
    void copy();
    void paste();
    void forgetStaleSolutions();
    Workbench& bench() { return m_to.studio.bench; }

    Targets m_to;
    QToolBar* m_toolbar;
    QMenu* m_panelsMenu = nullptr;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_actions;
    std::vector<QAction*> m_tools;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QAction* m_test = nullptr;
    QAction* m_escape = nullptr;
    QAction* m_topDown = nullptr;
};

} // namespace tumblewick::editor
