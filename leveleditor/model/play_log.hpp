#pragma once

#include "rules/elements.hpp"
#include "rules/frame.hpp"

#include <map>

// What the editor shows of the wiring during a test play.
namespace tumblewick::editor {

/// The log of one play.
class PlayLog {
public:
    /// One line for each action that ran in the frame, such as "1.25  lever1 on_activate: unlock:door1", and
    /// for each jump, print and error. A flood is cut short, and an error that keeps coming is told once.
    std::vector<std::string> linesOf(const Frame& frame);

private:
    void addTroubles(const Frame& frame, std::vector<std::string>& lines);

    std::map<std::string, std::int64_t> m_recentTroubles; ///< With the tick at which each last came.
};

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
