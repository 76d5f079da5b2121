#include "seat.hpp"

#include "rules/replay.hpp"
#include "screenshots.hpp"
#include "solver/route.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace tumblewick {
namespace {

// In the order of Control.
constexpr std::array<SDL_Keycode, controlNames.size()> seatKeys{
    SDLK_UP,     SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT, SDLK_RETURN, SDLK_BACKSPACE,
    SDLK_TAB,    SDLK_SPACE, SDLK_z,    SDLK_y,    SDLK_r,      SDLK_q,
    SDLK_ESCAPE, SDLK_h,     SDLK_t,    SDLK_l,    SDLK_PAGEUP, SDLK_PAGEDOWN};

SDL_GameControllerButton buttonOf(Control control) {
    const Bindings usual;
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; ++button) {
        if (usual.controlOfButton(button) == control) {
            return static_cast<SDL_GameControllerButton>(button);
        }
    }
    throw std::runtime_error("that control is on an axis");
}

Control wayToward(Point from, Point to) {
    if (std::abs(to.y - from.y) > 30) {
        return to.y < from.y ? Control::Up : Control::Down;
    }
    return to.x < from.x ? Control::Left : Control::Right;
}

/// The X server's options for a screen that holds the window, and is no smaller than usual.
Words screenHolding(PixelSize window) {
    return {"-screen", "0",
            fmt::format("{}x{}x24", std::max(window.width, 1600), std::max(window.height, 900))};
}

} // namespace

Seat::Seat(Device device, PixelSize window)
    : m_desktop(screenHolding(window)), m_device(device), m_window(window) {
    m_desktop.enter();
}

void Seat::plugInGamepad() {
    m_joystick = m_joysticks.emplace_back(SDL_JoystickOpen(
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 0, SDL_CONTROLLER_BUTTON_MAX, 0)));
}

void Seat::start(const Path& path, const std::optional<net::Address>& host) {
    if (m_game) {
        m_game->handle({InputEvent::Kind::Quit});
        m_game.reset();
    }
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const Options options{.path = path, .size = m_window, .quality = Quality::Low, .host = host};
    m_game = std::make_unique<Game>(options, prepareOpening(options));
    if (m_device == Device::Gamepad) {
        m_joysticks.clear();
        plugInGamepad();
    }
    m_hasQuit = !m_game->drawFrame(0);
    pass(0.3F);
}

void Seat::resize(PixelSize window) {
    m_window = window;
    m_desktop.focus("Tumblewick$");
    m_desktop.resize(window.width, window.height);
    if (!await([&] { return m_game->graphics().size() == window; })) {
        throw std::runtime_error("the game has not followed its window's size");
    }
    // The driver may take up the new size only once a frame has been shown.
    m_game->draw();
    m_game->present();
    pass(0.3F);
}

Pixels Seat::picture() {
    return screenshotOf(*m_game);
}

std::vector<std::string> Seat::labels() const {
    std::vector<std::string> labels;
    std::ranges::transform(m_game->targets(), std::back_inserter(labels), &Target::label);
    return labels;
}

std::optional<Target> Seat::find(const std::string& label) const {
    std::optional<Target> found;
    for (const Target& target : m_game->targets()) {
        if (target.label == label) {
            return target;
        }
        found = !found && target.label.starts_with(label) ? target : found;
    }
    return found;
}

void Seat::pass(float seconds) {
    constexpr int mostTicks = 20;
    int ticksLeft = static_cast<int>(std::lround(seconds * timing::ticksPerSecond));
    for (bool isFirst = true; isFirst || ticksLeft > 0; isFirst = false) {
        const int ticks = std::min(ticksLeft, mostTicks);
        // A little over, since a float's hundredths fall short as often as not.
        m_hasQuit = !m_game->advance((static_cast<float>(ticks) * 1.00001F) / timing::ticksPerSecond);
        ticksLeft -= ticks;
    }
}

