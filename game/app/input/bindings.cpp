#include "app/input/bindings.hpp"

#include <SDL_keyboard.h>

#include <map>
#include <set>

namespace tumblewick {
namespace {

/// In the order of Control.
constexpr std::array<PadButton, controlNames.size()> usualButtons{SDL_CONTROLLER_BUTTON_DPAD_UP,
                                                                  SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                                                  SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                                                  SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                                                  SDL_CONTROLLER_BUTTON_A,
                                                                  SDL_CONTROLLER_BUTTON_B,
                                                                  SDL_CONTROLLER_BUTTON_Y,
                                                                  SDL_CONTROLLER_BUTTON_X,
                                                                  SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                                                  SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                                                  leftTrigger,
                                                                  rightTrigger,
                                                                  SDL_CONTROLLER_BUTTON_START,
                                                                  SDL_CONTROLLER_BUTTON_BACK,
                                                                  SDL_CONTROLLER_BUTTON_LEFTSTICK,
                                                                  SDL_CONTROLLER_BUTTON_RIGHTSTICK,
                                                                  rightStickUp,
                                                                  rightStickDown};

/// By PadButton. The settings file uses them too.
constexpr std::array<std::string_view, rightStickDown + 1> buttonNames{
    "A",  "B",  "X",    "Y",      "Select", "Guide",   "Start",  "LS", "RS",
    "LB", "RB", "D-up", "D-down", "D-left", "D-right", "Share",  "P1", "P2",
    "P3", "P4", "Pad",  "LT",     "RT",     "RS up",   "RS down"};

bool isFixed(SDL_Keycode meaning) {
    constexpr std::array fixed{SDLK_UP,     SDLK_RIGHT,    SDLK_DOWN,  SDLK_LEFT,
                               SDLK_RETURN, SDLK_KP_ENTER, SDLK_ESCAPE};
    return std::ranges::find(fixed, meaning) != fixed.end();
}

/// A Greek or Cyrillic layout has no Latin letters to go by, but its keys carry the English ones too.
SDL_Keycode inLatin(SDL_Scancode position, SDL_Keycode meaning) {
    constexpr SDL_Keycode lastLatinLetter = 0x24f;
    const bool isLetterKey = position >= SDL_SCANCODE_A && position <= SDL_SCANCODE_Z;
    return isLetterKey && meaning > lastLatinLetter ? SDLK_a + (position - SDL_SCANCODE_A) : meaning;
}

} // namespace

Bindings::Bindings() : m_buttons(usualButtons) {
    m_keys = {{Control::Up, SDLK_UP},
              {Control::Right, SDLK_RIGHT},
              {Control::Down, SDLK_DOWN},
              {Control::Left, SDLK_LEFT},
              {Control::Up, SDLK_UNKNOWN, SDL_SCANCODE_W},
              {Control::Right, SDLK_UNKNOWN, SDL_SCANCODE_D},
              {Control::Down, SDLK_UNKNOWN, SDL_SCANCODE_S},
              {Control::Left, SDLK_UNKNOWN, SDL_SCANCODE_A},
              {Control::Use, SDLK_RETURN},
              {Control::Use, SDLK_KP_ENTER},
              {Control::Use, SDLK_e},
              {Control::Back, SDLK_BACKSPACE},
              {Control::Switch, SDLK_TAB},
              {Control::Switch, SDLK_j},
              {Control::Wait, SDLK_SPACE},
              {Control::Undo, SDLK_z},
              {Control::Undo, SDLK_u},
              {Control::Redo, SDLK_y},
              {Control::Restart, SDLK_r},
              {Control::Restart, SDLK_F5},
              {Control::Rewind, SDLK_q},
              {Control::Rewind, SDLK_x},
              {Control::Pause, SDLK_ESCAPE},
              {Control::Pause, SDLK_p},
              {Control::Hint, SDLK_h},
              {Control::Overhead, SDLK_t},
              {Control::Look, SDLK_l},
              {Control::ZoomIn, SDLK_PAGEUP},
              {Control::ZoomIn, SDLK_EQUALS},
              {Control::ZoomIn, SDLK_PLUS},
              {Control::ZoomIn, SDLK_KP_PLUS},
              {Control::ZoomOut, SDLK_PAGEDOWN},
              {Control::ZoomOut, SDLK_MINUS},
              {Control::ZoomOut, SDLK_KP_MINUS}};
}

std::optional<Control> Bindings::controlOfKey(SDL_Scancode position, SDL_Keycode meaning) const {
    auto found =
        position == SDL_SCANCODE_UNKNOWN ? m_keys.end() : std::ranges::find(m_keys, position, &Key::position);
    if (found == m_keys.end() && meaning != SDLK_UNKNOWN) {
        found = std::ranges::find(m_keys, inLatin(position, meaning), &Key::meaning);
    }
    return found == m_keys.end() ? std::nullopt : std::optional(found->control);
}

std::optional<Control> Bindings::controlOfButton(PadButton button) const {
    const auto* found = std::ranges::find(m_buttons, button);
    return found == m_buttons.end() ? std::nullopt
                                    : std::optional(static_cast<Control>(found - m_buttons.begin()));
}

std::string Bindings::keyName(Control control, const KeyLayout& positionOf) const {
    static const std::map<SDL_Keycode, std::string> shorter{
        {SDLK_RETURN, "Enter"}, {SDLK_ESCAPE, "Esc"}, {SDLK_PAGEUP, "PgUp"}, {SDLK_PAGEDOWN, "PgDn"}};
    for (const Key& key : m_keys) {
        if (key.control == control && key.meaning == SDLK_UNKNOWN) {
            return SDL_GetScancodeName(key.position);
        }
        if (key.control == control && controlOfKey(positionOf(key.meaning), key.meaning) == control) {
            return shorter.contains(key.meaning) ? shorter.at(key.meaning) : SDL_GetKeyName(key.meaning);
        }
    }
    return {};
}

std::string Bindings::buttonName(Control control) const {
    return std::string(buttonNames.at(m_buttons.at(static_cast<std::size_t>(control))));
}

bool Bindings::bindKey(Control control, SDL_Scancode position, SDL_Keycode meaning) {
    meaning = inLatin(position, meaning);
    if (isFixed(meaning) || meaning == SDLK_UNKNOWN) {
        return false;
    }
    const Bindings before = *this;
    std::erase_if(m_keys, [&](const Key& key) {
        const bool isSame = key.meaning == SDLK_UNKNOWN ? key.position == position : key.meaning == meaning;
        return isSame || (key.control == control && !isFixed(key.meaning));
    });
    m_keys.insert(m_keys.begin(), {control, meaning});
    const std::optional<Control> loser = before.controlOfKey(position, meaning);
    if (loser && std::ranges::find(m_keys, *loser, &Key::control) == m_keys.end()) {
        for (const Key& key : before.m_keys) {
            if (key.control == control && !isFixed(key.meaning)) {
                m_keys.push_back({*loser, key.meaning, key.position});
            }
        }
    }
    if (!isWhole()) { // There was no key to give in return.
        *this = before;
        return false;
    }
    return true;
}

void Bindings::bindButton(Control control, PadButton button) {
    PadButton& own = m_buttons.at(static_cast<std::size_t>(control));
    std::ranges::replace(m_buttons, button, PadButton{own});
    own = button;
}

bool Bindings::isWhole() const {
    std::set<Control> withKeys;
    for (const Key& key : m_keys) {
        withKeys.insert(key.control);
    }
    const std::set<PadButton> buttons(m_buttons.begin(), m_buttons.end());
    return withKeys.size() == controlNames.size() && buttons.size() == controlNames.size();
}

std::vector<xml::Node> Bindings::elements() const {
    std::vector<xml::Node> elements;
    if (*this == Bindings()) {
        return elements;
    }
    for (const Key& key : m_keys) {
        const bool byPosition = key.meaning == SDLK_UNKNOWN;
        elements.emplace_back(xml::element("key"))
            .set("control", std::string(controlNames[key.control]))
            .set(byPosition ? "position" : "name",
                 byPosition ? SDL_GetScancodeName(key.position) : SDL_GetKeyName(key.meaning));
    }
    for (const std::string& control : controlNames.list()) {
        elements.emplace_back(xml::element("button"))
            .set("control", control)
            .set("name", buttonName(*controlNames.find(control)));
    }
    return elements;
}

void Bindings::read(const xml::Node& parent, Problems& problems) {
    Bindings given;
    std::vector<Key> keys;
    for (const xml::Node& child : parent.children) {
        const std::optional<Control> control = controlNames.find(child.attribute("control"));
        const auto* button = std::ranges::find(buttonNames, child.attribute("name"));
        const Key key{control.value_or(Control::Up), SDL_GetKeyFromName(child.attribute("name").c_str()),
                      SDL_GetScancodeFromName(child.attribute("position").c_str())};
        if (child.isElement("key") && control && key != Key{*control}) {
            keys.push_back(key);
        } else if (child.isElement("button") && control && button != buttonNames.end()) {
            given.m_buttons.at(static_cast<std::size_t>(*control)) =
                static_cast<PadButton>(button - buttonNames.begin());
        } else if (child.isElement("key") || child.isElement("button")) {
            problems.warning(child.line, "this names no known control, key or button");
        }
    }
    // A control that the file leaves out, as one from an older version may, keeps its usual keys.
    std::erase_if(given.m_keys, [&](const Key& usual) {
        return std::ranges::any_of(keys, [&](const Key& key) {
            return key == usual || (key.control == usual.control && !isFixed(usual.meaning));
        });
    });
    given.m_keys.insert(given.m_keys.begin(), keys.begin(), keys.end());
    if (given.isWhole()) {
        *this = given;
    } else {
        problems.warning(parent.line, "two controls have one button, so the usual bindings are used");
    }
}

} // namespace tumblewick
