#include "ui/commands.hpp"

#include "model/fields.hpp"
#include "ui/help_dialogs.hpp"
#include "ui/model_dialog.hpp"
#include "ui/panels.hpp"
#include "ui/qt_text.hpp"
#include "ui/script_dialog.hpp"
#include "ui/style.hpp"
#include "ui/tool_table.hpp"
#include "ui/widgets.hpp"

#include <QClipboard>
#include <QDateTime>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace tumblewick::editor {
namespace {

QList<QKeySequence> keys(std::initializer_list<const char*> names) {
    QList<QKeySequence> sequences;
    for (const char* name : names) {
        sequences.append(QKeySequence(name));
    }
    return sequences;
}

} // namespace

Commands::Commands(Targets targets) : m_to(std::move(targets)), m_toolbar(m_to.window.addToolBar("Toolbar")) {
    m_toolbar->setObjectName("toolbar");
    m_toolbar->setMovable(false);
    m_toolbar->setIconSize({26, 26});
    m_toolbar->toggleViewAction()->setVisible(false);
    addFileMenu();
    addEditMenu();
    addToolsMenu();
    addViewMenu();
    addScriptingMenu();
    addLevelMenu();
    addHelpMenu();
}

QAction* Commands::add(QMenu* menu, const Command& command, const std::function<void()>& run) {
    QAction* action = menu->addAction(command.text);
    action->setShortcuts(command.keys);
    QObject::connect(action, &QAction::triggered, [this, run] {
        run();
        m_to.studio.needsRefresh = true;
    });
    if (command.icon != nullptr) {
        action->setIcon(editorIcon(command.icon));
        action->setToolTip(action->iconText() + " (" + action->shortcut().toString(QKeySequence::NativeText) +
                           ")");
        m_toolbar->addAction(action);
    }
    m_actions.emplace_back(action, command.isPossible);
    return action;
}

/// On at first, and remembered.
void Commands::addSwitch(QMenu* menu, const Command& command, const char* setting,
                         const std::function<void(bool)>& set) {
    QAction* action = add(menu, command, [] {});
    action->setCheckable(true);
    action->setChecked(true);
    QObject::connect(action, &QAction::toggled, [this, setting, set](bool isOn) {
        set(isOn);
        m_to.studio.settings.setValue(setting, isOn);
    });
    action->setChecked(m_to.studio.settings.value(setting, true).toBool());
}

void Commands::refresh() {
    const bool isTesting = m_to.map.run() != nullptr;
    for (const auto& [action, isPossible] : m_actions) {
        action->setEnabled(isTesting ? action == m_test || action == m_escape : !isPossible || isPossible());
    }
    for (std::size_t tool = 0; tool < m_tools.size(); ++tool) {
        m_tools[tool]->setChecked(toolTable.at(tool).tool == bench().tool());
    }
    m_undo->setText("&Undo " + asMenuText(toQt(bench().document().nextUndo())));
    m_redo->setText("&Redo " + asMenuText(toQt(bench().document().nextRedo())));
    m_test->setText(isTesting ? "S&top" : "&Test play");
    m_test->setIcon(editorIcon(isTesting ? "stop" : "play"));
    m_topDown->setChecked(m_to.map.isTopDown());
}

