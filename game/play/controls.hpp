#pragma once

#include "base/names.hpp"

namespace tumblewick {

/// What a key or a gamepad's button means. The first seven are in the order of Command.
enum class Control : std::uint8_t {
    Up,
    Right,
    Down,
    Left,
    Use,
    Back,
    Switch,
    Wait,
    Undo,
    Redo,
    Restart,
    Rewind,
    Pause,
    Hint,
    Overhead,
    Look,
    ZoomIn,
    ZoomOut,
};
inline constexpr auto controlNames =
    namesOf<Control>("up", "right", "down", "left", "use", "back", "switch", "wait", "undo", "redo",
                     "restart", "rewind", "pause", "hint", "overhead", "look", "zoom_in", "zoom_out");

constexpr bool isDirection(Control control) {
    return control <= Control::Left;
}

/// Whether it is also a Command, for a hero or a board.
constexpr bool isCommand(Control control) {
    return control <= Control::Switch;
}

constexpr bool isForCamera(Control control) {
    return control >= Control::Overhead;
}

constexpr bool isZoom(Control control) {
    return control == Control::ZoomIn || control == Control::ZoomOut;
}

} // namespace tumblewick
