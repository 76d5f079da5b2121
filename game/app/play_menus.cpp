#include "app/play_menus.hpp"

#include "app/panels.hpp"
#include "app/widgets.hpp"

namespace tumblewick {

PlayMenus::PlayMenus(Shell& shell, LevelChoice level, Session& session, Hints& hints, const KeptBests& bests)
    : m_shell(shell), m_level(level), m_session(session), m_hints(hints), m_bests(bests),
      m_menu(shell.mixer()) {}

void PlayMenus::handle(const InputEvent& event) {
    if (m_panel == Panel::OfLevel) {
        handleInLevelsPanel(event);
    } else {
        handleInPanel(event);
    }
}

void PlayMenus::update(float seconds) {
    followLevelsPanel();
    m_panelShown = eased(m_panelShown, 1, 14, seconds);
    m_menu.update(seconds);
}

void PlayMenus::draw(Canvas& canvas, const std::optional<Record>& recordBefore, float secondsOver) {
    switch (m_panel) {
    case Panel::None:
        break;
    case Panel::Pause:
        drawPausePanel(canvas, m_menu, m_shell.input(), view().stage->level, m_panelShown);
        break;
    case Panel::Win:
        drawWinPanel(canvas, m_menu, view(), recordBefore, m_panelShown, secondsOver);
        break;
    case Panel::OfLevel:
        drawLevelsPanel(canvas, m_menu, m_levelsPanel, m_panelShown);
        break;
    case Panel::Lose:
        drawLosePanel(canvas, m_menu, view(), m_panelShown);
        break;
    case Panel::Setback:
        drawSetbackPanel(canvas, m_menu, m_hints.setback(), m_panelShown);
        break;
    }
}

void PlayMenus::say(const std::string& text) {
    if (m_shell.profile().speaks()) {
        m_shell.speech().say(text);
    }
}

void PlayMenus::askForHint() {
    m_panel = m_panel == Panel::OfLevel ? m_panel : Panel::None;
    m_hints.ask();
}

void PlayMenus::openSetbackPanel() {
    const std::string& offer = m_hints.setback().offer;
    const MenuItem rewind{"undo", offer, [this] {
                              m_panel = Panel::None;
                              m_hints.goBack();
                          }};
    open(Panel::Setback, {offer.empty() ? restartItem() : rewind, resumeItem("Stay here")});
}

void PlayMenus::followLevelsPanel() {
    const std::optional<ShownText>& panel = view().panel;
    if (m_panel == Panel::OfLevel &&
        (!panel || panel->piece != m_levelsPanel.piece || view().outcome != Outcome::Playing)) {
        m_panel = Panel::None;
    }
    if (!panel || view().outcome != Outcome::Playing) {
        return;
    }
    m_levelsPanel = *panel;
    if (m_panel != Panel::None) {
        return;
    }
    std::vector<MenuItem> items;
    for (const Values& button : panel->piece->entries) {
        const std::string needed(trimmed(button.text("needs_saved")));
        const bool isLocked = !needed.empty() && m_bests.of(needed) <= 0;
        const auto number = static_cast<std::int32_t>(items.size());
        items.push_back({isLocked ? "lock" : "", button.text("label"),
                         [this, number] { m_session.pressButton(number); }, isLocked});
    }
    if (items.empty()) {
        items.push_back({"", "OK", [this] {
                             m_session.press(Control::Back);
                         }});
    }
    open(Panel::OfLevel, std::move(items));
    say(panel->piece->values.text("title"));
    say(panel->text);
}

void PlayMenus::handleInLevelsPanel(const InputEvent& event) {
    if (event.presses(Control::Pause)) {
        openPausePanel();
    } else if (event.presses(Control::Back) || event.presses(Control::Undo) ||
               event.presses(Control::Restart)) {
        m_session.press(event.control);
    } else if (event.kind != InputEvent::Kind::Repeat) {
        m_menu.handle(event);
    }
}

void PlayMenus::handleInPanel(const InputEvent& event) {
    const bool backsOut = event.presses(Control::Pause) || event.presses(Control::Back);
    const bool goesBack =
        event.presses(Control::Undo) || event.presses(Control::Restart) || event.presses(Control::Rewind);
    if ((m_panel == Panel::Pause || m_panel == Panel::Setback) && backsOut) {
        m_panel = Panel::None;
    } else if (backsOut) {
        m_shell.showLevels(m_level);
    } else if (m_panel == Panel::Win && event.presses(Control::Restart)) {
        m_shell.play(m_level);
    } else if (m_panel != Panel::Win && goesBack) {
        m_panel = Panel::None;
        m_session.press(event.control);
    } else if (event.kind != InputEvent::Kind::Repeat) { // The key that made the last step may still be down.
        m_menu.handle(event);
    }
}

MenuItem PlayMenus::controlItem(std::string icon, std::string label, Control control) {
    return {std::move(icon), std::move(label), [this, control] {
                m_panel = Panel::None;
                m_session.press(control);
                m_session.release(control);
            }};
}

MenuItem PlayMenus::resumeItem(std::string label) {
    return {"play", std::move(label), [this] {
                m_panel = Panel::None;
            }};
}

MenuItem PlayMenus::hintItem() {
    return {"hint", "Hint", [this] {
                askForHint();
            }};
}

MenuItem PlayMenus::restartItem() {
    return {"restart", "Restart", [this] {
                m_panel = Panel::None;
                m_session.restartLevel();
            }};
}

MenuItem PlayMenus::levelsItem() {
    return {"grid", "Levels", [this] {
                m_shell.showLevels(m_level);
            }};
}

void PlayMenus::open(Panel panel, std::vector<MenuItem> items) {
    m_session.interrupt();
    m_panel = panel;
    m_panelShown = 0;
    m_menu.setItems(std::move(items));
}

std::string PlayMenus::stepModeLabel() const {
    return m_shell.stepMode() ? "Step mode: on" : "Step mode: off";
}

void PlayMenus::toggleStepMode() {
    m_shell.stepMode() = !m_shell.stepMode();
    m_menu.items()[m_menu.focus()].label = stepModeLabel();
}

std::string PlayMenus::speechLabel() const {
    return m_shell.profile().speaks() ? "Speech: on" : "Speech: off";
}

void PlayMenus::toggleSpeech() {
    m_shell.profile().setSpeaks(!m_shell.profile().speaks());
    m_menu.items()[m_menu.focus()].label = speechLabel();
    m_shell.speech().hush();
    say(speechLabel());
}

void PlayMenus::openPausePanel() {
    std::vector<MenuItem> items{resumeItem("Resume"),
                                restartItem(),
                                hintItem(),
                                {"hourglass", stepModeLabel(),
                                 [this] {
                                     toggleStepMode();
                                 }},
                                levelsItem(),
                                {"home", "Title screen", [this] {
                                     m_shell.showTitle();
                                 }}};
    if (m_shell.speech().isInstalled()) {
        items.push_back({"speech", speechLabel(), [this] {
                             toggleSpeech();
                         }});
    }
    open(Panel::Pause, std::move(items));
}

void PlayMenus::openEndPanel() {
    if (view().outcome == Outcome::Lost) {
        open(Panel::Lose,
             {controlItem("undo", "Undo", Control::Undo), restartItem(), hintItem(), levelsItem()});
        return;
    }
    std::vector<MenuItem> items{levelsItem()};
    const MenuItem again{"restart", "Again", [this] {
                             m_shell.play(m_level);
                         }};
    const LevelChoice next{m_level.set, m_level.number + 1};
    if (next.number < set().size() && isOpen(set(), next.number, m_shell.profile())) {
        items = {{"next", "Next",
                  [this, next] {
                      m_shell.play(next);
                  }},
                 again,
                 levelsItem()};
    } else {
        items.push_back(again);
    }
    open(Panel::Win, std::move(items));
}

} // namespace tumblewick
