#pragma once

#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace tumblewick {

/// The words that files use for an enum's values, in the enum's order.
template <class Enum, std::size_t Count>
struct Names {
    std::array<std::string_view, Count> words;

    constexpr std::string_view operator[](Enum value) const {
        return words.at(static_cast<std::size_t>(value));
    }

    /// In any letter case.
    std::optional<Enum> find(std::string_view word) const {
        const auto found = std::ranges::find(words, lowerCase(trimmed(word)));
        if (found == words.end()) {
            return std::nullopt;
        }
        return static_cast<Enum>(found - words.begin());
    }

    std::vector<std::string> list() const { return {words.begin(), words.end()}; }
    static constexpr std::size_t size() { return Count; }
};

template <class Enum, class... Word>
constexpr auto namesOf(Word... words) {
    return Names<Enum, sizeof...(Word)>{{words...}};
}

} // namespace tumblewick
