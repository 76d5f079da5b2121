#include "support/desktop.hpp"

#include "base/text.hpp"

namespace tumblewick {
namespace {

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
    // SDL would take a click that waits in the queue behind the focus for the click that gave the focus.
    return {"DISPLAY=" + m_display,
            "HOME=" + m_home.path().string(),
            "XDG_DATA_HOME=",
            "XDG_CONFIG_HOME=",
            "ALSOFT_DRIVERS=no-sound-card",
            "LC_ALL=C.UTF-8",
            "SDL_MOUSE_FOCUS_CLICKTHROUGH=1"};
}

void Desktop::enter() const {
    for (const std::string& variable : environment()) {
        const std::size_t equals = variable.find('=');
        setenv(variable.substr(0, equals).c_str(), variable.substr(equals + 1).c_str(), 1);
    }
    setenv("ALSOFT_DRIVERS", "null", 1);
}

Finished Desktop::runGame(Words arguments, const Words& moreEnvironment) const {
    arguments.insert(arguments.begin(), programPath("tumblewick"));
    return runToEnd(arguments, joinedWords(environment(), moreEnvironment));
}

void Desktop::startGame(Words arguments) {
    // A small window keeps the software renderer quick.
    arguments.insert(arguments.begin(), {programPath("tumblewick"), "--size", "640x360"});
    m_program.emplace(arguments, environment());
    focus("Tumblewick$");
}

void Desktop::startEditor(Words arguments, const Words& moreEnvironment) {
    arguments.insert(arguments.begin(), {programPath("tumblewick-editor"), "--quality", "low"});
    m_program.emplace(arguments, joinedWords(environment(), moreEnvironment));
    awaitWindow("^Map$");
    focus("Tumblewick Editor$");
}

std::string Desktop::awaitWindow(const std::string& titlePattern) const {
    std::string window;
    const bool appeared = waitUntil([&] {
        window = xdotool({"search", "--onlyvisible", "--limit", "1", "--name", titlePattern});
        return !window.empty();
    });
    if (!appeared) {
        throw std::runtime_error("no window appeared with the title " + titlePattern);
    }
    return window;
}

void Desktop::focus(const std::string& titlePattern) {
    m_window = awaitWindow(titlePattern);
    xdotool({"windowfocus", "--sync", m_window});
}

Finished Desktop::waitForExit() {
    return m_program->wait();
}

Finished Desktop::closeGame() {
    return m_program->stop();
}

void Desktop::setKeyboardLayout(const std::string& layout) const {
    if (runToEnd({"setxkbmap", layout}, environment()).status != 0) {
        throw std::runtime_error("cannot set the keyboard layout " + layout);
    }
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

void Desktop::drag(int fromX, int fromY, int toX, int toY) const {
    xdotool(
        {"mousemove", "--window", m_window, std::to_string(fromX), std::to_string(fromY), "mousedown", "1"});
    xdotool({"mousemove", "--window", m_window, std::to_string(toX), std::to_string(toY), "mouseup", "1"});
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
