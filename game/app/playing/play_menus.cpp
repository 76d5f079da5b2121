#include "app/playing/play_menus.hpp"

#include "app/editing.hpp"
#include "app/flow.hpp"
#include "app/player/plays.hpp"
#include "app/playing/panels.hpp"
#include "app/screens/settings_dialog.hpp"
#include "app/ui/widgets.hpp"
#include "play/loss.hpp"

namespace tumblewick {

std::vector<MenuItem> buttonsOfPanel(const Piece& panel, Pilot& pilot, const KeptBests* bests) {
    std::vector<MenuItem> items;
    for (const Values& button : panel.entries) {
        const std::string needed(trimmed(button.text("needs_saved")));
        const bool isLocked = !needed.empty() && (bests == nullptr || bests->of(needed) <= 0);
        const auto number = static_cast<std::int32_t>(items.size());
        items.push_back({isLocked ? "lock" : "", button.text("label"),
                         [&pilot, number] { pilot.pressButton(number); }, isLocked});
    }
    if (items.empty()) {
        items.push_back({"", "OK", [&pilot] {
                             pilot.press(Control::Back);
                         }});
    }
    return items;
}

PlayMenus::PlayMenus(Shell& shell, LevelChoice level, const Journey& journey, Session& session, Hints& hints,
                     const KeptBests& bests)
    : m_shell(shell), m_level(std::move(level)), m_journey(journey), m_session(session), m_hints(hints),
      m_bests(bests), m_menu(shell.mixer()) {}

void PlayMenus::handle(const InputEvent& event) {
    if (m_panel == Panel::OfLevel) {
        handleInPanelOfLevel(event);
    } else {
        handleInPanel(event);
    }
}

void PlayMenus::update(float seconds) {
    followPanelOfLevel();
    m_panelShown = eased(m_panelShown, 1, 14, seconds);
    m_menu.update(seconds);
}

void PlayMenus::draw(Canvas& canvas, const Scene& scene, const WinReport& report, float secondsOver) {
    switch (m_panel) {
    case Panel::None:
        break;
    case Panel::Pause:
        drawPausePanel(canvas, m_menu, m_shell.input(), view(), m_panelShown);
        break;
    case Panel::Win:
        drawWinPanel(canvas, m_menu, view(), report, m_panelShown, secondsOver);
        break;
    case Panel::OfLevel:
        drawPanelOfLevel(canvas, m_menu, m_panelOfLevel, m_panelShown);
        break;
    case Panel::Lose:
        drawLosePanel(canvas, m_menu, view(), scene, m_panelShown);
        break;
    case Panel::Setback:
        drawSetbackPanel(canvas, m_menu, m_hints.setback(), m_panelShown);
        break;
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
    if (offer.empty()) {
        open(Panel::Setback, {resumeItem("Stay here"), restartItem()});
    } else {
        open(Panel::Setback, {rewind, resumeItem("Stay here")});
    }
    m_shell.say(m_hints.setback().text);
}

void PlayMenus::followPanelOfLevel() {
    const std::optional<ShownText>& panel = view().panel;
    if (m_panel == Panel::OfLevel &&
        (!panel || panel->piece != m_panelOfLevel.piece || view().outcome != Outcome::Playing)) {
        m_panel = Panel::None;
    }
    if (!panel || view().outcome != Outcome::Playing) {
        return;
    }
    m_panelOfLevel = *panel;
    if (m_panel != Panel::None) {
        return;
    }
    open(Panel::OfLevel, buttonsOfPanel(*panel->piece, m_session, &m_bests));
    m_shell.say(panel->piece->values.text("title"));
    m_shell.say(panel->text);
}

void PlayMenus::handleInPanelOfLevel(const InputEvent& event) {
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
    const bool goesBack =
        event.presses(Control::Undo) || event.presses(Control::Restart) || event.presses(Control::Rewind);
    if ((m_panel == Panel::Pause || m_panel == Panel::Setback) && event.backsOut()) {
        m_panel = Panel::None;
    } else if (event.backsOut()) {
        leaveForLevels();
    } else if (m_panel == Panel::Win && event.presses(Control::Restart)) {
        playAfresh(m_shell, m_level);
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

MenuItem PlayMenus::newGameItem() {
    return {"restart", "New game", [this] {
                playAfresh(m_shell, m_level);
            }};
}

MenuItem PlayMenus::levelsItem() {
    return {"grid", "Levels", [this] {
                leaveForLevels();
            }};
}

void PlayMenus::open(Panel panel, std::vector<MenuItem> items) {
    m_session.interrupt();
    m_panel = panel;
    m_panelShown = 0;
    m_menu.setItems(std::move(items));
}

/// An ending that has been earned is not to be missed by leaving another way.
void PlayMenus::leaveForLevels() {
    if (m_shell.progressIn(*m_level.set).isEndingDue()) {
        showEnding(m_shell, m_level);
    } else {
        showLevels(m_shell, m_level);
    }
}

void PlayMenus::openPausePanel() {
    open(Panel::Pause, {resumeItem("Resume"),
                        view().stage->leadingBoard == none ? restartItem() : newGameItem(),
                        hintItem(),
                        {"settings", "Settings",
                         [this] {
                             openSettings(m_shell);
                         }},
                        {"pencil", "Edit this level",
                         [this] {
                             editLevel(m_shell, m_journey.set(), m_journey.number());
                         }},
                        levelsItem(),
                        {"home", "Title screen", [this] {
                             showTitle(m_shell);
                         }}});
}

std::optional<MenuItem> PlayMenus::onwardItem() {
    const SetProgress progress = m_shell.progressIn(*m_level.set);
    if (progress.isEndingDue()) {
        return MenuItem{"book", "Ending", [this] {
                            showEnding(m_shell, m_level);
                        }};
    }
    const std::optional<std::size_t> number = progress.nextAfter(m_level.number);
    if (!number) {
        return std::nullopt;
    }
    // A new world is first seen from its map.
    const LevelChoice next{m_level.set, *number};
    const bool isOnNewMap = next.entry().world != m_level.entry().world &&
                            !next.set->pack().worlds[next.entry().world].map.empty();
    return MenuItem{"next", "Next", [&shell = m_shell, next, isOnNewMap] {
                        const auto goTo = isOnNewMap ? showLevels : playLevel;
                        goTo(shell, next);
                    }};
}

void PlayMenus::openEndPanel() {
    if (view().outcome == Outcome::Lost) {
        openLosePanel();
    } else {
        openWinPanel();
    }
}

void PlayMenus::openLosePanel() {
    const MenuItem undo = controlItem("undo", "Undo", Control::Undo);
    if (view().stage->leadingBoard == none) {
        open(Panel::Lose, {undo, restartItem(), hintItem(), levelsItem()});
    } else {
        open(Panel::Lose, {newGameItem(), undo, levelsItem()});
    }
    m_shell.say(causeOfLoss(view()));
}

void PlayMenus::openWinPanel() {
    const std::optional<MenuItem> onward = onwardItem();
    std::vector<MenuItem> items{onward.value_or(levelsItem()), {"restart", "Again", [this] {
                                                                    playAfresh(m_shell, m_level);
                                                                }}};
    if (isFile(replayFile(m_shell.profile(), m_level.key()))) {
        items.push_back({"watch", "Watch", [this] {
                             watchReplay(m_shell, m_level);
                         }});
    }
    if (onward) {
        items.push_back(levelsItem());
    }
    open(Panel::Win, std::move(items));
}

} // namespace tumblewick
