#include "app/title_screen.hpp"

#include "app/menu.hpp"
#include "app/showcase.hpp"
#include "app/widgets.hpp"

#include <cmath>

namespace tumblewick {
namespace {

class TitleScreen : public Screen {
public:
    explicit TitleScreen(Shell& shell) : m_shell(shell), m_menu(shell.mixer()) {
        const std::optional<LevelChoice> next = levelToContinue(shell.sets(), shell.profile());
        std::vector<MenuItem> items;
        if (next) {
            const char* label = shell.profile().lastWon().empty() ? "Play" : "Continue";
            items.push_back({"play", label, [&shell, level = *next] {
                                 shell.play(level);
                             }});
        }
        items.push_back({"grid", "Levels", [&shell, next] {
                             shell.showLevels(next.value_or(LevelChoice()));
                         }});
        items.push_back({"quit", "Quit", [&shell] {
                             shell.quit();
                         }});
        m_menu.setItems(std::move(items));
        shell.mixer().playMusic(shell.showcase().music());
    }

    void handle(const InputEvent& event) override { m_menu.handle(event); }

    void update(float seconds) override {
        m_time += seconds;
        m_menu.update(seconds);
        m_shell.showcase().update({.left = 0.28F, .top = 0.235F, .right = 0.99F, .bottom = 0.965F}, seconds);
    }

    void draw(Canvas& canvas) override {
        const Rect area = canvas.area();
        const Picture& logo = canvas.stockPicture("logo");
        constexpr float logoWidth = 660;
        const float bob = 4 * std::sin(m_time * 1.4F);
        canvas.picture(logo, {28, 10 + bob, logoWidth, logoWidth / logo.size().aspect()});

        const float height = (static_cast<float>(m_menu.items().size()) * 78) - 16;
        m_menu.drawColumn(canvas, {64, (area.height * 0.58F) - (height / 2), 260, height});
        const InputDevices& input = m_shell.input();
        drawHintPlate(canvas, {{input.nameOf(Control::Use), "Choose"}}, {194, area.height - 44});
    }

    Scene& scene() override { return m_shell.showcase().scene(); }
    std::string name() const override { return {}; }

private:
    Shell& m_shell;
    Menu m_menu;
    float m_time = 0;
};

} // namespace

std::unique_ptr<Screen> makeTitleScreen(Shell& shell) {
    return std::make_unique<TitleScreen>(shell);
}

} // namespace tumblewick
