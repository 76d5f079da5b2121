#include "ui/status_line.hpp"

#include "ui/qt_text.hpp"
#include "ui/style.hpp"
#include "ui/tool_table.hpp"
#include "ui/widgets.hpp"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace tumblewick::editor {
namespace {

constexpr int millisecondsTold = 6000;

const char* iconOf(Verdict verdict) {
    if (verdict == Verdict::Proven || verdict == Verdict::Endless) {
        return "proven";
    }
    return verdict == Verdict::Broken ? "error" : "unproven";
}

} // namespace

StatusLine::StatusLine(Studio& studio)
    : m_studio(studio), m_message(plainLabel({}, false)), m_place(plainLabel({}, false)),
      m_proof(iconButton("unproven",
                         "The stored solution is replayed after each edit. Click to go to where it fails.",
                         [this] {
                             if (const std::optional<Cell> cell = m_studio.findings().proof.cell) {
                                 m_studio.bench.select({.cells = {*cell}});
                                 m_studio.reveal(CellBox::around(*cell, 0));
                             }
                         })) {
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_proof->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->addWidget(m_message, 1);
    layout->addWidget(m_place);
    layout->addSpacing(12);
    layout->addWidget(m_proof);
}

void StatusLine::tell(const QString& message) {
    m_told = message.simplified();
    m_sinceTold.start();
}

QString StatusLine::guidance(Activity activity) const {
    if (activity == Activity::Watching) {
        return "Space plays and pauses, Left and Right go by one move, Home and End go to the ends. Esc goes "
               "back to editing.";
    }
    if (activity == Activity::Testing) {
        return "Arrows move, Enter uses, Tab switches hero, Z undoes, R restarts, Space waits. Esc goes back "
               "to editing.";
    }
    const ToolEntry& tool = toolTable.at(static_cast<std::size_t>(m_studio.bench.tool()));
    return QString(tool.name) + ": " + tool.help;
}

QString StatusLine::placeOf(const Target& pointed) const {
    const Contents& level = m_studio.bench.level();
    if (!level.box().contains(pointed.cell)) {
        return "Off the map: Ctrl+R resizes it";
    }
    const int height = level.terrain().heights[pointed.cell];
    const CellBox& box = m_studio.bench.hint().box;
    QString place = QString("%1,%2").arg(pointed.cell.x).arg(pointed.cell.y);
    place += height == 0 ? "" : QString("  elevation %1").arg(height);
    return box.width() * box.height() > 1 ? place + "  " + sizeText(box) : place;
}

void StatusLine::describe(const std::optional<Target>& pointed, Activity activity) {
    const bool isRunning = activity != Activity::Editing;
    const std::string& refusal = m_studio.bench.refusal();
    const bool isFresh = m_sinceTold.isValid() && !m_sinceTold.hasExpired(millisecondsTold);
    QString news = isFresh ? m_told : "";
    if (pointed && !refusal.empty() && !isRunning) {
        news = toQt(refusal);
    }
    m_message->setText(news.isEmpty() ? guidance(activity) : news);
    if (const bool isNews = !news.isEmpty(); std::exchange(m_isNews, isNews) != isNews) {
        m_message->setStyleSheet(m_isNews ? "color: " + tones::amber.name() : "");
    }
    m_place->setText(pointed && !isRunning ? placeOf(*pointed) : "");

    const Proof& proof = m_studio.findings().proof;
    m_proof->setText(toQt(proof.text));
    if (std::exchange(m_shownVerdict, proof.verdict) != proof.verdict) {
        m_proof->setIcon(editorIcon(iconOf(proof.verdict)));
    }
}

} // namespace tumblewick::editor
