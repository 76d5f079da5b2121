#include "app/screens/title_screen.hpp"

#include "app/flow.hpp"
#include "app/screens/profiles_dialog.hpp"
#include "app/screens/settings_dialog.hpp"
#include "app/screens/showcase.hpp"
#include "app/together/together_dialogs.hpp"
#include "app/ui/widgets.hpp"

#include <cmath>

namespace tumblewick {
namespace {

class TitleScreen : public Screen {
public:
    explicit TitleScreen(Shell& shell) : m_shell(shell), m_menu(shell.mixer()) {
        m_menu.setScattered(true);
        m_menu.setItems({{"play", "Play",
                          [this] {
                              play();
                          }},
                         {"map", "World map",
                          [&shell] {
                              showSet(shell, shell.stockSets().front());
                          }},
                         {"grid", "Level sets",
                          [&shell] {
                              showStockSets(shell);
                          }},
                         {"pencil", "Your levels",
                          [&shell] {
                              showLibrary(shell);
                          }},
                         {"person", "Together",
                          [&shell] {
                              openTogether(shell);
                          }},
                         {"settings", "Settings",
                          [&shell] {
                              openSettings(shell);
                          }},
                         {"quit", "Quit",
                          [&shell] {
                              shell.quit();
                          }},
                         {"person", "", [&shell] {
                              openProfiles(shell);
                          }}});
        shell.mixer().playMusic(shell.showcase().music());
    }

    void handle(const InputEvent& event) override { m_menu.handle(event); }

    void update(float seconds) override {
        m_time += seconds;
        m_menu.items().front().label = m_shell.profile().bookmark().levelKey.empty() ? "Play" : "Continue";
        m_menu.items().back().label = m_shell.playerName();
        m_menu.update(seconds);
        m_shown = eased(m_shown, m_shell.hasDialog() ? 0 : 1, 16, seconds);
        m_shell.showcase().update({.left = 0.3F, .top = 0.235F, .right = 0.99F, .bottom = 0.965F}, seconds);
    }

    void draw(Canvas& canvas) override {
        const Rect area = canvas.area();
        canvas.setOpacity(m_shown);
        const Picture& logo = canvas.stockPicture("logo");
        const float logoWidth = std::min(660.0F, area.height * 0.9F);
        const float logoHeight = logoWidth / logo.size().aspect();
        const float bob = canvas.isCalm() ? 0 : 4 * std::sin(m_time * 1.4F);
        canvas.picture(logo, {28, 10 + bob, logoWidth, logoHeight});

        const std::size_t inColumn = m_menu.items().size() - 1;
        const float room = area.height - logoHeight - 50;
        const float height = std::min(room, 460.0F);
        m_menu.drawColumn(canvas, {56, logoHeight + 20 + ((room - height) / 3), 250, height}, 0, inColumn);
        m_menu.drawItem(canvas, inColumn, {area.right() - 244, 24, 220, 48});
    }

    Scene& scene() override { return m_shell.showcase().scene(); }
    std::string name() const override { return {}; }

private:
    void play() {
        const bool opensAll = m_shell.settings().isOn("open_all");
        if (const std::optional<LevelChoice> next =
                levelToContinue(m_shell.stockSets(), m_shell.profile(), opensAll)) {
            playLevel(m_shell, *next);
        } else {
            showStockSets(m_shell);
        }
    }

    Shell& m_shell;
    Menu m_menu;
    float m_time = 0;
    float m_shown = 1; ///< The logo and the menu give way to a dialog, which would cut through them.
};

} // namespace

std::unique_ptr<Screen> makeTitleScreen(Shell& shell) {
    return std::make_unique<TitleScreen>(shell);
}

} // namespace tumblewick
