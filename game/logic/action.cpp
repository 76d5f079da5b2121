#include "logic/action.hpp"

namespace tumblewick {

std::optional<std::string> plainTextOf(const Phrase& phrase) {
    if (std::ranges::any_of(phrase, &Fragment::isReference)) {
        return std::nullopt;
    }
    return phrase.empty() ? "" : phrase.front().plain;
}

bool Branch::operator==(const Branch&) const = default;

bool Action::operator==(const Action& other) const {
    return verb == other.verb && target == other.target && detail == other.detail && values == other.values &&
           delay == other.delay && branches == other.branches;
}

} // namespace tumblewick