bool Seat::await(const std::function<bool()>& condition) {
    return waitUntil([&] {
        pass(0.4F);
        return condition();
    });
}

void Seat::pressKey(SDL_Keycode key) {
    for (const SDL_EventType type : {SDL_KEYDOWN, SDL_KEYUP}) {
        SDL_Event event{
            .key = {.type = type, .keysym = {.scancode = SDL_GetScancodeFromKey(key), .sym = key}}};
        SDL_PushEvent(&event);
    }
    pass(0);
}

void Seat::press(Control control) {
    if (m_device == Device::Keys) {
        pressKey(seatKeys.at(static_cast<std::size_t>(control)));
    } else if (m_device == Device::Gamepad) {
        for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
            SDL_JoystickSetVirtualButton(m_joystick, buttonOf(control), state);
            pass(0);
        }
    } else {
        const auto hint = std::ranges::find(m_game->targets(), control, &Target::control);
        if (hint == m_game->targets().end()) {
            throw std::runtime_error("there is nothing to click for " + std::string(controlNames[control]));
        }
        click(hint->rect);
    }
}

void Seat::click(const Rect& target) {
    click(target.centre().x / m_game->area().width, target.centre().y / m_game->area().height);
}

void Seat::click(float across, float down) {
    const auto x = static_cast<Sint32>(across * m_window.width);
    const auto y = static_cast<Sint32>(down * m_window.height);
    for (const SDL_EventType type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
        SDL_Event event{.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y}};
        SDL_PushEvent(&event);
    }
    pass(0);
}

/// Heads straight for it, and wanders from wherever that has been tried before.
void Seat::moveFocusTo(const std::string& label) {
    constexpr int mostPresses = 300;
    Random random;
    std::map<std::string, int> visits;
    for (int presses = 0; presses < mostPresses; ++presses) {
        const auto focus = std::ranges::find_if(m_game->targets(), &Target::hasFocus);
        const std::optional<Target> goal = find(label);
        if (!goal || focus == m_game->targets().end()) {
            break;
        }
        if (goal->hasFocus) {
            return;
        }
        const bool isLost = ++visits[focus->label] > 1;
        press(isLost ? static_cast<Control>(random.below(4))
                     : wayToward(focus->rect.centre(), goal->rect.centre()));
    }
    throw std::runtime_error("the focus cannot reach " + label);
}

void Seat::choose(const std::string& label) {
    const std::optional<Target> target = find(label);
    if (!target) {
        throw std::runtime_error("\"" + screen() + "\" has no " + label + ", only " + joined(labels(), ", "));
    }
    if (m_device == Device::Mouse) {
        click(target->rect);
    } else {
        moveFocusTo(label);
        press(Control::Use);
    }
    pass(0.4F);
}

void Seat::type(const std::string& text) {
    if (m_device != Device::Keys) {
        for (const char letter : text) {
            choose({upperCase(letter)});
        }
        return;
    }
    SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
    text.copy(std::data(event.text.text), std::size(event.text.text) - 1);
    SDL_PushEvent(&event);
    pass(0);
}

void Seat::drop(const Path& file) {
    SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}};
    SDL_PushEvent(&event);
    pass(0.4F);
}

void Seat::play(const std::shared_ptr<const Stage>& stage, const Solution& solution) {
    const Route route = routeOf(trySolution(stage, solution).history);
    std::int64_t now = 0;
    const auto passUntil = [&](std::int64_t tick) {
        pass(static_cast<float>(tick - std::exchange(now, tick)) / timing::ticksPerSecond);
        if (screen().ends_with("(panel)")) {
            press(Control::Back);
            pass(0.02F);
        }
    };
    press(Control::Wait);
    for (const auto& [tick, input] : route.inputs) {
        passUntil(tick);
        if (input.command <= Command::Switch) {
            press(static_cast<Control>(input.command));
        }
    }
    passUntil(route.lastTick);
    pass(2);
}

} // namespace tumblewick
