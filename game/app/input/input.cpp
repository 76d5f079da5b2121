#include "app/input/input.hpp"

#include <SDL_events.h>

#include <cmath>
#include <utility>

namespace tumblewick {
namespace {

// A stick or trigger must come back further than it went, so that a trembling thumb is not many presses.
constexpr float pressTravel = 0.55F;
constexpr float releaseTravel = 0.35F;

constexpr float firstRepeatSeconds = 0.4F;
constexpr float repeatSeconds = 0.11F;

int halfOfKey(SDL_Scancode position) {
    constexpr std::array right{SDL_SCANCODE_UP,        SDL_SCANCODE_RIGHT,  SDL_SCANCODE_DOWN,
                               SDL_SCANCODE_LEFT,      SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER,
                               SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_RSHIFT};
    return std::ranges::count(right, position) > 0 ? rightKeys : leftKeys;
}

} // namespace

std::vector<InputEvent> InputDevices::poll(float seconds) {
    m_secondsToRepeat -= seconds;
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        translate(event);
    }
    m_secondsToListen -= seconds;
    if (m_secondsToListen <= 0) {
        stopListening();
    }
    if (m_repeating && m_secondsToRepeat <= 0) {
        m_events.push_back({InputEvent::Kind::Repeat, *m_repeating});
        m_secondsToRepeat = repeatSeconds;
    }
    return std::exchange(m_events, {});
}

void InputDevices::await(int milliseconds) {
    SDL_WaitEventTimeout(nullptr, milliseconds);
}

std::vector<int> InputDevices::gamepads() const {
    std::vector<int> numbers;
    for (const auto& [number, pad] : m_gamepads) {
        numbers.push_back(number);
    }
    return numbers;
}

std::string InputDevices::nameOf(Control control) const {
    return m_lastUsed == Device::Gamepad ? m_bindings.buttonName(control) : keyNameOf(control);
}

std::string InputDevices::keyNameOf(Control control) const {
    return m_bindings.keyName(control, SDL_GetScancodeFromKey);
}

std::string InputDevices::nameOfDirections() const {
    return m_lastUsed == Device::Gamepad ? "Stick" : "Arrows"; // Neither can be rebound.
}

void InputDevices::setTyping(bool isTyping) {
    m_isTyping = isTyping;
    if (isTyping) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

void InputDevices::listenFor(Control control) {
    constexpr float patienceSeconds = 5;
    m_listensFor = control;
    m_secondsToListen = patienceSeconds;
}

void InputDevices::stopListening() {
    if (std::exchange(m_listensFor, std::nullopt)) {
        add(InputEvent::Kind::Rebound);
    }
}

void InputDevices::translate(const SDL_Event& event) {
    switch (event.type) {
    case SDL_QUIT:
        add(InputEvent::Kind::Quit);
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            m_repeating.reset();
            add(InputEvent::Kind::FocusLost);
        }
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        translateKey(event);
        break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
        translateMouse(event);
        break;
    case SDL_TEXTINPUT:
        m_events.push_back({.kind = InputEvent::Kind::Text, .text = event.text.text});
        break;
    case SDL_DROPFILE:
        m_events.push_back({.kind = InputEvent::Kind::Drop, .text = event.drop.file});
        SDL_free(event.drop.file);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event.cdevice.which);
        m_gamepads.try_emplace(SDL_JoystickGetDeviceInstanceID(event.cdevice.which));
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
        m_gamepads.erase(event.cdevice.which);
        m_repeating.reset();
        add(InputEvent::Kind::FocusLost); // A flat battery should not cost the level.
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        m_source = event.cbutton.which;
        setButton(event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
        break;
    case SDL_CONTROLLERAXISMOTION:
        m_source = event.caxis.which;
        translateAxis(event);
        break;
    default:
        break;
    }
}

void InputDevices::translateKey(const SDL_Event& event) {
    const SDL_Keysym& key = event.key.keysym;
    const bool pressed = event.type == SDL_KEYDOWN;
    const bool erases = m_isTyping && key.sym == SDLK_BACKSPACE;
    if (event.key.repeat != 0 && !erases) {
        return;
    }
    m_lastUsed = Device::Keys;
    m_source = halfOfKey(key.scancode);
    const bool withAlt = (key.mod & (KMOD_LALT | KMOD_GUI)) != 0;
    const bool isLetter = key.sym >= SDLK_SPACE && (key.sym & SDLK_SCANCODE_MASK) == 0;
    if (pressed && (key.sym == SDLK_F11 || (withAlt && key.sym == SDLK_RETURN))) {
        add(InputEvent::Kind::ToggleFullScreen);
    } else if (pressed && m_listensFor) {
        m_bindings.bindKey(*m_listensFor, key.scancode, key.sym);
        stopListening();
    } else if (erases || (m_isSplit && key.scancode == SDL_SCANCODE_Q)) {
        setPressed(Control::Back, pressed);
    } else if (m_isSplit && key.scancode == SDL_SCANCODE_RSHIFT) {
        setPressed(Control::Switch, pressed);
    } else if (!pressed || !(withAlt || (m_isTyping && isLetter))) { // Alt+Tab is for the desktop.
        setPressed(m_bindings.controlOfKey(key.scancode, key.sym), pressed);
    }
}