void Commands::addFileMenu() {
    FileCommands& files = m_to.files;
    QMenu* menu = m_to.window.menuBar()->addMenu("&File");
    add(menu, {"&New level", keys({"Ctrl+N"}), "new"}, [&] { files.newLevel(); });
    add(menu, {"&Open or import...", keys({"Ctrl+O"}), "open"}, [&] { files.askToOpen(); });
    QMenu* recent = menu->addMenu("Open &recent");
    QMenu* backups = menu->addMenu("Open a &backup");
    m_actions.emplace_back(recent->menuAction(), [&] { return !files.recentFiles().empty(); });
    m_actions.emplace_back(backups->menuAction(),
                           [this] { return !backupsOf(m_to.studio.file.path()).empty(); });
    QObject::connect(menu, &QMenu::aboutToShow, [this, &files, recent, backups] {
        recent->clear();
        for (const Path& file : files.recentFiles()) {
            recent->addAction(asMenuText(pathToQt(file)), [&files, file] { files.open(file); });
        }
        backups->clear();
        for (const Path& backup : backupsOf(m_to.studio.file.path())) {
            const QString time = QFileInfo(pathToQt(backup)).lastModified().toString("yyyy-MM-dd hh:mm:ss");
            backups->addAction("Replaced " + time, [&files, backup] { files.openBackup(backup); });
        }
    });
    menu->addSeparator();
    add(menu, {"&Save", keys({"Ctrl+S"}), "save"}, [&] { files.save(); });
    add(menu, {"Save &as...", keys({"Ctrl+Shift+S"})}, [&] { files.saveAs(); });
    menu->addSeparator();
    add(menu, {"New level s&et..."}, [&] { files.newSet(); });
    add(menu, {"Open level se&t..."}, [&] { files.askToOpenSet(); });
    menu->addSeparator();
    add(menu, {"Add a &model...", keys({"Ctrl+Shift+M"})},
        [this] { askToAddModel({&m_to.window, m_to.studio, m_to.files, m_to.map.graphics()}); });
    add(menu, {"E&xport a pack...", keys({"Ctrl+Shift+E"})},
        [this] { exportPack(&m_to.window, m_to.studio, m_to.files); });
    menu->addSeparator();
    add(menu, {"&Quit", keys({"Ctrl+Q"})}, [this] { m_to.window.close(); });
    m_toolbar->addSeparator();
}

void Commands::addEditMenu() {
    const auto hasSelection = [this] {
        return !bench().selection().isEmpty();
    };
    const auto canUndo = [this] {
        return !bench().document().nextUndo().empty();
    };
    const auto canRedo = [this] {
        return !bench().document().nextRedo().empty();
    };
    QMenu* menu = m_to.window.menuBar()->addMenu("&Edit");
    m_undo = add(menu, {"&Undo", keys({"Ctrl+Z"}), "undo", canUndo}, [this] { bench().undo(); });
    m_redo =
        add(menu, {"&Redo", keys({"Ctrl+Shift+Z", "Ctrl+Y"}), "redo", canRedo}, [this] { bench().redo(); });
    menu->addSeparator();
    add(menu, {"Cu&t", keys({"Ctrl+X"}), nullptr, hasSelection}, [this] {
        copy();
        bench().removeSelection();
    });
    add(menu, {"&Copy", keys({"Ctrl+C"}), nullptr, hasSelection}, [this] { copy(); });
    add(menu, {"&Paste", keys({"Ctrl+V"})}, [this] { paste(); });
    add(menu, {"&Delete", keys({"Del", "Backspace"}), nullptr, hasSelection},
        [this] { bench().removeSelection(); });
    add(menu, {"Save as &stamp...", keys({"Ctrl+B"}), nullptr, hasSelection},
        [this] { saveSelectionAsStamp(m_to.studio, &m_to.window); });
    menu->addSeparator();
    add(menu, {"Select &all", keys({"Ctrl+A"})}, [this] { bench().selectAll(); });
    m_escape = add(menu, {"Select &nothing", keys({"Esc"})}, [this] {
        if (m_to.map.run() != nullptr) {
            m_to.toggleTest(false);
        } else if (m_to.map.hasFocus()) {
            bench().escape();
        } else {
            m_to.studio.focusMap();
        }
    });
    add(menu, {"&Find a piece", keys({"Ctrl+F"})}, [this] { m_to.studio.showPanel("Palette"); });
    add(menu, {"Find an &object", keys({"Ctrl+Shift+F"})}, [this] { m_to.studio.showPanel("Objects"); });
    m_toolbar->addSeparator();
}

