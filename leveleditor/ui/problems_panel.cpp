#include "ui/panels.hpp"
#include "ui/qt_text.hpp"
#include "ui/style.hpp"
#include "ui/widgets.hpp"

#include <QListWidget>

namespace tumblewick::editor {
namespace {

class ProblemsPanel : public Panel {
public:
    explicit ProblemsPanel(Studio& studio) : m_studio(studio), m_list(new QListWidget) {
        stack(this, {m_list}, 0);
        m_list->setWordWrap(true);
        m_list->setTextElideMode(Qt::ElideNone);
        m_list->setResizeMode(QListView::Adjust);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        m_list->setIconSize({18, 18});
        const auto goToItem = [this](const QListWidgetItem* item) {
            goTo(m_list->row(item));
        };
        connect(m_list, &QListWidget::itemClicked, goToItem);
        connect(m_list, &QListWidget::itemActivated, goToItem);
    }

    QSize sizeHint() const override { return {270, 70}; }

    void refresh() override {
        if (std::exchange(m_shownCount, m_studio.examiner.count()) == m_studio.examiner.count()) {
            return;
        }
        m_problems = m_studio.findings().problems;
        std::ranges::stable_sort(m_problems, std::greater(), &Problem::severity);
        m_list->clear();
        for (const Problem& problem : m_problems) {
            const char* icon = problem.severity <= Severity::Warning ? "warning" : "error";
            m_list->addItem(new QListWidgetItem(editorIcon(icon), withCapital(toQt(problem.text))));
        }
        if (m_problems.empty()) {
            m_list->addItem(new QListWidgetItem(editorIcon("proven"), "No problems"));
        }
        constexpr int roomForOne = 56;
        setMinimumHeight(roomForOne * std::min(static_cast<int>(m_problems.size()), 2));
    }

private:
    void goTo(std::size_t number) {
        if (number >= m_problems.size()) {
            return;
        }
        const Problem& problem = m_problems[number];
        const std::map<int, ObjectNumber>& objects = m_studio.findings().objectsByLine;
        if (const auto object = objects.find(problem.line); object != objects.end()) {
            m_studio.bench.select({.objects = {object->second}});
        } else if (problem.cell) {
            m_studio.bench.select({.cells = {*problem.cell}});
        }
        const CellBox map = m_studio.bench.level().box();
        if (problem.cell && !map.isEmpty()) {
            m_studio.reveal(CellBox::around(map.nearestTo(*problem.cell), 0));
        }
        m_studio.focusMap();
    }

    Studio& m_studio;
    QListWidget* m_list;
    std::vector<Problem> m_problems;
    std::uint64_t m_shownCount = 0;
};

} // namespace

Panel* problemsPanel(Studio& studio) {
    return new ProblemsPanel(studio);
}

} // namespace tumblewick::editor
