#pragma once

#include "logic/action.hpp"

// Parsing what these print gives the same tree.
namespace tumblewick {

/// On one line. Nothing if one `if` is inside another, which that spelling cannot always tell apart.
std::optional<std::string> lineText(const Actions& actions);

std::string blockText(const Actions& actions);

/// One action without its branches, so an `if` is only that word.
std::string actionText(const Action& action);

/// An id as it must be written in an action or a reference.
std::string escapedId(std::string_view id);

} // namespace tumblewick
