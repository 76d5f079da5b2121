#include "ui/editor_window.hpp"

#include "ui/brush_grid.hpp"
#include "ui/play_bar.hpp"
#include "ui/qt_text.hpp"
#include "ui/status_line.hpp"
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
constexpr Cell offTheMap{-1, -1};

// In milliseconds.
constexpr int tickInterval = 8;
constexpr int idleFrameInterval = 50;
constexpr int backgroundFrameInterval = 250;
constexpr int quietBeforeChecks = 80;
constexpr int autosaveInterval = 5000;
constexpr int diskInterval = 1500;

/// X11's number for the key 1. The digits go by position, since a French keyboard has them on Shift.
constexpr quint32 firstDigitKey = 10;

void repeat(QObject* owner, int milliseconds, const std::function<void()>& action) {
    auto* timer = new QTimer(owner);
    QObject::connect(timer, &QTimer::timeout, action);
    timer->start(milliseconds);
}

} // namespace

EditorWindow::EditorWindow(Quality quality)
    : m_studio(openNewLevel(stockCatalog())),
      m_files(m_studio, this, [this](bool isSet) { onOpened(isSet); }), m_map(new MapView(m_studio, quality)),
      m_strip(new BrushGrid(m_studio, BrushGrid::Form::Strip)), m_playBar(new PlayBar),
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

    m_underMap->addWidget(m_strip);
    m_underMap->addWidget(m_playBar);
    m_underMap->setFixedHeight(m_strip->heightForWidth(0));
    setCentralWidget(new QWidget);
    stack(centralWidget(), {m_map, m_underMap}, 0);
    centralWidget()->layout()->setSpacing(0);
    statusBar()->addWidget(m_status, 1);
    statusBar()->setSizeGripEnabled(false);
    setAcceptDrops(true);

    m_commands.emplace(Commands::Targets{*this, m_studio, m_files, *m_map,
                                         [this](bool fromPointer) { toggleTest(fromPointer); },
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
    repeat(this, tickInterval, [this] { tick(); });
    repeat(this, autosaveInterval, [this] { m_files.autosave(); });
    repeat(this, diskInterval, [this] {
        const bool isOccupied = m_map->isBusy() || QApplication::activeModalWidget() != nullptr ||
                                QApplication::activePopupWidget() != nullptr;
        if (!isOccupied) {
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

void EditorWindow::tick() {
    const bool isQuiet = !m_studio.bench.isDragging() && m_sinceChange.hasExpired(quietBeforeChecks);
    if (isQuiet && m_studio.examiner.update(m_studio.bench.document(), m_studio.file.path())) {
        m_studio.needsRefresh = true;
    }
    refreshIfChanged();

    // Water and coins move by themselves, which is not worth a whole core.
    const int restingInterval = isActiveWindow() ? idleFrameInterval : backgroundFrameInterval;
    if (!isMinimized() && (m_map->isBusy() || m_sinceFrame.hasExpired(restingInterval))) {
        constexpr float longestFrame = 0.25F;
        drawMap(std::min(static_cast<float>(m_sinceFrame.nsecsElapsed()) / 1e9F, longestFrame));
    }
    m_status->describe(m_map->pointed(), m_map->test() != nullptr);
}

void EditorWindow::drawMap(float seconds) {
    m_sinceFrame.start();
    try {
        m_map->drawFrame(seconds);
    } catch (const InputError& error) { // Missing art must not take unsaved work with it.
        m_status->tell(summaryOf(error.problems()));
    }
    if (m_mixer) {
        m_mixer->update(seconds);
    }
    if (TestRun* test = m_map->test()) {
        m_playBar->describe(*test);
        m_docks->watch().follow(test->play().session());
        showTitle();
        if (test->isOver()) {
            stopTest();
        }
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
    if (hasChanged) {
        m_sinceChange.start();
    }
    m_map->suspendPreview();
    m_studio.thumbnails.setTheme(bench.level().terrain().settings.text("theme"));
    m_docks->refresh();
    m_strip->setGroups({{"", m_studio.brushes.numbered()}, {"Recent", m_studio.brushes.recent()}});
    m_commands->refresh();
    m_isModified = m_studio.file.isModified(bench.document());
    showTitle();
}

void EditorWindow::showTitle() {
    constexpr std::array<const char*, 3> states{" (testing)", " (solved)", " (lost)"};
    const char* state =
        m_map->test() == nullptr ? "" : states.at(static_cast<std::size_t>(m_map->test()->view().outcome));
    setWindowTitle(asWindowTitle(nameOfLevel(m_studio)) + (m_isModified ? "*" : "") + state +
                   " - Tumblewick Editor");
}

void EditorWindow::toggleTest(bool fromPointer) {
    if (m_map->test() == nullptr) {
        startTest(fromPointer);
    } else {
        stopTest();
    }
}

void EditorWindow::startTest(bool fromPointer) {
    m_map->setFocus();
    m_map->suspendPreview();
    std::optional<Cell> start;
    if (fromPointer) {
        // Whoever chose this from the menu cannot be pointing at the map as well.
        const CellBox selected = m_studio.bench.selection().bounds(m_studio.bench.level());
        start = m_map->cellUnderPointer().value_or(selected.isEmpty() ? offTheMap : selected.first);
    }
    try {
        TestPlay play(m_studio.bench.level(), m_studio.file.path(), start);
        if (!m_mixer) {
            m_mixer.emplace(Output::openSpeakers());
        }
        m_map->setTest(std::make_unique<TestRun>(std::move(play), m_map->graphics(), *m_mixer));
    } catch (const InputError& error) {
        const auto gravest = std::ranges::max_element(error.problems(), {}, &Problem::severity);
        m_status->tell("Cannot play: " + toQt(gravest->text));
        m_docks->show("Problems");
        m_map->setFocus();
        return;
    } catch (const Refusal& refusal) {
        m_status->tell(refusal.what());
        return;
    }
    m_status->tell({});
    showTesting(true, m_map->test()->view().stage->layout.isWired);
}

void EditorWindow::stopTest() {
    const TestPlay& play = m_map->test()->play();
    const World& world = play.session().world();
    m_map->setTrails(trailsOf(play.session().history()));
    if (std::optional<std::vector<xml::Node>> solutions = play.betterSolutions()) {
        m_studio.bench.setSolutions(std::move(*solutions));
        m_status->tell(
            toQt("Solved in " + counted(world.state.moves, "move") + ", and stored as the solution."));
    } else if (world.state.outcome == Outcome::Won) {
        m_status->tell(play.isFromStart() ? "Solved. The stored solution is as short, so it stays."
                                          : "Solved, but not from the start.");
    }
    if (const std::optional<Departure> departure = departureOf(world)) {
        m_status->tell(toQt(travelText(*departure) + " The test stops here."));
    }
    const bool isWired = world.stage->layout.isWired;
    m_map->setTest(nullptr);
    showTesting(false, isWired);
}

void EditorWindow::showTesting(bool isTesting, bool isWired) {
    m_underMap->setCurrentIndex(isTesting ? 1 : 0);
    m_docks->setTesting(isTesting, isWired);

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
        drop->setAccepted(!file.isEmpty() && m_map->test() == nullptr);
        if (drop->isAccepted() && event->type() == QEvent::Drop) {
            QTimer::singleShot(0, this, [this, file] { m_files.open(pathFromQt(file)); });
        }
        return true;
    }
    return QMainWindow::event(event);
}

void EditorWindow::keyPressEvent(QKeyEvent* event) {
    const std::size_t slot = event->nativeScanCode() - firstDigitKey;
    if (slot >= QuickBrushes::slotCount || m_map->test() != nullptr) {
        QMainWindow::keyPressEvent(event);
    } else if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_studio.brushes.assign(slot, m_studio.bench.brush());
        m_studio.needsRefresh = true;
    } else {
        m_studio.bench.setBrush(m_studio.brushes.numbered().at(slot));
    }
}

void EditorWindow::closeEvent(QCloseEvent* event) {
    if (m_map->test() != nullptr) {
        stopTest();
    }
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
