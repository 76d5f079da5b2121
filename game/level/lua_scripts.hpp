#pragma once

#include "level/piece_type.hpp"
#include "logic/lua/program.hpp"

namespace tumblewick {

/// The functions that are called in a script of such a piece; with null, in the level's own.
std::vector<std::string> handlersOf(const PieceType* type);

std::vector<std::string> handlersOfCards();

/// Its line counts from the first of this text.
std::optional<lua::Failure> faultOfSyntax(std::string source);

} // namespace tumblewick
