#pragma once

#include "app/game.hpp"
#include "support/desktop.hpp"

#include <SDL_joystick.h>

namespace tumblewick {

/// A player at the game, which runs inside the test so that time passes only when the test says. All input
/// goes through SDL, from one device alone.
class Seat {
public:
    explicit Seat(Device device = Device::Keys, PixelSize window = {640, 360});

    const ScratchFolder& home() const { return m_desktop.home(); }
    const Desktop& desktop() const { return m_desktop; }

    /// As it is on the disk.
    Profile profile() const { return Profile(m_desktop.profileFile()); }

    /// Quits any game that is running, as by closing its window, and starts another.
    void start(const Path& path = {}, const std::optional<net::Address>& host = {});

    /// Through the X server, as a window manager would. Throws if the game does not follow.
    void resize(PixelSize window);

    /// Presses come from the one that was plugged in last, or else taken up last.
    void plugInGamepad();
    void takeUpGamepad(std::size_t number) { m_joystick = m_joysticks.at(number); }

    const Scene& scene() const { return m_game->scene(); }
    Pixels picture();

    /// The screen's name, as in the window's title.
    std::string screen() const { return m_game->name(); }
    bool hasQuit() const { return m_hasQuit; }

    std::vector<std::string> labels() const;
    bool offers(const std::string& label) const { return find(label).has_value(); }

    void pass(float seconds);

    /// Lets time pass until that holds. False if it never does.
    bool await(const std::function<bool()>& condition);

    /// By its key or its button; the mouse clicks the hint with that control. No time passes.
    void press(Control control);

    /// Gets to the item whose label starts so, and chooses it. Throws if it is missing or out of reach.
    void choose(const std::string& label);

    /// At parts of the way across and down the window.
    void click(float across, float down);

    void pressKey(SDL_Keycode key);
    void type(const std::string& text);
    void drop(const Path& file);

    /// Presses what the solution did, each at its own tick.
    void play(const std::shared_ptr<const Stage>& stage, const Solution& solution);

private:
    std::optional<Target> find(const std::string& label) const;
    void moveFocusTo(const std::string& label);
    void click(const Rect& target);

    Desktop m_desktop;
    Device m_device;
    PixelSize m_window;
    std::unique_ptr<Game> m_game;
    std::vector<SDL_Joystick*> m_joysticks;
    SDL_Joystick* m_joystick = nullptr;
    bool m_hasQuit = false;
};

} // namespace tumblewick
