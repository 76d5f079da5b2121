#pragma once

#include <cstdint>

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
    Hint
};

constexpr bool isDirection(Control control) {
    return control <= Control::Left;
}

} // namespace tumblewick
