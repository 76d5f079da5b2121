#pragma once

#include "app/menu.hpp"
#include "app/opening.hpp"
#include "app/screen.hpp"
#include "app/showcase.hpp"
#include "app/window.hpp"

#include <deque>

namespace tumblewick {

/// Owns the window and all that screens share, and runs one screen at a time.
class Game : private Shell {
public:
    /// Throws std::runtime_error.
    Game(const Options& options, Opening opening);

    /// Takes input, moves everything on by `seconds`, and draws. False once the player has quit.
    bool drawFrame(float seconds);
    void present() { m_graphics.present(); }

    /// As if it came from the player.
    void handle(InputEvent event);

    Graphics& graphics() override { return m_graphics; }
    int refreshRate() const { return m_window.refreshRate(); }

private:
    Mixer& mixer() override { return m_mixer; }
    Speech& speech() override { return m_speech; }
    const InputDevices& input() const override { return m_input; }
    Profile& profile() override { return m_profile; }
    Showcase& showcase() override;
    const LevelSets& sets() const override { return m_sets; }
    bool& stepMode() override { return m_stepMode; }
    void showTitle() override;
    void showLevels(LevelChoice focus) override;
    void play(LevelChoice level) override;
    void travel(LevelChoice origin, Journey journey, World left) override;
    void quit() override { m_hasQuit = true; }

    void takeInput(float seconds);
    void changeScreen();
    void notify(std::string notice);
    void drawInterface(float seconds);

    GameWindow m_window;
    Graphics m_graphics;
    Canvas m_canvas;
    Mixer m_mixer;
    Speech m_speech;
    InputDevices m_input;
    std::deque<InputEvent> m_pendingInput;
    bool m_isLaidOut = false;
    Profile m_profile;
    LevelSets m_sets;
    std::optional<Showcase> m_showcase;
    std::unique_ptr<Screen> m_screen;
    std::function<std::unique_ptr<Screen>()> m_makeNextScreen;
    std::string m_title;
    float m_curtain = 0; ///< 1 as a screen appears, and fading.
    std::deque<std::string> m_notices;
    Menu m_noticeMenu;
    float m_noticeShown = 0;
    bool m_stepMode = false;
    bool m_hasQuit = false;
};

} // namespace tumblewick
