#include "app/window.hpp"

#include <SDL.h>
#include <SDL_syswm.h>

#include <stdexcept>

namespace tumblewick {
namespace {

/// Asked through SDL first, because Ogre can crash where SDL only says no.
bool hasOpenGl33() {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window* probe = SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    if (probe == nullptr) {
        return false;
    }
    SDL_GLContext context = SDL_GL_CreateContext(probe);
    if (context != nullptr) {
        SDL_GL_DeleteContext(context);
    }
    SDL_DestroyWindow(probe);
    return context != nullptr;
}

[[noreturn]] void giveUp(const std::string& sentence) {
    SDL_Quit();
    throw std::runtime_error(sentence);
}

} // namespace

GameWindow::GameWindow(PixelSize size) {
    // Debian's Ogre draws only into X11 windows. A Wayland desktop provides those through XWayland.
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        giveUp("there is no display to open a window on; Tumblewick needs a desktop with X11 or XWayland");
    }
    if (!hasOpenGl33()) {
        giveUp("this display's graphics driver does not offer OpenGL 3.3, which Tumblewick needs");
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // If this fails, the keys still work.
    m_window = SDL_CreateWindow("Tumblewick", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                size.height, SDL_WINDOW_RESIZABLE);
    if (m_window == nullptr) {
        giveUp(std::string("cannot open a window: ") + SDL_GetError());
    }
    SDL_SetWindowMinimumSize(m_window, std::min(size.width, 480), std::min(size.height, 270));
    SDL_StopTextInput(); // Or an input method would swallow letters.
}

GameWindow::~GameWindow() {
    SDL_DestroyWindow(m_window);
    SDL_Quit();
}

unsigned long GameWindow::x11Handle() const {
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    SDL_GetWindowWMInfo(m_window, &info);
    return info.info.x11.window;
}

PixelSize GameWindow::size() const {
    PixelSize size;
    SDL_GetWindowSize(m_window, &size.width, &size.height);
    return size;
}

int GameWindow::refreshRate() const {
    constexpr int usual = 60;
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(m_window), &mode);
    return std::max(mode.refresh_rate, usual);
}

void GameWindow::setTitle(const std::string& title) {
    SDL_SetWindowTitle(m_window, title.c_str());
}

void GameWindow::setIcon(const Path& file) {
    Pixels icon = readPixels(file);
    SDL_Surface* surface =
        SDL_CreateRGBSurfaceWithFormatFrom(icon.bytes.data(), icon.size.width, icon.size.height, 32,
                                           icon.size.width * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(m_window, surface);
    SDL_FreeSurface(surface);
}

bool GameWindow::isMinimised() const {
    return (SDL_GetWindowFlags(m_window) & SDL_WINDOW_MINIMIZED) != 0;
}

bool GameWindow::isFullScreen() const {
    return (SDL_GetWindowFlags(m_window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void GameWindow::setFullScreen(bool isFull) {
    SDL_SetWindowFullscreen(m_window, isFull ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

} // namespace tumblewick
