#pragma once

#include "rules/elements.hpp"
#include "rules/frame.hpp"

// What the editor shows of the wiring during a test play.
namespace tumblewick::editor {

/// One line for each action that ran in the frame, such as "1.25  lever1 on_activate: unlock:door1", and for
/// each jump and limit. A flood is cut short.
std::vector<std::string> logOf(const Frame& frame);

/// One sentence on where a travelpoint leads.
std::string travelText(const Departure& departure);

struct LiveValues {
    std::string name;
    std::string values; ///< Such as "locked, current 3".

    bool operator==(const LiveValues&) const = default;
};

/// For the level, the inventory and the first few hundred elements.
std::vector<LiveValues> liveValuesOf(const World& world);

} // namespace tumblewick::editor
