#include "app/game.hpp"

#include "app/flow.hpp"
#include "app/playing/play_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "app/together/lobby_screen.hpp"
#include "app/ui/widgets.hpp"
#include "base/folders.hpp"
#include "render/baseline.hpp"

#include <fmt/core.h>

#include <utility>

namespace tumblewick {
namespace {

/// A screenshot or a benchmark should be the same whoever takes it.
std::optional<Path> settingsFileFor(const Options& options) {
    return options.isUnattended() ? std::nullopt : std::optional(userConfigFolder() / "settings.xml");
}

Quality qualityIn(const Settings& settings) {
    return qualityNames.find(settings.values().text("quality")).value_or(Quality::Medium);
}

} // namespace

Game::Game(const Options& options, Opening opening)
    : m_options(options), m_settings(settingsFileFor(options)),
      m_window(options.size.value_or(usualWindowSize)),
      m_graphics({m_window.x11Handle(), m_window.size(), options.quality.value_or(qualityIn(m_settings)),
                  options.benchmarkFrames == 0}),
      m_canvas(m_graphics), m_mixer(options.screenshot.empty() ? Output::openSpeakers() : nullptr),
      m_profiles(userDataFolder()), m_profile(m_profiles.fileOf(profileNumber())),
      m_stockSets(std::move(opening.stockSets)), m_qualityAtStart(m_settings.values().text("quality")) {
    m_window.setIcon(mediaFile("textures/app_icon.png"));
    m_window.setFullScreen(m_settings.isOn("full_screen") && !options.size);
    if (!m_settings.hasChosen("quality") && !options.quality && !options.isUnattended()) {
        chooseFirstQuality();
    }
    applySettings();
    if (options.host || options.join) {
        const Invitation invitation{options.join ? options.join : options.host, options.code};
        m_screen =
            options.join ? screenJoining(*this, invitation) : screenHosting(*this, invitation, opening.set);
    } else if (opening.outing) {
        m_screen = makePlayScreen(*this, {opening.set, 0}, std::move(*opening.outing), {}, opening.route);
    } else if (opening.set) {
        m_screen = screenOpening(*this, opening.set);
    } else {
        m_screen = makeTitleScreen(*this);
    }
}

bool Game::advance(float seconds) {
    m_secondsUndisturbed += seconds;
    takeInput(seconds);
    applySettings();
    m_screen->update(seconds);
    if (m_makeNextScreen) { // A travelpoint needs no key.
        changeScreen();
        m_screen->update(0);
    }
    showNotices();
    for (const std::unique_ptr<Dialog>& dialog : m_dialogs) {
        dialog->update(seconds);
    }
    m_mixer.update(seconds);
    if (m_framesOfScreen++ == 1) { // Its first frame, behind the curtain, has asked for them.
        m_thumbnails.makeThoseInView();
    }
    m_thumbnails.update(seconds);
    drawInterface(seconds);
    announce();
    return !m_hasQuit;
}

bool Game::drawFrame(float seconds) {
    const bool goesOn = advance(seconds);
    draw();
    return goesOn;
}

bool Game::isAtRest() const {
    constexpr float secondsToSettle = 0.7F;
    return m_screen->isStill() && m_secondsUndisturbed > secondsToSettle;
}

/// Menus are laid out as they are drawn, and a press can open a new one. So each press waits until the frame
/// that follows the press before it has been drawn, and none is lost however quickly they come.
void Game::takeInput(float seconds) {
    using Kind = InputEvent::Kind;
    std::ranges::copy(m_input.poll(seconds), std::back_inserter(m_pendingInput));
    if (m_graphics.size() != m_window.size()) { // Polling is what brings news of a new size.
        m_graphics.resize(m_window.size());
        m_secondsUndisturbed = 0;
    }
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
    m_secondsUndisturbed = 0;
    if (event.kind != Kind::Scroll) { // Whose steps are not pixels.
        const Point point = m_canvas.fromPixels(event.x, event.y);
        event.x = point.x;
        event.y = point.y;
    }
    if (event.kind == Kind::PointerMove && isUnattended()) {
        return; // Wherever the mouse lies, the picture is the same.
    }
    if (event.kind == Kind::Quit) {
        quit();
    } else if (event.kind == Kind::ToggleFullScreen) {
        m_settings.set("full_screen", !m_window.isFullScreen());
        m_window.setFullScreen(m_settings.isOn("full_screen"));
    } else if (event.kind == Kind::Drop) {
        openDropped(event.text);
    } else if (!clickHint(event)) {
        pass(event);
    }
    changeScreen();
}

void Game::openDropped(const Path& file) {
    if (!m_screen->isShared()) {
        openPath(*this, file);
        return;
    }
    const std::string question = "Leave the shared game, and open this?";
    const auto openIt = [this, file] {
        openPath(*this, file);
    };
    say(question);
    open(makeNotice(m_mixer, question + "\n" + xml::storableText(file.filename().string()),
                    MenuItem{"", "Open", openIt}));
}

void Game::demonstrate(const LevelChoice& level) {
    showSolution(*this, level);
    changeScreen();
}

/// A key's hint on the screen is that key, for as long as the mouse holds it down.
bool Game::clickHint(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    if (event.kind == Kind::Unclick && m_clickedControl) {
        pass({Kind::Release, *std::exchange(m_clickedControl, std::nullopt)});
        return true;
    }
    const auto hint = std::ranges::find_if(targets(), [&](const Target& target) {
        return target.control && target.rect.contains({event.x, event.y});
    });
    if (event.kind != Kind::Click || hint == targets().end()) {
        return false;
    }
    m_clickedControl = hint->control;
    pass({Kind::Press, *m_clickedControl});
    return true;
}

void Game::pass(const InputEvent& event) {
    const bool wantedFullScreen = m_settings.isOn("full_screen");
    if (m_dialogs.empty()) {
        m_screen->handle(event);
    } else {
        m_dialogs.back()->handle(event);
    }
    std::erase_if(m_dialogs, [](const std::unique_ptr<Dialog>& dialog) { return dialog->isClosed(); });
    if (m_settings.isOn("full_screen") != wantedFullScreen) {
        m_window.setFullScreen(!wantedFullScreen);
    }
}

Showcase& Game::showcase() {
    return m_showcase ? *m_showcase : m_showcase.emplace(m_graphics, dataFolder() / "levels" / "title.xml");
}

void Game::useProfile(int number) {
    m_settings.set("profile", std::int64_t{number});
    m_profile = Profile(m_profiles.fileOf(number));
}

void Game::open(std::unique_ptr<Dialog> dialog) {
    m_screen->handle({InputEvent::Kind::FocusLost});
    m_dialogs.push_back(std::move(dialog));
    m_secondsUndisturbed = 0;
}

void Game::notify(std::string notice) {
    std::fprintf(stderr, "%s\n", notice.c_str());
    m_notices.push_back(std::move(notice));
}

void Game::quit() {
    m_screen->leave();
    m_hasQuit = true;
}

/// The old screen stays until the new one is whole, so a bad level changes nothing.
void Game::changeScreen() {
    if (!m_makeNextScreen) {
        return;
    }
    m_screen->leave();
    try {
        std::unique_ptr<Screen> next = std::exchange(m_makeNextScreen, nullptr)();
        m_dialogs.clear();
        m_screen = std::move(next);
        m_curtain = 1;
        m_framesOfScreen = 0;
    } catch (const InputError& error) {
        notify(fmt::format("This cannot be played.\n{}", error.what()));
    }
}

void Game::chooseFirstQuality() {
    constexpr int framesTimed = 5;
    m_settings.set("quality",
                   std::string(qualityNames[qualityFor(timeBaseline(m_graphics, framesTimed, false))]));
}

void Game::applySettings() {
    if (m_settings.values().text("quality") != m_qualityAtStart) {
        m_options.quality.reset();
    }
    m_graphics.setQuality(m_options.quality.value_or(qualityIn(m_settings)));
    m_graphics.setCalm(m_settings.isOn("reduced_motion"));
    m_canvas.setInterfaceScale(m_settings.part("interface_scale"));
    m_mixer.setVolumes(m_settings.part("music_volume"), m_settings.part("effects_volume"));
}

void Game::showNotices() {
    for (const std::vector<std::string>& notices : {m_profile.takeNotices(), m_settings.takeNotices()}) {
        for (const std::string& notice : notices) {
            notify(notice);
        }
    }
    for (std::string& notice : std::exchange(m_notices, {})) {
        say(notice.substr(0, notice.find('\n')));
        open(makeNotice(m_mixer, std::move(notice)));
    }
}

void Game::drawInterface(float seconds) {
    constexpr float curtainSeconds = 0.25F;
    m_isLaidOut = true;
    m_canvas.begin();
    m_screen->draw(m_canvas);
    m_canvas.setOpacity(1);
    m_canvas.fill(m_canvas.area(), tones::night.faded(m_curtain * m_curtain));
    m_curtain = std::max(0.0F, m_curtain - (seconds / curtainSeconds));
    for (const std::unique_ptr<Dialog>& dialog : m_dialogs) {
        dialog->draw(m_canvas);
    }
}

std::string Game::name() const {
    for (const std::unique_ptr<Dialog>& dialog : std::views::reverse(m_dialogs)) {
        if (!dialog->name().empty()) {
            return dialog->name();
        }
    }
    return m_screen->name();
}

/// Says where the player is: in the window's title, and aloud.
void Game::announce() {
    const std::string title =
        name().empty() ? "Tumblewick" : xml::storableText(name().substr(0, 200)) + " - Tumblewick";
    if (std::exchange(m_title, title) != title) {
        m_window.setTitle(title);
    }
    const auto focus = std::ranges::find_if(targets(), &Target::hasFocus);
    const std::string label = focus == targets().end() ? "" : focus->label;
    if (std::exchange(m_spokenFocus, label) != label) {
        say(label);
    }
}

} // namespace tumblewick
