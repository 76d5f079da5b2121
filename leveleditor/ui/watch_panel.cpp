#include "ui/watch_panel.hpp"

#include "ui/qt_text.hpp"
#include "ui/style.hpp"
#include "ui/widgets.hpp"

#include <QLabel>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace tumblewick::editor {

WatchPanel::WatchPanel() : m_values(new QTreeWidget), m_log(new QPlainTextEdit) {
    constexpr int mostLogLines = 1000;
    m_values->setHeaderLabels({"Element", "Now"});
    m_values->setRootIsDecorated(false);
    m_values->setAlternatingRowColors(true);
    m_values->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_values->setSelectionMode(QAbstractItemView::NoSelection);
    m_log->setReadOnly(true);
    m_log->setMaximumBlockCount(mostLogLines);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_values, m_log}) {
        widget->setFocusPolicy(Qt::NoFocus); // The keys belong to the play.
    }
    stack(this, {m_values, faintLabel("What fired or was printed, by the second"), m_log}, 4);
    m_log->setMaximumHeight(180);
}

void WatchPanel::clear() {
    m_values->clear();
    m_log->clear();
    m_playLog = {};
    m_shown.clear();
    m_shownTick = -1;
}

void WatchPanel::follow(const Session& session) {
    constexpr int ticksBetweenLooks = 10;
    const std::vector<std::string> lines = m_playLog.linesOf(session.frame());
    for (const std::string& line : lines) {
        m_log->appendPlainText(toQt(line));
    }
    const std::int64_t tick = session.world().state.tick;
    const bool isDue = m_shownTick < 0 || !lines.empty() || session.isWaiting() ||
                       std::abs(tick - m_shownTick) >= ticksBetweenLooks;
    if (!isDue || (tick == m_shownTick && lines.empty())) {
        return;
    }
    m_shownTick = tick;
    const std::vector<LiveValues> values = liveValuesOf(session.world());
    for (int row = 0; row < std::ssize(values); ++row) {
        if (row == m_values->topLevelItemCount()) {
            m_values->addTopLevelItem(new QTreeWidgetItem({toQt(values[row].name)}));
        }
        const bool hasChanged = !m_shown.empty() && m_shown[row] != values[row];
        QTreeWidgetItem& item = *m_values->topLevelItem(row);
        item.setText(1, toQt(values[row].values).replace(", ", "\n"));
        item.setTextAlignment(0, Qt::AlignTop);
        item.setToolTip(1, "<p>" + toQt(values[row].values).toHtmlEscaped() + "</p>");
        if (hasChanged || !lines.empty()) { // What the last actions changed stays lit.
            item.setForeground(1, hasChanged ? tones::amber : tones::cream);
        }
    }
    m_shown = values;
}

} // namespace tumblewick::editor
