#pragma once

#include "app/opening.hpp"
#include "app/screen.hpp"
#include "app/screens/showcase.hpp"
#include "app/screens/thumbnails.hpp"
#include "app/window.hpp"

#include <deque>

namespace tumblewick {

/// Owns the window and all that screens share, and runs one screen at a time.
class Game : private Shell {
public:
    /// Throws std::runtime_error.
    Game(const Options& options, Opening opening);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game() override = default;

    /// Takes input, moves everything on by `seconds`, and lays out the interface. False once the player has
    /// quit.
    bool advance(float seconds);

    /// Whether the picture would be the same as the last.
    bool isAtRest() const;
    bool isMinimised() const { return m_window.isMinimised(); }

    void draw() { m_graphics.draw(m_screen->scene()); }

    /// Advances, and draws.
    bool drawFrame(float seconds);
    void present() { m_graphics.present(); }

    /// As if it came from the player, with pointer positions in pixels.
    void handle(InputEvent event);

    /// Begins the level, and plays its stored solution if it has one.
    void demonstrate(const LevelChoice& level);

    Graphics& graphics() override { return m_graphics; }
    const Scene& scene() const { return m_screen->scene(); }
    int refreshRate() const { return m_window.refreshRate(); }

    /// Of the uppermost dialog that has a name, or else of the screen.
    std::string name() const;

    const std::vector<Target>& targets() const { return m_canvas.targets(); }
    Rect area() const override { return m_canvas.area(); }

private:
    Mixer& mixer() override { return m_mixer; }
    Speech& speech() override { return m_speech; }
    InputDevices& input() override { return m_input; }
    Settings& settings() override { return m_settings; }
    const Profiles& profiles() const override { return m_profiles; }
    Profile& profile() override { return m_profile; }
    Library& library() override { return m_library; }
    Thumbnails& thumbnails() override { return m_thumbnails; }
    Showcase& showcase() override;
    const LevelSets& stockSets() const override { return m_stockSets; }
    bool isUnattended() const override { return m_options.isUnattended(); }
    void useProfile(int number) override;
    void show(ScreenMaker maker) override { m_makeNextScreen = std::move(maker); }
    void open(std::unique_ptr<Dialog> dialog) override;
    bool hasDialog() const override { return !m_dialogs.empty(); }
    void notify(std::string notice) override;
    void quit() override;

    void takeInput(float seconds);
    void openDropped(const Path& file);
    bool clickHint(const InputEvent& event);
    void pass(const InputEvent& event);
    void changeScreen();
    void chooseFirstQuality();
    void applySettings();
    void showNotices();
    void drawInterface(float seconds);
    void announce();

    Options m_options;
    Settings m_settings;
    GameWindow m_window;
    Graphics m_graphics;
    Canvas m_canvas;
    Mixer m_mixer;
    Speech m_speech;
    InputDevices m_input{m_settings.bindings()};
    Profiles m_profiles;
    Profile m_profile;
    LevelSets m_stockSets;
    Library m_library;
    Thumbnails m_thumbnails{m_graphics};
    std::optional<Showcase> m_showcase;
    std::unique_ptr<Screen> m_screen;
    std::vector<std::unique_ptr<Dialog>> m_dialogs; ///< The uppermost is last.
    ScreenMaker m_makeNextScreen;
    std::vector<std::string> m_notices; ///< Not yet shown.
    std::deque<InputEvent> m_pendingInput;
    std::optional<Control> m_clickedControl; ///< Held down by the mouse.
    bool m_isLaidOut = false;
    std::int64_t m_framesOfScreen = 0;
    std::string m_title;
    std::string m_spokenFocus;
    std::string m_qualityAtStart; ///< The setting's; --quality holds until that changes.
    float m_curtain = 0;          ///< 1 as a screen appears, and fading.
    float m_secondsUndisturbed = 0;
    bool m_hasQuit = false;
};

} // namespace tumblewick
