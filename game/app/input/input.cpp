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
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
        m_repeating.reset();
        add(InputEvent::Kind::FocusLost); // A flat battery should not cost the level.
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        setButton(event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
        break;
    case SDL_CONTROLLERAXISMOTION:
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
    const bool withAlt = (key.mod & (KMOD_LALT | KMOD_GUI)) != 0;
    const bool isLetter = key.sym >= SDLK_SPACE && (key.sym & SDLK_SCANCODE_MASK) == 0;
    if (pressed && (key.sym == SDLK_F11 || (withAlt && key.sym == SDLK_RETURN))) {
        add(InputEvent::Kind::ToggleFullScreen);
    } else if (pressed && m_listensFor) {
        m_bindings.bindKey(*m_listensFor, key.scancode, key.sym);
        stopListening();
    } else if (erases) {
        setPressed(Control::Back, pressed);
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
        m_stickX = travel;
        steerByStick();
    } else if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTY) {
        m_stickY = travel;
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
    const bool wasDown = m_pulled.erase(button) > 0;
    const bool isDown = travel > (wasDown ? releaseTravel : pressTravel);
    if (isDown) {
        m_pulled.insert(button);
    }
    if (isDown != wasDown) {
        setButton(button, isDown);
    }
}

void InputDevices::steerByStick() {
    // The axis that is already steering counts for more, so that a diagonal does not flicker between the two.
    constexpr float loyalty = 1.3F;
    const bool wasSideways = m_stickDirection == Control::Left || m_stickDirection == Control::Right;
    const float sideways = std::abs(m_stickX) * (wasSideways ? loyalty : 1);
    const float upright = std::abs(m_stickY) * (m_stickDirection && !wasSideways ? loyalty : 1);

    std::optional<Control> direction;
    if (std::max(std::abs(m_stickX), std::abs(m_stickY)) > (m_stickDirection ? releaseTravel : pressTravel)) {
        const Control horizontal = m_stickX < 0 ? Control::Left : Control::Right;
        const Control vertical = m_stickY < 0 ? Control::Up : Control::Down;
        direction = sideways > upright ? horizontal : vertical;
    }
    if (direction != m_stickDirection) {
        m_lastUsed = Device::Gamepad;
        setPressed(m_stickDirection, false);
        setPressed(direction, true);
        m_stickDirection = direction;
    }
}

void InputDevices::setPressed(std::optional<Control> control, bool pressed) {
    if (!control) {
        return;
    }
    m_events.push_back({pressed ? InputEvent::Kind::Press : InputEvent::Kind::Release, *control});
    if (pressed) {
        m_repeating = isDirection(*control) || *control >= Control::ZoomIn ? control : std::nullopt;
        m_secondsToRepeat = firstRepeatSeconds;
    } else if (m_repeating == control) {
        m_repeating.reset();
    }
}

void InputDevices::add(InputEvent::Kind kind, int x, int y) {
    m_events.push_back({.kind = kind, .x = static_cast<float>(x), .y = static_cast<float>(y)});
}

} // namespace tumblewick
