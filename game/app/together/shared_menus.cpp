#include "app/together/shared_menus.hpp"

#include "app/flow.hpp"
#include "app/playing/panels.hpp"
#include "app/screens/settings_dialog.hpp"
#include "app/ui/widgets.hpp"
#include "play/loss.hpp"

namespace tumblewick {

void SharedMenus::handle(const InputEvent& event, Pilot& pilot) {
    if (m_panel == Panel::Pause && event.backsOut()) {
        m_panel = Panel::None;
    } else if (m_panel == Panel::OfLevel && event.presses(Control::Pause)) {
        openPausePanel(pilot);
    } else if (event.presses(Control::Restart) ||
               (m_panel == Panel::OfLevel && event.presses(Control::Back))) {
        pilot.press(event.control);
    } else if (event.kind != InputEvent::Kind::Repeat) {
        m_menu.handle(event);
    }
}

void SharedMenus::update(Pilot& pilot, float seconds) {
    const View& view = pilot.frame().current;
    const bool isOver = view.outcome != Outcome::Playing;
    const bool hasPanel = view.panel && !isOver;
    const bool hasRestarted = (m_panel == Panel::Win || m_panel == Panel::Lose) && !isOver;
    const bool hasShut =
        m_panel == Panel::OfLevel && (!hasPanel || view.panel->piece != m_panelOfLevel.piece);
    if (hasRestarted || hasShut) {
        m_panel = Panel::None;
    }
    m_panelOfLevel = hasPanel ? *view.panel : m_panelOfLevel;
    m_secondsOver = isOver ? m_secondsOver + seconds : 0;
    if (m_panel == Panel::None && hasPanel) {
        open(Panel::OfLevel, buttonsOfPanel(*view.panel->piece, pilot, nullptr));
        m_shell.say(view.panel->text);
    } else if (m_panel == Panel::None && m_secondsOver > secondsBeforeEndPanel) {
        openEndPanel(pilot);
    }
    m_panelShown = eased(m_panelShown, 1, 14, seconds);
    m_menu.update(seconds);
}

void SharedMenus::open(Panel panel, std::vector<MenuItem> items) {
    for (const std::shared_ptr<net::RemotePlay>& play : m_party.plays()) {
        play->interrupt();
    }
    m_panel = panel;
    m_panelShown = 0;
    m_menu.setItems(std::move(items));
}

std::vector<MenuItem> SharedMenus::waysOn(Pilot& pilot) {
    std::vector<MenuItem> items{{"restart", "Restart", [this, &pilot] {
                                     m_panel = m_panel == Panel::Pause ? Panel::None : m_panel;
                                     pilot.press(Control::Restart);
                                 }}};
    if (m_party.guest(0).isLeader()) {
        items.push_back({"grid", "Lobby", [this] {
                             m_party.guest(0).lead({net::Lead::Kind::Stop, m_party.lobby().level});
                         }});
    }
    items.push_back({"home", "Leave", [this] {
                         showTitle(m_shell);
                     }});
    return items;
}

void SharedMenus::openPausePanel(Pilot& pilot) {
    std::vector<MenuItem> items{{"play", "Resume",
                                 [this] {
                                     m_panel = Panel::None;
                                 }},
                                {"settings", "Settings", [this] {
                                     openSettings(m_shell);
                                 }}};
    std::ranges::move(waysOn(pilot), std::back_inserter(items));
    open(Panel::Pause, std::move(items));
}

void SharedMenus::openEndPanel(Pilot& pilot) {
    const View& view = pilot.frame().current;
    const std::int32_t next = m_party.lobby().level + 1;
    std::vector<MenuItem> items = waysOn(pilot);
    if (view.outcome == Outcome::Lost) {
        open(Panel::Lose, std::move(items));
        m_shell.say(causeOfLoss(view));
        return;
    }
    if (next < m_party.lobby().levelCount) {
        // It has the focus for all, so that a guest's Enter does not restart for everyone.
        const bool leads = m_party.guest(0).isLeader();
        items.insert(items.begin(),
                     {leads ? "next" : "hourglass", leads ? "Next" : "Waiting",
                      [this, next] { m_party.guest(0).lead({net::Lead::Kind::Begin, next}); }, !leads});
    }
    open(Panel::Win, std::move(items));
}

void SharedMenus::drawPause(Canvas& canvas) {
    const float height = (66 * static_cast<float>(m_menu.items().size())) - 14;
    const Rect panel = openPanel(canvas, {640, height + 180}, m_panelShown, 0.3F);
    const float middle = panel.centre().x;
    canvas.text("Together", {middle, panel.y + 46}, {TextSize::Heading, tones::gold, Align::Centre});
    drawLines(canvas, {"Play goes on for everyone, and a restart is for everyone.", m_party.whereabouts()},
              {middle, panel.y + 88}, {TextSize::Small, tones::lilac, Align::Centre}, panel.width - 40);
    m_menu.drawColumn(canvas, {middle - 150, panel.y + 146, 300, height});
}

void SharedMenus::draw(Canvas& canvas, const View& view, const Scene& scene) {
    if (m_panel == Panel::Pause) {
        drawPause(canvas);
    } else if (m_panel == Panel::Win) {
        drawWinPanel(canvas, m_menu, view, {}, m_panelShown, m_secondsOver);
    } else if (m_panel == Panel::Lose) {
        drawLosePanel(canvas, m_menu, view, scene, m_panelShown);
    } else if (m_panel == Panel::OfLevel) {
        drawPanelOfLevel(canvas, m_menu, m_panelOfLevel, m_panelShown);
    }
}

} // namespace tumblewick
