#pragma once

#include "model/document.hpp"
#include "model/layers.hpp"

#include <functional>

namespace tumblewick::editor {

/// One thing that a wire from an object could mean.
struct WireChoice {
    std::string group; ///< Empty for the likeliest, which are offered first.
    std::string label;
    std::function<void(Document&)> apply; ///< It gives ids to whatever needs one.
};

/// Whether a wire can start at it.
bool hasOutputs(const Item& object);

/// For a wire to that cell and all that is there. Empty if it could mean nothing.
std::vector<WireChoice> wireChoices(const Contents& level, const Layers& layers, ObjectNumber from, Cell to);

/// The text with one more action, in whichever spelling it has.
std::string withAction(const std::string& text, const std::string& action);

} // namespace tumblewick::editor
