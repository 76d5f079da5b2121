#pragma once

#include "rules/state.hpp"

// What the checks of a loaded state share, for rules/ alone. They start from isSound() in snapshot.hpp.
namespace tumblewick {

bool isIndexInto(std::int32_t number, const auto& list) {
    return number >= 0 && number < std::ssize(list);
}

bool isNoneOrIndexInto(std::int32_t number, const auto& list) {
    return number == none || isIndexInto(number, list);
}

/// Whether a loaded table is safe to play on.
bool isTableSound(const cards::TableState& state, const cards::TableRules& rules);

} // namespace tumblewick
