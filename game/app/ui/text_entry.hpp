#pragma once

#include "app/ui/dialog.hpp"

namespace tumblewick {

struct TextRequest {
    std::string prompt;
    std::string text;
    std::function<void(const std::string&)> onChange; ///< For each letter; it may be empty.
    std::function<void(const std::string&)> onDone;   ///< Likewise.
};

/// Takes a short text from the keyboard, or from keys on the screen for a mouse or a gamepad.
std::unique_ptr<Dialog> makeTextEntry(Mixer& mixer, InputDevices& input, TextRequest request);

} // namespace tumblewick
