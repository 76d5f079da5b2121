#include "app/game.hpp"

#include "app/level_list_screen.hpp"
#include "app/panels.hpp"
#include "app/play_screen.hpp"
#include "app/title_screen.hpp"
#include "app/widgets.hpp"
#include "base/folders.hpp"
#include "render/theme.hpp"
#include "rules/elements.hpp"

#include <fmt/core.h>

#include <utility>

namespace tumblewick {

Game::Game(const Options& options, Opening opening)
    : m_window(options.size),
      m_graphics({m_window.x11Handle(), options.size, options.quality, options.benchmarkFrames == 0}),
      m_canvas(m_graphics), m_mixer(options.screenshot.empty() ? Output::openSpeakers() : nullptr),
      m_profile(userDataFolder() / "profile.xml"), m_sets(std::move(opening.sets)), m_noticeMenu(m_mixer) {
    m_window.setIcon(mediaFile("textures/app_icon.png"));
    m_noticeMenu.setItems({{"", "OK", [this] {
                                m_notices.pop_front();
                                m_noticeShown = 0;
                            }}});
    if (!opening.level) {
        m_screen = makeTitleScreen(*this);
    } else if (opening.history) {
        m_screen = makePlayScreen(*this, *opening.level, std::move(*opening.history));
    } else {
        const std::size_t set = opening.level->set;
        m_screen = makeLevelListScreen(*this, {set, firstUnsolved(*m_sets[set], m_profile).value_or(0)});
    }
}

bool Game::drawFrame(float seconds) {
    takeInput(seconds);
    m_screen->update(seconds);
    if (m_makeNextScreen) { // A travelpoint needs no key.
        changeScreen();
        m_screen->update(0);
    }
    m_mixer.update(seconds);
    for (std::string& notice : m_profile.takeNotices()) {
        notify(std::move(notice));
    }
    const std::string name = m_screen->name();
    const std::string title =
        name.empty() ? "Tumblewick" : xml::storableText(name.substr(0, 200)) + " - Tumblewick";
    if (title != m_title) {
        m_title = title;
        m_window.setTitle(title);
    }
    drawInterface(seconds);
    m_graphics.draw(m_screen->scene());
    return !m_hasQuit;
}

/// Menus are laid out as they are drawn, and a press can open a new one. So each press waits until the frame
/// that follows the press before it has been drawn, and none is lost however quickly they come.
void Game::takeInput(float seconds) {
    using Kind = InputEvent::Kind;
    std::ranges::copy(m_input.poll(seconds), std::back_inserter(m_pendingInput));
    m_graphics.resize(m_window.size()); // Polling is what brings news of a new size.
    for (; !m_pendingInput.empty(); m_pendingInput.pop_front()) {
        const InputEvent& event = m_pendingInput.front();
        const bool isPress = event.kind == Kind::Press || event.kind == Kind::Click;
        if (isPress && !std::exchange(m_isLaidOut, false)) {
            return;
        }
        handle(event);
    }
}

void Game::handle(InputEvent event) {
    using Kind = InputEvent::Kind;
    if (event.kind == Kind::PointerMove || event.kind == Kind::Click) {
        const Point point = m_canvas.fromPixels(event.x, event.y);
        event.x = point.x;
        event.y = point.y;
    }
    if (event.kind == Kind::Quit) {
        quit();
    } else if (event.kind == Kind::ToggleFullScreen) {
        m_window.toggleFullScreen();
    } else if (m_notices.empty()) {
        m_screen->handle(event);
        changeScreen();
    } else {
        const bool dismisses = event.presses(Control::Pause) || event.presses(Control::Back);
        m_noticeMenu.handle(dismisses ? InputEvent{Kind::Press, Control::Use} : event);
    }
}

Showcase& Game::showcase() {
    return m_showcase ? *m_showcase : m_showcase.emplace(m_graphics);
}

void Game::showTitle() {
    m_makeNextScreen = [this] {
        return makeTitleScreen(*this);
    };
}

void Game::showLevels(LevelChoice focus) {
    m_makeNextScreen = [this, focus] {
        return makeLevelListScreen(*this, focus);
    };
}

void Game::play(LevelChoice level) {
    m_makeNextScreen = [this, level] {
        return makePlayScreen(*this, level, startLevel(*m_sets.at(level.set), level.number, freshSeed()));
    };
}

void Game::travel(LevelChoice origin, Journey journey, World left) {
    m_makeNextScreen = [this, origin, journey = std::move(journey), left = std::move(left)]() mutable {
        History history = journey.travelFrom(left, freshSeed());
        origin.number = &journey.set() == m_sets[origin.set].get() ? journey.number() : origin.number;
        return makePlayScreen(*this, origin, std::move(history), journey, departureOf(left)->caption);
    };
}

/// The old screen stays until the new one is whole, so a bad level changes nothing.
void Game::changeScreen() {
    if (!m_makeNextScreen) {
        return;
    }
    try {
        m_screen = std::exchange(m_makeNextScreen, nullptr)();
        m_curtain = 1;
    } catch (const InputError& error) {
        notify(fmt::format("This level cannot be played.\n{}", error.what()));
    }
}

void Game::notify(std::string notice) {
    std::fprintf(stderr, "%s\n", notice.c_str());
    m_screen->handle({InputEvent::Kind::FocusLost});
    m_notices.push_back(std::move(notice));
}

void Game::drawInterface(float seconds) {
    constexpr float curtainSeconds = 0.25F;
    m_isLaidOut = true;
    m_canvas.begin();
    m_screen->draw(m_canvas);
    m_canvas.setOpacity(1);
    m_canvas.fill(m_canvas.area(), tones::night.faded(m_curtain * m_curtain));
    m_curtain = std::max(0.0F, m_curtain - (seconds / curtainSeconds));
    if (!m_notices.empty()) {
        m_noticeShown = eased(m_noticeShown, 1, 14, seconds);
        drawNoticePanel(m_canvas, m_noticeMenu, m_notices.front(), m_noticeShown);
    }
}

} // namespace tumblewick
