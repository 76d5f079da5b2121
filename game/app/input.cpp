#include "app/input.hpp"

#include "app/keys.hpp"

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
    if (m_repeating && m_secondsToRepeat <= 0) {
        m_events.push_back({InputEvent::Kind::Repeat, *m_repeating});
        m_secondsToRepeat = repeatSeconds;
    }
    return std::exchange(m_events, {});
}

std::string InputDevices::nameOf(Control control) const {
    return m_usingGamepad ? buttonName(control) : keyName(control, SDL_GetScancodeFromKey);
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
        add(InputEvent::Kind::PointerMove, event.motion.x, event.motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
        if (event.button.button == SDL_BUTTON_LEFT) {
            add(InputEvent::Kind::Click, event.button.x, event.button.y);
        }
        break;
    case SDL_MOUSEWHEEL:
        add(InputEvent::Kind::Scroll, event.wheel.x, event.wheel.y);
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
        m_usingGamepad = true;
        setPressed(controlOfButton(static_cast<SDL_GameControllerButton>(event.cbutton.button)),
                   event.type == SDL_CONTROLLERBUTTONDOWN);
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
    if (event.key.repeat != 0) {
        return;
    }
    m_usingGamepad = false;
    const bool withAlt = (key.mod & (KMOD_LALT | KMOD_GUI)) != 0;
    if (pressed && (key.sym == SDLK_F11 || (withAlt && key.sym == SDLK_RETURN))) {
        add(InputEvent::Kind::ToggleFullScreen);
    } else if (!pressed || !withAlt) { // Alt+Tab is for the desktop.
        setPressed(controlOfKey(key.scancode, key.sym), pressed);
    }
}

void InputDevices::translateAxis(const SDL_Event& event) {
    const float travel = static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX;
    if (event.caxis.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        pullTrigger(m_leftTriggerIsDown, Control::Restart, travel);
    } else if (event.caxis.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        pullTrigger(m_rightTriggerIsDown, Control::Rewind, travel);
    } else if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX) {
        m_stickX = travel;
        steerByStick();
    } else if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTY) {
        m_stickY = travel;
        steerByStick();
    }
}

void InputDevices::pullTrigger(bool& wasDown, Control control, float travel) {
    const bool isDown = travel > (wasDown ? releaseTravel : pressTravel);
    if (std::exchange(wasDown, isDown) != isDown) {
        m_usingGamepad = true;
        setPressed(control, isDown);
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
        m_usingGamepad = true;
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
        m_repeating = isDirection(*control) ? control : std::nullopt;
        m_secondsToRepeat = firstRepeatSeconds;
    } else if (m_repeating == control) {
        m_repeating.reset();
    }
}

void InputDevices::add(InputEvent::Kind kind, int x, int y) {
    m_events.push_back({.kind = kind, .x = static_cast<float>(x), .y = static_cast<float>(y)});
}

} // namespace tumblewick
