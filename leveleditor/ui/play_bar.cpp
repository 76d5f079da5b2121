#include "ui/play_bar.hpp"

#include "base/folders.hpp"
#include "play/hud.hpp"
#include "ui/qt_text.hpp"
#include "ui/style.hpp"
#include "ui/widgets.hpp"

#include <QHBoxLayout>
#include <QLabel>

namespace tumblewick::editor {
namespace {

QString messageFor(const View& view, const Hud& hud, bool isFromStart) {
    if (view.outcome == Outcome::Won) {
        return "Solved!";
    }
    if (view.outcome == Outcome::Lost) {
        return toQt(causeOfLoss(view)) + " Z undoes, R restarts, Esc goes back.";
    }
    if (!hud.sign.empty()) {
        return toQt(hud.sign);
    }
    return isFromStart ? "Win to prove the level." : "From the pointer, a win proves nothing.";
}

} // namespace

PlayBar::PlayBar() : m_counters(new QLabel), m_message(plainLabel()) {
    m_counters->setTextFormat(Qt::RichText);
    m_message->setStyleSheet("color: " + tones::amber.name());
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 0, 10, 0);
    layout->addWidget(m_counters);
    layout->addWidget(m_message, 1);
}

void PlayBar::describe(const View& view, bool isFromStart) {
    const Hud hud = hudOf(view);
    QString counters;
    for (const Counter& counter : hud.counters) {
        const QString icon = pathToQt(dataFolder() / "media/textures/icons" / (counter.icon + ".png"));
        counters += QString("<td><img src=\"%1\" width=26 height=26></td><td "
                            "valign=middle><b>%2</b>&nbsp;&nbsp;&nbsp;</td>")
                        .arg(icon.toHtmlEscaped(), toQt(counter.text).toHtmlEscaped());
    }
    m_counters->setText("<table cellpadding=1><tr>" + counters + "</tr></table>");
    m_message->setText(messageFor(view, hud, isFromStart));
}

} // namespace tumblewick::editor
