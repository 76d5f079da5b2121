#include "ui/panels.hpp"
#include "ui/qt_text.hpp"
#include "ui/style.hpp"
#include "ui/widgets.hpp"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>

namespace tumblewick::editor {
namespace {

constexpr const char* secondsSetting = "solver_seconds";
constexpr const char* shortestSetting = "solver_fewest_moves";

int secondsFor(const Studio& studio) {
    return std::max(1, studio.settings.value(secondsSetting, Limits().seconds).toInt());
}

QString textOfSpare(const SparePiece& spare) {
    if (spare.cells.size() == 1) {
        return toQt(spare.name) + QString(" at %1,%2").arg(spare.cells.front().x).arg(spare.cells.front().y);
    }
    return toQt(spare.cells.empty() ? spare.name
                                    : spare.name + ", " + counted(std::ssize(spare.cells), "cell"));
}

class SolverPanel : public Panel {
public:
    explicit SolverPanel(Studio& studio)
        : m_studio(studio), m_solve(textButton(
                                "Solve", [&] { startSolver(studio, SolverTask::Solve); }, "solve")),
          m_analyse(textButton(
              "Analyse", [&] { startSolver(studio, SolverTask::Analyse); }, "analyse")),
          m_cancel(textButton(
              "Cancel", [&] { studio.solving.cancel(); }, "stop")),
          m_watch(textButton(
              "Watch it", [&] { studio.watchSolution(); }, "play")),
          m_bar(new QProgressBar), m_text(plainLabel()), m_list(new QListWidget) {
        stack(this, {row({m_solve, m_analyse}), settingsRow(), m_bar, m_text, m_cancel, m_watch, m_list});
        m_bar->setTextVisible(false);
        m_list->setWordWrap(true);
        m_list->setResizeMode(QListView::Adjust);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setIconSize({18, 18});
        for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
            connect(m_list, chosen,
                    [this](const QListWidgetItem* item) { goTo(m_targets.at(m_list->row(item))); });
        }
        auto* timer = new QTimer(this);
        connect(timer, &QTimer::timeout, [this] { showProgress(); });
        timer->start(std::chrono::milliseconds(200));
    }

    void refresh() override {
        const std::optional<SolverReport>& report = m_studio.solving.report();
        const bool isRunning = m_studio.solving.progress().has_value();
        m_solve->setEnabled(!isRunning);
        m_analyse->setEnabled(!isRunning);
        m_bar->setVisible(isRunning);
        m_cancel->setVisible(isRunning);
        m_watch->setVisible(report && report->solution);
        m_text->setText(
            report ? toQt(report->text)
                   : "Solve finds a solution, stores it and plays it. Analyse also lists the pieces that it "
                     "never needs, and marks where a box is lost for good.");
        showProgress();
        const std::shared_ptr<const Stage> stage = report ? report->stage : nullptr;
        if (std::exchange(m_shownStage, stage) == stage) {
            return;
        }
        m_list->clear();
        m_targets.clear();
        if (stage != nullptr && report->task == SolverTask::Analyse) {
            listAnalysis(*report);
        }
    }

private:
    QWidget* settingsRow() {
        auto* shortest = new QCheckBox("Fewest moves");
        shortest->setToolTip("Prove that no solution is shorter. That takes far longer.");
        shortest->setChecked(m_studio.settings.value(shortestSetting).toBool());
        connect(shortest, &QCheckBox::toggled,
                [this](bool isOn) { m_studio.settings.setValue(shortestSetting, isOn); });
        auto* seconds = new QSpinBox;
        seconds->setRange(1, 3600);
        seconds->setPrefix("Up to ");
        seconds->setSuffix(" s");
        seconds->setAccessibleName("Time limit");
        seconds->setValue(secondsFor(m_studio));
        connect(seconds, &QSpinBox::valueChanged,
                [this](int value) { m_studio.settings.setValue(secondsSetting, value); });
        return row({shortest, seconds});
    }

    void showProgress() {
        if (const std::optional<Progress> progress = m_studio.solving.progress()) {
            constexpr int partsOfSecond = 10;
            m_bar->setMaximum(secondsFor(m_studio) * partsOfSecond);
            m_bar->setValue(std::min(static_cast<int>(progress->seconds * partsOfSecond), m_bar->maximum()));
            m_text->setText("Searching: " + toQt(progressText(*progress)));
        }
    }

    void addLine(const char* icon, const QString& text, SparePiece target = {}) {
        m_list->addItem(new QListWidgetItem(editorIcon(icon), text));
        m_targets.push_back(std::move(target));
    }

    void listAnalysis(const SolverReport& report) {
        if (report.lostCells.empty()) {
            addLine("proven", "No cell loses a box by itself");
        } else {
            addLine(
                "error",
                toQt("Red: " + counted(std::ssize(report.lostCells), "cell") + " where a " +
                     (report.stage->goalCount > 0 ? "crate can never reach a goal"
                                                  : "box can never reach a switch, a liquid or a machine")),
                {.cells = report.lostCells});
        }
        if (report.spares && report.spares->empty()) {
            addLine("proven", "The solution needs every piece");
        }
        for (const SparePiece& spare : report.spares.value_or(std::vector<SparePiece>())) {
            addLine("warning", "Never needed: " + textOfSpare(spare), spare);
        }
    }

    void goTo(const SparePiece& target) {
        const std::map<int, ObjectNumber>& objects = m_studio.findings().objectsByLine;
        if (const auto object = objects.find(target.line);
            object != objects.end() && m_studio.bench.level().objects().contains(object->second)) {
            m_studio.goTo(object->second);
        } else if (!target.cells.empty()) {
            m_studio.bench.select({.cells = {target.cells.begin(), target.cells.end()}});
            m_studio.reveal(CellBox::around(target.cells.front(), 0));
        }
        m_studio.focusMap();
    }

    Studio& m_studio;
    QPushButton* m_solve;
    QPushButton* m_analyse;
    QPushButton* m_cancel;
    QPushButton* m_watch;
    QProgressBar* m_bar;
    QLabel* m_text;
    QListWidget* m_list;
    std::vector<SparePiece> m_targets;         ///< As the list's lines.
    std::shared_ptr<const Stage> m_shownStage; ///< Each report has its own.
};

} // namespace

Panel* solverPanel(Studio& studio) {
    return new SolverPanel(studio);
}

void startSolver(Studio& studio, SolverTask task) {
    studio.showPanel("Solver");
    studio.focusMap(); // Which applies whatever was being typed.
    const Limits limits{.seconds = static_cast<double>(secondsFor(studio))};
    studio.solving.start(studio.bench.document(), studio.file.path(), task,
                         {.mustBeShortest = studio.settings.value(shortestSetting).toBool()}, limits);
    studio.needsRefresh = true;
}

} // namespace tumblewick::editor
