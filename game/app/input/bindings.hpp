#pragma once

#include "base/problems.hpp"
#include "base/xml.hpp"
#include "play/controls.hpp"

#include <SDL_gamecontroller.h>
#include <SDL_keycode.h>

#include <functional>

namespace tumblewick {

/// A gamepad's button as SDL numbers it, or one of these, which SDL counts as axes.
using PadButton = int;
constexpr PadButton leftTrigger = SDL_CONTROLLER_BUTTON_MAX;
constexpr PadButton rightTrigger = leftTrigger + 1;
constexpr PadButton rightStickUp = leftTrigger + 2;
constexpr PadButton rightStickDown = leftTrigger + 3;

/// Says where on the keyboard a key is.
using KeyLayout = std::function<SDL_Scancode(SDL_Keycode)>;

/// Which keys and buttons give which controls. Every control always has at least one of each.
///
/// W, A, S and D go by position, so they form a cross on any keyboard. Other keys go by letter. Where the two
/// clash, as Z does on a French keyboard, the position wins and the shortcut has a second key.
class Bindings {
public:
    Bindings();

    /// `position` is where the key is, and `meaning` what the keyboard's layout prints on it.
    std::optional<Control> controlOfKey(SDL_Scancode position, SDL_Keycode meaning) const;
    std::optional<Control> controlOfButton(PadButton button) const;

    /// The name of a key that gives this control under this layout.
    std::string keyName(Control control, const KeyLayout& positionOf) const;
    std::string buttonName(Control control) const;

    /// In place of the control's other keys. A control that so loses its last key gets those instead. False
    /// for the arrows, Enter and Esc, which never change, so that the menus can always be used.
    bool bindKey(Control control, SDL_Scancode position, SDL_Keycode meaning);

    /// The control that had the button gets this one's.
    void bindButton(Control control, PadButton button);

    /// A <key> for each key and a <button> for each button; none if all are the usual ones.
    std::vector<xml::Node> elements() const;

    /// From such children. If they do not make whole bindings, that is a warning, and the usual ones stay.
    void read(const xml::Node& parent, Problems& problems);

    bool operator==(const Bindings&) const = default;

private:
    struct Key {
        Control control = Control::Up;
        SDL_Keycode meaning = SDLK_UNKNOWN;
        SDL_Scancode position = SDL_SCANCODE_UNKNOWN; ///< If it goes by that instead.

        bool operator==(const Key&) const = default;
    };

    bool isWhole() const;

    std::vector<Key> m_keys; ///< Of a control's keys, the one to show in hints comes first.
    std::array<PadButton, controlNames.size()> m_buttons;
};

} // namespace tumblewick
