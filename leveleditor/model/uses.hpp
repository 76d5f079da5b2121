#pragma once

#include "model/contents.hpp"

namespace tumblewick::editor {

/// That one object acts on another, or feeds it.
struct Use {
    std::optional<ObjectNumber> from; ///< Nothing for the level's on_start.
    ObjectNumber to = 0;
    std::string what;       ///< Such as "on activate: unlock", or "input".
    std::optional<int> bit; ///< Of an event node, where it is written as a number.

    bool operator==(const Use&) const = default;
};

/// In the order of the file.
std::vector<Use> usesIn(const Contents& level);

/// "on_activate" as "on activate".
std::string spaced(std::string_view name);

/// "door1", or for one with no id, "Lever at 3,4".
std::string labelOf(const Item& object);

} // namespace tumblewick::editor
