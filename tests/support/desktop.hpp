#pragma once

#include "support/process.hpp"

#include <optional>

namespace tumblewick {

/// An X server of its own and an empty home, in which the real programs run with no sound card.
class Desktop {
public:
    explicit Desktop(const Words& serverOptions = {});

    const ScratchFolder& home() const { return m_home; }
    Path profileFile() const { return m_home / ".local/share/tumblewick/profiles/1/profile.xml"; }
    Words environment() const;

    /// Gives this process that environment, so that a game inside it opens here.
    void enter() const;

    /// Runs the game until it exits by itself.
    Finished runGame(Words arguments, const Words& moreEnvironment = {}) const;

    /// Each starts its program, and gives its window the keyboard.
    void startGame(Words arguments = {});
    void startEditor(Words arguments = {}, const Words& moreEnvironment = {});
    Finished waitForExit();
    Finished closeGame();

    /// Waits for a window whose title matches, and gives it the keyboard and all that follows. Throws if none
    /// comes.
    void focus(const std::string& titlePattern);

    /// The id of such a window.
    std::string awaitWindow(const std::string& titlePattern) const;

    /// Such as "de". Call before a program starts. Throws if it cannot be done.
    void setKeyboardLayout(const std::string& layout) const;

    /// Key names as X has them, with spaces between.
    void press(std::string_view keys) const;
    void click(int x, int y) const;
    void drag(int fromX, int fromY, int toX, int toY) const;
    void resize(int width, int height) const;

    /// Waits for the window to have this title, and returns the title that it has in the end.
    std::string awaitTitle(const std::string& wanted) const;

    /// Returns what it prints.
    std::string xdotool(Words arguments) const;

private:
    ScratchFolder m_home;
    Process m_server;
    std::string m_display;
    std::optional<Process> m_program;
    std::string m_window;
};

} // namespace tumblewick
