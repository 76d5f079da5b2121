#pragma once

#include "level/catalog.hpp"

namespace tumblewick {

/// The rules trust a piece's traits and the ranges of its properties, so a stranger's must keep within what
/// the stock pieces have. `base` is what it extends, or null. Throws InputError.
void requireSafe(const PieceType& piece, const PieceType* base);

/// Whether two pieces play alike.
bool haveSameRules(const PieceType& one, const PieceType& other);

} // namespace tumblewick
