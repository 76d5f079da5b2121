#pragma once

#include "base/random.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace tumblewick::cards {

/// No number on a card is greater, so sums of them cannot overflow.
constexpr std::int32_t highestNumber = 1'000'000;

/// Such as 2d6+1. A plain number has no dice, and no roll is below 0.
struct Dice {
    static constexpr std::int32_t mostDice = 100;
    static constexpr std::int32_t mostSides = 1000;

    std::int32_t bonus = 0;
    std::int32_t count = 0;
    std::int32_t sides = 0;

    bool isSet() const { return count > 0 || bonus > 0; }
    Dice plus(std::int32_t more) const { return {bonus + more, count, sides}; }
    std::int32_t least() const;

    /// Doubled so that it is whole.
    std::int32_t twiceTheMean() const;

    std::int32_t roll(Random& random) const;

    bool operator==(const Dice&) const = default;
};

/// Reads "3", "d6", "2D6" and "1d4 + 1".
std::optional<Dice> parseDice(std::string_view text);

/// "3-5" for 1d3+2, since not every player knows how dice are written.
std::string rangeText(const Dice& dice);

} // namespace tumblewick::cards