void InputDevices::translateMouse(const SDL_Event& event) {
    using Kind = InputEvent::Kind;
    if (event.type == SDL_MOUSEWHEEL) {
        add(Kind::Scroll, event.wheel.x, event.wheel.y);
    } else if (event.type == SDL_MOUSEMOTION &&
               (event.motion.state & (SDL_BUTTON_RMASK | SDL_BUTTON_MMASK)) != 0) {
        add(Kind::Drag, event.motion.xrel, event.motion.yrel);
    } else if (event.type == SDL_MOUSEMOTION) {
        add(Kind::PointerMove, event.motion.x, event.motion.y);
    } else if (event.type == SDL_MOUSEBUTTONDOWN && m_listensFor) {
        stopListening();
    } else if (event.button.button == SDL_BUTTON_LEFT) {
        m_lastUsed = Device::Mouse;
        add(event.type == SDL_MOUSEBUTTONDOWN ? Kind::Click : Kind::Unclick, event.button.x, event.button.y);
    } else if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_RIGHT) {
        add(Kind::RightClick, event.button.x, event.button.y);
    }
}

void InputDevices::translateAxis(const SDL_Event& event) {
    const float travel = static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX;
    if (event.caxis.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        pull(leftTrigger, travel);
    } else if (event.caxis.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        pull(rightTrigger, travel);
    } else if (event.caxis.axis == SDL_CONTROLLER_AXIS_RIGHTY) {
        pull(rightStickUp, -travel);
        pull(rightStickDown, travel);
    } else if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX) {
        m_gamepads[m_source].stickX = travel;
        steerByStick();
    } else if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTY) {
        m_gamepads[m_source].stickY = travel;
        steerByStick();
    }
}

void InputDevices::setButton(PadButton button, bool pressed) {
    m_lastUsed = Device::Gamepad;
    if (pressed && m_listensFor) {
        m_bindings.bindButton(*m_listensFor, button);
        stopListening();
    } else {
        setPressed(m_bindings.controlOfButton(button), pressed);
    }
}

void InputDevices::pull(PadButton button, float travel) {
    std::set<PadButton>& pulled = m_gamepads[m_source].pulled;
    const bool wasDown = pulled.erase(button) > 0;
    const bool isDown = travel > (wasDown ? releaseTravel : pressTravel);
    if (isDown) {
        pulled.insert(button);
    }
    if (isDown != wasDown) {
        setButton(button, isDown);
    }
}

void InputDevices::steerByStick() {
    // The axis that is already steering counts for more, so that a diagonal does not flicker between the two.
    constexpr float loyalty = 1.3F;
    Gamepad& pad = m_gamepads[m_source];
    const bool wasSideways = pad.stickDirection == Control::Left || pad.stickDirection == Control::Right;
    const float sideways = std::abs(pad.stickX) * (wasSideways ? loyalty : 1);
    const float upright = std::abs(pad.stickY) * (pad.stickDirection && !wasSideways ? loyalty : 1);

    std::optional<Control> direction;
    if (std::max(std::abs(pad.stickX), std::abs(pad.stickY)) >
        (pad.stickDirection ? releaseTravel : pressTravel)) {
        const Control horizontal = pad.stickX < 0 ? Control::Left : Control::Right;
        const Control vertical = pad.stickY < 0 ? Control::Up : Control::Down;
        direction = sideways > upright ? horizontal : vertical;
    }
    if (direction != pad.stickDirection) {
        m_lastUsed = Device::Gamepad;
        setPressed(pad.stickDirection, false);
        setPressed(direction, true);
        pad.stickDirection = direction;
    }
}

void InputDevices::setPressed(std::optional<Control> control, bool pressed) {
    if (!control) {
        return;
    }
    m_events.push_back({.kind = pressed ? InputEvent::Kind::Press : InputEvent::Kind::Release,
                        .control = *control,
                        .source = m_source});
    if (pressed) {
        m_repeating = isDirection(*control) || isZoom(*control) ? control : std::nullopt;
        m_secondsToRepeat = firstRepeatSeconds;
    } else if (m_repeating == control) {
        m_repeating.reset();
    }
}

void InputDevices::add(InputEvent::Kind kind, int x, int y) {
    m_events.push_back({.kind = kind, .x = static_cast<float>(x), .y = static_cast<float>(y)});
}

} // namespace tumblewick
