#pragma once

#include "play/controls.hpp"

#include <SDL_gamecontroller.h>
#include <SDL_keycode.h>

#include <functional>
#include <optional>
#include <string>

namespace tumblewick {

/// `position` is where the key is, and `meaning` what the keyboard's layout prints on it.
///
/// W, A, S and D go by position, so they form a cross on any keyboard. Other shortcuts go by letter. Where
/// the two clash, as Z does on a French keyboard, the position wins and the shortcut has a second key.
std::optional<Control> controlOfKey(SDL_Scancode position, SDL_Keycode meaning);

std::optional<Control> controlOfButton(SDL_GameControllerButton button);

/// Says where on the keyboard a key is.
using KeyLayout = std::function<SDL_Scancode(SDL_Keycode)>;

/// The name of a key that gives this control under this layout.
std::string keyName(Control control, const KeyLayout& positionOf);

std::string buttonName(Control control);

} // namespace tumblewick