void Commands::addToolsMenu() {
    QMenu* menu = m_to.window.menuBar()->addMenu("&Tools");
    for (const ToolEntry& entry : toolTable) {
        if (*entry.key != '\0') {
            m_tools.push_back(add(menu, {entry.name, keys({entry.key}), entry.icon}, [this, entry] {
                m_to.studio.focusMap();
                bench().setTool(entry.tool);
            }));
            m_tools.back()->setCheckable(true);
            m_tools.back()->setToolTip(asTip(m_tools.back()->toolTip().toStdString(), entry.help));
        }
    }
    menu->addSeparator();
    m_toolbar->addSeparator();
    add(menu, {"Turn &right", keys({"R"}), "turn"}, [this] { turn(Placement::quarterTurn()); });
    add(menu, {"Turn &left", keys({"Shift+R"})}, [this] { turn(Placement::quarterTurnBack()); });
    add(menu, {"Mirror &across", keys({"H"}), "mirror_across"}, [this] { turn(Placement::mirrorAcross()); });
    add(menu, {"Mirror &down", keys({"Shift+H"}), "mirror_down"}, [this] { turn(Placement::mirrorDown()); });
    add(menu, {"Next &colour or style", keys({"C"})}, [this] { bench().vary(); });
    m_toolbar->addSeparator();
}

void Commands::addViewMenu() {
    constexpr float zoomStep = 1.3F;
    MapView& map = m_to.map;
    QMenu* menu = m_to.window.menuBar()->addMenu("&View");
    addSwitch(menu, {"&Grid", keys({"G"}), "grid"}, "grid", [&](bool isOn) { map.setShowsGrid(isOn); });
    addSwitch(menu, {"&Detectors and sound areas"}, "unseen_areas",
              [&](bool isOn) { map.setShowsUnseenAreas(isOn); });
    m_topDown = add(menu, {"&Top down", keys({"T"}), "top_down"}, [&] { map.setTopDown(!map.isTopDown()); });
    m_topDown->setCheckable(true);
    add(menu, {"&Whole level", keys({"Home"}), "fit"}, [&] { map.frameLevel(false); });
    add(menu, {"Zoom &in", keys({"Ctrl++", "Ctrl+=", "PgUp"})}, [&] { map.zoom(1 / zoomStep); });
    add(menu, {"Zoom &out", keys({"Ctrl+-", "PgDown"})}, [&] { map.zoom(zoomStep); });
    add(menu, {"&Clear the trail"}, [&] { map.setTrails({}); });
    menu->addSeparator();
    m_panelsMenu = menu->addMenu("&Panels");
    add(menu, {"&Reset the layout"}, m_to.resetLayout);
    m_toolbar->addSeparator();
}

void Commands::addScriptingMenu() {
    QMenu* menu = m_to.window.menuBar()->addMenu("&Scripting");
    add(menu, {"&Events", keys({"Ctrl+E"}), "events"}, [this] { m_to.studio.showPanel("Events"); });
    add(menu, {"&Detectors", keys({"Ctrl+D"}), "detectors"}, [this] { m_to.studio.showPanel("Detectors"); });
    add(menu, {"&Script of the selected object, or of the level...", keys({"F4"})},
        [this] { editChosenScript(); });
    add(menu, {"&Watch the last test"}, [this] {
        m_to.studio.showPanel("Watch");
    })->setIcon(editorIcon("watch"));
    m_toolbar->addSeparator();
}

