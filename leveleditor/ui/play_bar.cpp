#include "ui/play_bar.hpp"

#include "base/folders.hpp"
#include "model/play_log.hpp"
#include "play/hud.hpp"
#include "play/loss.hpp"
#include "ui/qt_text.hpp"
#include "ui/style.hpp"
#include "ui/widgets.hpp"

#include <QHBoxLayout>
#include <QLabel>

namespace tumblewick::editor {
namespace {

QString panelText(const ShownText& panel) {
    std::vector<std::string> parts{panel.piece->values.text("title"), panel.text};
    const std::vector<Values>& buttons = panel.piece->entries;
    for (std::size_t button = 0; button < buttons.size(); ++button) {
        parts.push_back("[" + std::to_string(button + 1) + "] " + buttons[button].text("label"));
    }
    parts.emplace_back("[Backspace] Shut");
    std::erase_if(parts, isBlank);
    return toQt(joined(parts, " · ")).simplified();
}

QString messageFor(const TestRun& test, const Hud& hud) {
    const View& view = test.view();
    if (const std::optional<Departure> departure = departureOf(test.play().session().world())) {
        return toQt(travelText(*departure));
    }
    if (view.outcome == Outcome::Won) {
        return "Solved!";
    }
    if (view.outcome == Outcome::Lost) {
        return toQt(causeOfLoss(view)) + " Z undoes, R restarts, Esc goes back.";
    }
    if (view.panel) {
        return panelText(*view.panel);
    }
    if (!test.captions().lines().empty()) {
        return toQt(test.captions().lines().back().text);
    }
    if (!hud.sign.empty()) {
        return toQt(hud.sign);
    }
    if (!hud.displays.empty()) {
        QStringList texts;
        for (const DisplayLine& line : hud.displays) {
            texts.append(toQt(line.text));
        }
        return texts.join("  ·  ");
    }
    return test.play().isFromStart() ? "Win to prove the level." : "From the pointer, a win proves nothing.";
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

void PlayBar::describe(const TestRun& test) {
    Hud hud = hudOf(test.view());
    for (const HeldItem& item : hud.inventory) {
        hud.counters.push_back({item.icon, std::to_string(item.count)});
    }
    std::ranges::transform(hud.board, std::back_inserter(hud.counters), &BoardLine::counter);
    QString counters;
    for (const Counter& counter : hud.counters) {
        const QString icon = pathToQt(mediaFile("textures/icons") / (counter.icon + ".png"));
        counters += QString("<td><img src=\"%1\" width=26 height=26></td><td "
                            "valign=middle><b>%2</b>&nbsp;&nbsp;&nbsp;</td>")
                        .arg(icon.toHtmlEscaped(), toQt(counter.text).toHtmlEscaped());
    }
    m_counters->setText("<table cellpadding=1><tr>" + counters + "</tr></table>");
    m_message->setText(messageFor(test, hud));
}

} // namespace tumblewick::editor
