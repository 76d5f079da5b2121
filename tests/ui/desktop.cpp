#include "desktop.hpp"

#include "base/text.hpp"

#include <chrono>
#include <thread>

namespace tumblewick {
namespace {

/// The patience is only there to end a test that has gone wrong.
template <class Condition>
bool waitUntil(Condition condition) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(50ms);
    }
    return true;
}

Words joinedWords(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

Desktop::Desktop(const Words& serverOptions)
    : m_server(joinedWords(
          {"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1600x900x24"},
          serverOptions)) {
    if (!waitUntil([&] { return m_server.output().ends_with('\n'); })) {
        throw std::runtime_error("Xvfb did not start");
    }
    m_display = ":" + std::string(trimmed(m_server.output()));
}

Words Desktop::environment() const {
    return {"DISPLAY=" + m_display, "HOME=" + m_home.path().string(),
            "XDG_DATA_HOME=", "ALSOFT_DRIVERS=no-sound-card", "LC_ALL=C.UTF-8"};
}

Finished Desktop::runGame(Words arguments, const Words& moreEnvironment) const {
    arguments.insert(arguments.begin(), programPath("tumblewick"));
    return runToEnd(arguments, joinedWords(environment(), moreEnvironment));
}

void Desktop::startGame(Words arguments) {
    // A small window keeps the software renderer quick.
    arguments.insert(arguments.begin(), {programPath("tumblewick"), "--size", "640x360"});
    m_game.emplace(arguments, environment());
    const bool appeared = waitUntil([&] {
        m_window = xdotool({"search", "--onlyvisible", "--limit", "1", "--name", "Tumblewick$"});
        return !m_window.empty();
    });
    if (!appeared) {
        throw std::runtime_error("the game's window did not appear: " + m_game->stop().errors);
    }
    xdotool({"windowfocus", "--sync", m_window});
}

Finished Desktop::waitForExit() {
    return m_game->wait();
}

Finished Desktop::closeGame() {
    return m_game->stop();
}

void Desktop::press(std::string_view keys) const {
    for (const std::string& key : listItems(keys, ' ')) {
        // With no time between going down and coming up, a key does not count as held on a slow machine.
        xdotool({"key", "--delay", "0", key});
        // SDL takes a key that goes down again at once for the keyboard's own repeat.
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

void Desktop::click(int x, int y) const {
    xdotool({"mousemove", "--window", m_window, std::to_string(x), std::to_string(y), "click", "1"});
}

void Desktop::resize(int width, int height) const {
    xdotool({"windowsize", "--sync", m_window, std::to_string(width), std::to_string(height)});
}

std::string Desktop::awaitTitle(const std::string& wanted) const {
    std::string title;
    waitUntil([&] {
        title = xdotool({"getwindowname", m_window});
        return title == wanted;
    });
    return title;
}

std::string Desktop::xdotool(Words arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    return std::string(trimmed(runToEnd(arguments, environment()).output));
}

} // namespace tumblewick
