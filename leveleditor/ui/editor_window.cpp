#include "ui/editor_window.hpp"

#include "models/conversion.hpp"
#include "ui/brush_grid.hpp"
#include "ui/model_dialog.hpp"
#include "ui/qt_text.hpp"
#include "ui/widgets.hpp"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QCloseEvent>
#include <QLayout>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTimer>

namespace tumblewick::editor {
namespace {

constexpr int layoutVersion = 1;
constexpr QSize firstSize(1440, 860);

// In milliseconds.
constexpr int tickInterval = 8;
constexpr int calmFrameInterval = 50;
constexpr int idleFrameInterval = 3000; // Qt is not always told when Ogre's window has been uncovered.
constexpr int quietBeforeChecks = 80;
constexpr int autosaveInterval = 5000;
constexpr int diskInterval = 1500;

/// X11's number for the key 1. The digits go by position, since a French keyboard has them on Shift.
constexpr quint32 firstDigitKey = 10;

bool isAsking() {
    return QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr;
}

void repeat(QObject* owner, int milliseconds, const std::function<void()>& action) {
    auto* timer = new QTimer(owner);
    QObject::connect(timer, &QTimer::timeout, action);
    timer->start(milliseconds);
}

} // namespace

EditorWindow::EditorWindow(Quality quality)
    : m_studio(openNewLevel()), m_files(m_studio, this, [this](bool isSet) { onOpened(isSet); }),
      m_map(new MapView(m_studio, quality)), m_strip(new BrushGrid(m_studio, BrushGrid::Form::Strip)),
      m_runs(m_studio, *m_map, [this](QWidget* bar, bool isWatched) { showRun(bar, isWatched); }),
      m_underMap(new QStackedWidget), m_status(new StatusLine(m_studio)) {
    m_studio.tell = [this](const QString& message) {
        m_status->tell(message);
    };
    m_studio.reveal = [this](const CellBox& cells) {
        m_map->reveal(cells);
    };
    m_studio.showPanel = [this](const char* name) {
        m_docks->show(name);
    };
    m_studio.focusMap = [this] {
        m_map->setFocus();
    };
    m_studio.watchSolution = [this] {
        m_runs.watchSolution();
    };

    m_underMap->addWidget(m_strip);
    for (QWidget* bar : m_runs.bars()) {
        m_underMap->addWidget(bar);
    }
    m_underMap->setFixedHeight(m_strip->heightForWidth(0));
    setCentralWidget(new QWidget);
    stack(centralWidget(), {m_map, m_underMap}, 0);
    centralWidget()->layout()->setSpacing(0);
    statusBar()->addWidget(m_status, 1);
    statusBar()->setSizeGripEnabled(false);
    setAcceptDrops(true);

    m_commands.emplace(Commands::Targets{*this, m_studio, m_files, *m_map,
                                         [this](bool fromPointer) { m_runs.toggleTest(fromPointer); },
                                         [this] {
                                             restoreState(m_firstLayout, layoutVersion);
                                         }});
    m_docks.emplace(*this, m_studio, m_files, m_commands->panelsMenu());
    resize(firstSize.boundedTo(screen()->availableSize()));
    if (size() != firstSize) { // Or the window's frame would push the status line off the screen.
        setWindowState(Qt::WindowMaximized);
    }
    m_firstLayout = saveState(layoutVersion);
    restoreGeometry(m_studio.settings.value("geometry").toByteArray());
    restoreState(m_studio.settings.value("layout").toByteArray(), layoutVersion);
}

EditorWindow::~EditorWindow() {
    // Here, while the studio that they point at, and the X11 window that Ogre draws in, are still there.
    m_docks.reset();
    delete centralWidget();
}

void EditorWindow::start(const Path& path) {
    refreshIfChanged();
    show();
    m_docks->afterShowing();
    m_map->setFocus();
    m_map->graphics();
    m_sinceFrame.start();
    m_sinceHomes.start();
    repeat(this, tickInterval, [this] { tick(); });
    repeat(this, autosaveInterval, [this] { m_files.autosave(); });
    repeat(this, diskInterval, [this] {
        if (!m_map->isBusy() && !isAsking()) {
            m_files.checkDisk();
        }
    });
    if (!path.empty()) {
        m_files.open(path);
    }
    m_files.offerRecovery();
}

void EditorWindow::onOpened(bool isSet) {
    m_map->setTrails({});
    m_map->frameLevel(true);
    m_studio.needsRefresh = true;
    if (isSet) {
        m_docks->show("Level set");
    }
    m_map->setFocus();
}

void EditorWindow::take(const Path& dropped) {
    if (models::isModelFile(dropped)) {
        addModel({this, m_studio, m_files, m_map->graphics()}, dropped);
    } else {
        m_files.open(dropped);
    }
}

void EditorWindow::tick() {
    const bool isQuiet = !m_studio.bench.isDragging() && m_sinceChange.hasExpired(quietBeforeChecks);
    if (isQuiet && m_studio.examiner.update(m_studio.bench.document(), m_studio.file.path())) {
        m_studio.needsRefresh = true;
    }
    followSolver();
    if (isQuiet && m_map->run() == nullptr && !isAsking()) {
        m_studio.followHomes(static_cast<float>(m_sinceHomes.restart()) / 1000);
    }
    refreshIfChanged();
    if (m_studio.thumbnails.hasWork()) {
        m_activity.note();
    }

    // Water and coins move by themselves, which is not worth a whole core, nor anything once nobody is there.
    const int restingInterval = m_activity.isIdle() ? idleFrameInterval : calmFrameInterval;
    if (!isMinimized() && (m_map->isBusy() || m_sinceFrame.hasExpired(restingInterval))) {
        constexpr float longestFrame = 0.25F;
        drawMap(std::min(static_cast<float>(m_sinceFrame.nsecsElapsed()) / 1e9F, longestFrame));
    }
    m_status->describe(m_map->pointed(), m_runs.activity());
}

// Storing and playing a solution would break into a drag, a dialog or a test.
void EditorWindow::followSolver() {
    const bool isOccupied =
        m_studio.bench.isDragging() || m_runs.activity() == Activity::Testing || isAsking();
    if (isOccupied || !m_studio.solving.update(m_studio.bench)) {
        return;
    }
    m_studio.needsRefresh = true;
    if (const std::optional<SolverReport>& report = m_studio.solving.report()) {
        m_status->tell(toQt(report->text));
        if (report->task == SolverTask::Solve && report->solution) {
            m_runs.watchSolution();
        }
    }
}

void EditorWindow::drawMap(float seconds) {
    m_sinceFrame.start();
    try {
        m_map->drawFrame(m_activity.isIdle() && !m_map->isBusy() ? 0 : seconds);
    } catch (const InputError& error) { // Missing art must not take unsaved work with it.
        m_status->tell(summaryOf(error.problems()));
    }
    m_runs.afterFrame(seconds, m_docks->watch());
    if (m_map->run() != nullptr) {
        showTitle();
    } else if (!m_studio.bench.isDragging() &&
               m_studio.thumbnails.work(m_map->graphics(), devicePixelRatio())) {
        m_studio.needsRefresh = true;
        for (QAbstractScrollArea* list : findChildren<QAbstractScrollArea*>()) {
            list->viewport()->update();
        }
    }
}

void EditorWindow::refreshIfChanged() {
    Workbench& bench = m_studio.bench;
    const bool hasChanged = m_shownRevision != bench.revision();
    // A dialog may be showing its effect as a preview.
    const bool isHeld = bench.isDragging() ||
                        (QApplication::activeModalWidget() != nullptr && !bench.document().pending().empty());
    if (isHeld || !(hasChanged || m_studio.needsRefresh)) {
        return;
    }
    m_shownRevision = bench.revision();
    m_studio.needsRefresh = false;
    m_activity.note();
    if (hasChanged) {
        m_sinceChange.start();
    }
    m_map->suspendPreview();
    m_studio.thumbnails.setLevel(bench.level(), m_studio.homesRevision);
    m_docks->refresh();
    m_strip->setGroups({{"", m_studio.brushes.numbered()}, {"Recent", m_studio.brushes.recent()}});
    m_commands->refresh();
    m_isModified = m_studio.file.isModified(bench.document());
    showTitle();
}

void EditorWindow::showTitle() {
    setWindowTitle(asWindowTitle(nameOfLevel(m_studio)) + (m_isModified ? "*" : "") + m_runs.titleNote() +
                   " - Tumblewick Editor");
}

void EditorWindow::showRun(QWidget* bar, bool isWatched) {
    m_underMap->setCurrentWidget(bar == nullptr ? m_strip : bar);
    m_docks->setRunning(bar != nullptr, isWatched);
    m_studio.needsRefresh = true;
    refreshIfChanged();
}

bool EditorWindow::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // A key can follow the click that makes its command possible before the next tick does.
        refreshIfChanged();
    } else if (event->type() == QEvent::DragEnter || event->type() == QEvent::Drop) {
        auto* drop = static_cast<QDropEvent*>(event);
        const QString file = drop->mimeData()->urls().value(0).toLocalFile();
        drop->setAccepted(!file.isEmpty() && m_map->run() == nullptr);
        if (drop->isAccepted() && event->type() == QEvent::Drop) {
            QTimer::singleShot(0, this, [this, file] { take(pathFromQt(file)); });
        }
        return true;
    }
    return QMainWindow::event(event);
}

void EditorWindow::keyPressEvent(QKeyEvent* event) {
    const std::size_t slot = event->nativeScanCode() - firstDigitKey;
    if (slot >= QuickBrushes::slotCount || m_map->run() != nullptr) {
        QMainWindow::keyPressEvent(event);
    } else if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_studio.brushes.assign(slot, m_studio.bench.brush());
        m_studio.needsRefresh = true;
    } else {
        m_studio.bench.setBrush(m_studio.brushes.numbered().at(slot));
    }
}

void EditorWindow::closeEvent(QCloseEvent* event) {
    m_runs.stop();
    event->setAccepted(m_files.mayLeaveLevel());
    if (event->isAccepted()) {
        qDeleteAll(findChildren<QTimer*>(Qt::FindDirectChildrenOnly)); // Or an autosave could follow.
        m_files.discardRecovery();
        m_studio.settings.setValue("geometry", saveGeometry());
        m_studio.settings.setValue("layout", saveState(layoutVersion));
        m_studio.settings.setValue("brushes", toQt(m_studio.brushes.text()));
    }
}

} // namespace tumblewick::editor
