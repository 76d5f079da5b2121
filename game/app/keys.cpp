#include "app/keys.hpp"

#include <algorithm>
#include <array>

namespace tumblewick {
namespace {

template <class Trigger>
struct Binding {
    Trigger trigger;
    Control control;
    const char* name = "";
};

constexpr auto positions = std::to_array<Binding<SDL_Scancode>>({
    {SDL_SCANCODE_W, Control::Up},
    {SDL_SCANCODE_D, Control::Right},
    {SDL_SCANCODE_S, Control::Down},
    {SDL_SCANCODE_A, Control::Left},
});

/// The key to show in hints comes first.
constexpr auto keys = std::to_array<Binding<SDL_Keycode>>({
    {SDLK_UP, Control::Up, "Arrows"},     {SDLK_RIGHT, Control::Right, "Arrows"},
    {SDLK_DOWN, Control::Down, "Arrows"}, {SDLK_LEFT, Control::Left, "Arrows"},
    {SDLK_RETURN, Control::Use, "Enter"}, {SDLK_KP_ENTER, Control::Use, "Enter"},
    {SDLK_e, Control::Use, "E"},          {SDLK_BACKSPACE, Control::Back, "Backspace"},
    {SDLK_TAB, Control::Switch, "Tab"},   {SDLK_SPACE, Control::Wait, "Space"},
    {SDLK_z, Control::Undo, "Z"},         {SDLK_u, Control::Undo, "U"},
    {SDLK_y, Control::Redo, "Y"},         {SDLK_r, Control::Restart, "R"},
    {SDLK_F5, Control::Restart, "F5"},    {SDLK_q, Control::Rewind, "Q"},
    {SDLK_x, Control::Rewind, "X"},       {SDLK_ESCAPE, Control::Pause, "Esc"},
    {SDLK_p, Control::Pause, "P"},        {SDLK_h, Control::Hint, "H"},
});

constexpr auto buttons = std::to_array<Binding<SDL_GameControllerButton>>({
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Control::Up, "D-pad"},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Control::Right, "D-pad"},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Control::Down, "D-pad"},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Control::Left, "D-pad"},
    {SDL_CONTROLLER_BUTTON_A, Control::Use, "A"},
    {SDL_CONTROLLER_BUTTON_B, Control::Back, "B"},
    {SDL_CONTROLLER_BUTTON_Y, Control::Switch, "Y"},
    {SDL_CONTROLLER_BUTTON_X, Control::Wait, "X"},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Control::Undo, "LB"},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Control::Redo, "RB"},
    {SDL_CONTROLLER_BUTTON_START, Control::Pause, "Start"},
    {SDL_CONTROLLER_BUTTON_BACK, Control::Hint, "Select"},
});

template <class Trigger, std::size_t Count>
std::optional<Control> lookUp(const std::array<Binding<Trigger>, Count>& bindings, Trigger trigger) {
    const auto found = std::ranges::find(bindings, trigger, &Binding<Trigger>::trigger);
    return found == bindings.end() ? std::nullopt : std::optional(found->control);
}

} // namespace

std::optional<Control> controlOfKey(SDL_Scancode position, SDL_Keycode meaning) {
    if (const std::optional<Control> step = lookUp(positions, position)) {
        return step;
    }
    // A Greek or Cyrillic layout has no Latin letters to go by, but its keys carry the English ones too.
    constexpr SDL_Keycode lastLatinLetter = 0x24f;
    const bool isLetterKey = position >= SDL_SCANCODE_A && position <= SDL_SCANCODE_Z;
    if (isLetterKey && meaning > lastLatinLetter) {
        meaning = SDLK_a + (position - SDL_SCANCODE_A);
    }
    return lookUp(keys, meaning);
}

std::optional<Control> controlOfButton(SDL_GameControllerButton button) {
    return lookUp(buttons, button);
}

std::string keyName(Control control, const KeyLayout& positionOf) {
    const auto works = [&](const Binding<SDL_Keycode>& key) {
        return key.control == control && controlOfKey(positionOf(key.trigger), key.trigger) == control;
    };
    const auto* found = std::ranges::find_if(keys, works);
    return found == keys.end() ? "" : found->name;
}

std::string buttonName(Control control) {
    const auto* found = std::ranges::find(buttons, control, &Binding<SDL_GameControllerButton>::control);
    if (found == buttons.end()) { // SDL counts the triggers as axes.
        return control == Control::Restart ? "LT" : "RT";
    }
    return found->name;
}

} // namespace tumblewick