void Commands::editChosenScript() {
    m_to.studio.focusMap();
    m_to.map.suspendPreview();
    const Selection selection = bench().selection();
    const Items items = itemsOf(bench().level(), selection);
    const bool isOfObject = items.size() == 1 && items.front()->property("script") != nullptr;
    const std::vector<Field> fields = isOfObject ? fieldsOf(items, true) : settingsOf(bench().level());
    const Field& field =
        *std::ranges::find(fields, "script", [](const Field& one) { return one.property.name; });
    if (const std::optional<std::string> script =
            editScript(&m_to.window, *field.text, field.handlers, bench().level().homes())) {
        bench().edit("change script", [&](Bench& edited) {
            if (isOfObject) {
                setField(edited.document, selection, field.property, *script);
            } else {
                edited.document.setSetting(field.property, *script);
            }
        });
    }
}

void Commands::addLevelMenu() {
    QMenu* menu = m_to.window.menuBar()->addMenu("&Level");
    add(menu, {"Test from the &pointer", keys({"Shift+F5"})}, [this] { m_to.toggleTest(true); });
    m_test = add(menu, {"&Test play", keys({"F5"}), "play"}, [this] { m_to.toggleTest(false); });
    static_cast<QToolButton*>(m_toolbar->widgetForAction(m_test))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    menu->addSeparator();
    const auto isSolverFree = [this] {
        return !m_to.studio.solving.progress();
    };
    add(menu, {"S&olve", keys({"F6"}), "solve", isSolverFree},
        [this] { startSolver(m_to.studio, SolverTask::Solve); });
    add(menu, {"&Analyse", keys({"F7"}), "analyse", isSolverFree},
        [this] { startSolver(m_to.studio, SolverTask::Analyse); });
    add(menu, {"&Cancel the solver", keys({"Ctrl+F6"}), nullptr, std::not_fn(isSolverFree)},
        [this] { m_to.studio.solving.cancel(); });
    const auto hasSolution = [this] {
        return !bench().level().solutions().empty();
    };
    add(menu, {"&Watch the solution", keys({"Shift+F6"}), nullptr, hasSolution},
        [this] { m_to.studio.watchSolution(); });
    const auto hasStale = [this] {
        const Findings& findings = m_to.studio.findings();
        return !findings.proof.stale.empty() && findings.revision == bench().document().revision();
    };
    add(menu, {"&Forget stale solutions...", {}, nullptr, hasStale}, [this] { forgetStaleSolutions(); });
    menu->addSeparator();
    add(menu, {"&Settings", keys({"Ctrl+L"})}, [this] { m_to.studio.showPanel("Level"); });
    add(menu, {"&Resize...", keys({"Ctrl+R"})}, [this] { askToResize(m_to.studio, &m_to.window); });
}

void Commands::addHelpMenu() {
    QMenu* menu = m_to.window.menuBar()->addMenu("&Help");
    add(menu, {"&Mouse and keys", keys({"F1"})}, [this] { showKeys(&m_to.window); });
    add(menu, {"&About"}, [this] { showAbout(&m_to.window); });
}

void Commands::turn(const Placement& placement) {
    bench().turn(placement);
    m_to.studio.tellRefusal();
}

void Commands::copy() {
    m_to.map.suspendPreview();
    const Contents& level = bench().level();
    QGuiApplication::clipboard()->setText(toQt(textOf(clipOf(level, bench().selection()), level.catalog())));
}

void Commands::paste() {
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    tryOrTell(&m_to.window, "Cannot paste", [&] {
        Clip clip = isBlank(text) ? Clip() : parseClip(text, bench().level().catalog());
        if (clip.isEmpty()) {
            m_to.studio.tell("There is nothing to paste.");
        } else {
            m_to.studio.focusMap();
            bench().startPasting(std::move(clip));
        }
    });
}

void Commands::forgetStaleSolutions() {
    std::vector<xml::Node> kept = bench().level().solutions();
    for (const std::size_t stale : m_to.studio.findings().proof.stale | std::views::reverse) {
        kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(stale));
    }
    if (ask(&m_to.window, "Forget stale solutions", "Undo cannot bring them back.", {"&Forget", "Cancel"}) ==
        0) {
        bench().setSolutions(std::move(kept));
    }
}

} // namespace tumblewick::editor
