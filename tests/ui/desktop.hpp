#pragma once

#include "support/process.hpp"

#include <optional>

namespace tumblewick {

/// An X server of its own and an empty home, in which the real game runs with no sound card.
class Desktop {
public:
    explicit Desktop(const Words& serverOptions = {});

    const ScratchFolder& home() const { return m_home; }
    Path profileFile() const { return m_home / ".local/share/tumblewick/profile.xml"; }
    Words environment() const;

    /// Runs the game until it exits by itself.
    Finished runGame(Words arguments, const Words& moreEnvironment = {}) const;

    /// Starts the game, and gives its window the keyboard.
    void startGame(Words arguments = {});
    Finished waitForExit();
    Finished closeGame();

    /// Key names as X has them, with spaces between.
    void press(std::string_view keys) const;
    void click(int x, int y) const;
    void resize(int width, int height) const;

    /// Waits for the window to have this title, and returns the title that it has in the end.
    std::string awaitTitle(const std::string& wanted) const;

private:
    std::string xdotool(Words arguments) const;

    ScratchFolder m_home;
    Process m_server;
    std::string m_display;
    std::optional<Process> m_game;
    std::string m_window;
};

} // namespace tumblewick
