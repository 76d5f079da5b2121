#pragma once

#include "play/controls.hpp"

#include <optional>
#include <string>
#include <vector>

union SDL_Event;

namespace tumblewick {

struct InputEvent {
    enum class Kind : std::uint8_t {
        Press,
        Repeat, ///< Of a held direction, for menus.
        Release,
        PointerMove,
        Click,
        Scroll, ///< `y` is positive upward.
        FocusLost,
        ToggleFullScreen,
        Quit,
    };

    Kind kind = Kind::Press;
    Control control = Control::Wait;
    float x = 0;
    float y = 0;

    bool presses(Control wanted) const { return kind == Kind::Press && control == wanted; }
};

/// Turns what SDL reports of keys, gamepads and the mouse into one kind of event.
class InputDevices {
public:
    /// Everything since the last call, which was `seconds` ago.
    std::vector<InputEvent> poll(float seconds);

    /// The key or button for this control, on whichever device was used last.
    std::string nameOf(Control control) const;

private:
    void translate(const SDL_Event& event);
    void translateKey(const SDL_Event& event);
    void translateAxis(const SDL_Event& event);
    void pullTrigger(bool& wasDown, Control control, float travel);
    void steerByStick();
    void setPressed(std::optional<Control> control, bool pressed);
    void add(InputEvent::Kind kind, int x = 0, int y = 0);

    std::vector<InputEvent> m_events;
    bool m_usingGamepad = false;
    float m_stickX = 0;
    float m_stickY = 0;
    std::optional<Control> m_stickDirection;
    bool m_leftTriggerIsDown = false;
    bool m_rightTriggerIsDown = false;
    std::optional<Control> m_repeating;
    float m_secondsToRepeat = 0;
};

} // namespace tumblewick
