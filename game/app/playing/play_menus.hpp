#pragma once

#include "app/player/kept_bests.hpp"
#include "app/playing/play_keeper.hpp"
#include "app/ui/menu.hpp"
#include "play/hints.hpp"

namespace tumblewick {

enum class Panel : std::uint8_t { None, Pause, Win, Lose, OfLevel, Setback };

/// Time to see the heroes cheer, or what went wrong, before a panel covers it.
constexpr float secondsBeforeEndPanel = 1.1F;

/// With no bests, a button that needs one is locked.
std::vector<MenuItem> buttonsOfPanel(const Piece& panel, Pilot& pilot, const KeptBests* bests);

/// Whichever panel is open over a level, and what its buttons do.
class PlayMenus {
public:
    PlayMenus(Shell& shell, LevelChoice level, const Journey& journey, Session& session, Hints& hints,
              const KeptBests& bests);

    Panel panel() const { return m_panel; }

    /// While a panel is open.
    void handle(const InputEvent& event);

    /// It also opens and shuts the level's own panels, as the world does.
    void update(float seconds);

    /// The last two are for the panel of a win.
    void draw(Canvas& canvas, const Scene& scene, const WinReport& report, float secondsOver);

    void askForHint();
    void openPausePanel();
    void openEndPanel();
    void openSetbackPanel();

private:
    const View& view() const { return m_session.frame().current; }
    void followPanelOfLevel();
    void handleInPanelOfLevel(const InputEvent& event);
    void handleInPanel(const InputEvent& event);
    MenuItem controlItem(std::string icon, std::string label, Control control);
    MenuItem resumeItem(std::string label);
    MenuItem hintItem();
    MenuItem restartItem();
    MenuItem newGameItem();
    MenuItem levelsItem();
    void open(Panel panel, std::vector<MenuItem> items);
    void openLosePanel();
    void openWinPanel();
    std::optional<MenuItem> onwardItem();
    void leaveForLevels();

    Shell& m_shell;
    LevelChoice m_level;
    const Journey& m_journey;
    Session& m_session;
    Hints& m_hints;
    const KeptBests& m_bests;
    Menu m_menu;
    Panel m_panel = Panel::None;
    float m_panelShown = 0;
    ShownText m_panelOfLevel;
};

} // namespace tumblewick
