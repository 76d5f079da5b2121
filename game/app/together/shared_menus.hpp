#pragma once

#include "app/playing/play_menus.hpp"
#include "app/together/party.hpp"

namespace tumblewick {

/// Whichever panel is open over a shared level. None of them stops it.
class SharedMenus {
public:
    /// Both must outlive this.
    SharedMenus(Shell& shell, Party& party) : m_shell(shell), m_party(party), m_menu(shell.mixer()) {}

    Panel panel() const { return m_panel; }

    /// While a panel is open. `pilot` is that of the player whose event it is.
    void handle(const InputEvent& event, Pilot& pilot);

    /// Opens and shuts panels as the world asks. `pilot` must outlive this.
    void update(Pilot& pilot, float seconds);

    void draw(Canvas& canvas, const View& view, const Scene& scene);
    void openPausePanel(Pilot& pilot);

private:
    void open(Panel panel, std::vector<MenuItem> items);
    std::vector<MenuItem> waysOn(Pilot& pilot);
    void openEndPanel(Pilot& pilot);
    void drawPause(Canvas& canvas);

    Shell& m_shell;
    Party& m_party;
    Menu m_menu;
    Panel m_panel = Panel::None;
    float m_panelShown = 0;
    float m_secondsOver = 0;
    ShownText m_panelOfLevel;
};

} // namespace tumblewick
