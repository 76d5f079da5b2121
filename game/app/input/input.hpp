#pragma once

#include "app/input/bindings.hpp"

#include <map>
#include <set>

union SDL_Event;

namespace tumblewick {

// What an event came from, if not from a gamepad, whose numbers are SDL's. The mouse counts as the left.
constexpr int leftKeys = -1;
constexpr int rightKeys = -2;

struct InputEvent {
    enum class Kind : std::uint8_t {
        Press,
        Repeat, ///< Of a held direction or zoom.
        Release,
        PointerMove,
        Click,
        Drag,   ///< With the right or middle button: `x` and `y` are how far.
        Scroll, ///< `y` is positive upward.
        Unclick,
        RightClick,
        Text,
        Drop,    ///< `text` is the file.
        Rebound, ///< The listening is over, whatever came of it.
        FocusLost,
        ToggleFullScreen,
        Quit,
    };

    Kind kind = Kind::Press;
    Control control = Control::Wait;
    float x = 0;
    float y = 0;
    std::string text;
    int source = leftKeys;

    bool presses(Control wanted) const { return kind == Kind::Press && control == wanted; }
    bool isPressOrRepeat() const { return kind == Kind::Press || kind == Kind::Repeat; }
    bool backsOut() const { return presses(Control::Pause) || presses(Control::Back); }
};

enum class Device : std::uint8_t { Keys, Mouse, Gamepad };

/// Turns what SDL reports of keys, gamepads and the mouse into one kind of event.
class InputDevices {
public:
    /// The bindings must outlive this.
    explicit InputDevices(Bindings& bindings) : m_bindings(bindings) {}

    /// Everything since the last call, which was `seconds` ago.
    std::vector<InputEvent> poll(float seconds);

    /// Sleeps until there is something to poll, but for no longer than this.
    static void await(int milliseconds);

    Device lastUsed() const { return m_lastUsed; }

    /// The key or button for this control, on whichever device was used last.
    std::string nameOf(Control control) const;
    std::string keyNameOf(Control control) const;

    /// Such as "Arrows".
    std::string nameOfDirections() const;

    /// While it is on, letters come as Text and not as controls.
    void setTyping(bool isTyping);

    /// While it is on, Q is Back and the right Shift is Switch, so that each half of the keyboard has both.
    void setSplit(bool isSplit) { m_isSplit = isSplit; }

    /// As events name them, in the order that they were connected.
    std::vector<int> gamepads() const;

    /// Binds the next key or button to the control. Esc, a click or a few seconds' wait calls that off.
    void listenFor(Control control);
    std::optional<Control> listensFor() const { return m_listensFor; }

private:
    struct Gamepad {
        float stickX = 0;
        float stickY = 0;
        std::optional<Control> stickDirection;
        std::set<PadButton> pulled; ///< Of those that are axes.
    };

    void translate(const SDL_Event& event);
    void translateKey(const SDL_Event& event);
    void translateMouse(const SDL_Event& event);
    void translateAxis(const SDL_Event& event);
    void setButton(PadButton button, bool pressed);
    void pull(PadButton button, float travel);
    void steerByStick();
    void stopListening();
    void setPressed(std::optional<Control> control, bool pressed);
    void add(InputEvent::Kind kind, int x = 0, int y = 0);

    Bindings& m_bindings;
    std::vector<InputEvent> m_events;
    Device m_lastUsed = Device::Keys;
    std::map<int, Gamepad> m_gamepads;
    int m_source = leftKeys; ///< Of the event that is being translated.
    bool m_isSplit = false;
    std::optional<Control> m_repeating;
    float m_secondsToRepeat = 0;
    bool m_isTyping = false;
    std::optional<Control> m_listensFor;
    float m_secondsToListen = 0;
};

} // namespace tumblewick
