#pragma once

#include "ui/activity_watch.hpp"
#include "ui/commands.hpp"
#include "ui/docks.hpp"
#include "ui/runs.hpp"

#include <QElapsedTimer>
#include <QMainWindow>

class QStackedWidget;

namespace tumblewick::editor {

class BrushGrid;

/// Holds the parts together, and keeps them showing the studio.
class EditorWindow : public QMainWindow {
public:
    explicit EditorWindow(Quality quality);
    ~EditorWindow() override;

    /// Shows the window, opens the path unless it is empty, and offers any work to recover. Throws
    /// std::runtime_error if 3D graphics cannot start.
    void start(const Path& path);

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void onOpened(bool isSet);
    void take(const Path& dropped);
    void tick();
    void followSolver();
    void drawMap(float seconds);
    void refreshIfChanged();
    void showTitle();
    void showRun(QWidget* bar, bool isWatched);

    Studio m_studio;
    FileCommands m_files;
    MapView* m_map;
    BrushGrid* m_strip;
    Runs m_runs;
    QStackedWidget* m_underMap;
    StatusLine* m_status;
    std::optional<Commands> m_commands;
    std::optional<Docks> m_docks;
    QByteArray m_firstLayout;

    std::uint64_t m_shownRevision = 0;
    bool m_isModified = false;
    ActivityWatch m_activity;
    QElapsedTimer m_sinceFrame;
    QElapsedTimer m_sinceChange;
    QElapsedTimer m_sinceHomes;
};

} // namespace tumblewick::editor
