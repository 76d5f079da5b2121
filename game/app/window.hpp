#pragma once

#include "render/picture.hpp"

struct SDL_Window;

namespace tumblewick {

/// The game's window, and SDL itself.
class GameWindow {
public:
    /// Throws std::runtime_error, with a sentence for the player, if there is no display or no OpenGL 3.3.
    explicit GameWindow(PixelSize size);
    GameWindow(const GameWindow&) = delete;
    GameWindow& operator=(const GameWindow&) = delete;
    ~GameWindow();

    unsigned long x11Handle() const;
    PixelSize size() const;
    int refreshRate() const;

    void setTitle(const std::string& title);
    void setIcon(const Path& file);
    bool isMinimised() const;
    bool isFullScreen() const;
    void setFullScreen(bool isFull);

private:
    SDL_Window* m_window = nullptr;
};

} // namespace tumblewick
