#include "boards/cards/dice.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tumblewick::cards {
namespace {

std::optional<std::int32_t> wholeBetween(std::string_view text, std::int32_t least, std::int32_t most) {
    const std::string_view digits = trimmed(text);
    const std::optional<std::int64_t> number = parseInteger(digits);
    if (!number || !std::ranges::all_of(digits, isDigit) || *number < least || *number > most) {
        return std::nullopt;
    }
    return static_cast<std::int32_t>(*number);
}

} // namespace

std::int32_t Dice::least() const {
    return std::max(0, count + bonus);
}

std::int32_t Dice::twiceTheMean() const {
    return std::max(0, (count * (sides + 1)) + (2 * bonus));
}

std::int32_t Dice::roll(Random& random) const {
    std::int32_t sum = bonus;
    for (std::int32_t die = 0; die < count; ++die) {
        sum += 1 + random.below(sides);
    }
    return std::max(0, sum);
}

std::optional<Dice> parseDice(std::string_view text) {
    const std::size_t letter = text.find_first_of("dD");
    if (letter == std::string_view::npos) {
        const std::optional<std::int32_t> number = wholeBetween(text, 0, highestNumber);
        return number ? std::optional(Dice{*number}) : std::nullopt;
    }
    const std::string_view before = text.substr(0, letter);
    const std::string_view after = text.substr(letter + 1);
    const std::size_t sign = after.find_first_of("+-");
    const bool hasBonus = sign != std::string_view::npos;
    const std::optional<std::int32_t> count = isBlank(before) ? 1 : wholeBetween(before, 1, Dice::mostDice);
    const std::optional<std::int32_t> sides = wholeBetween(after.substr(0, sign), 1, Dice::mostSides);
    const std::optional<std::int32_t> bonus =
        hasBonus ? wholeBetween(after.substr(sign + 1), 0, highestNumber) : 0;
    if (!count || !sides || !bonus) {
        return std::nullopt;
    }
    return Dice{hasBonus && after[sign] == '-' ? -*bonus : *bonus, *count, *sides};
}

std::string rangeText(const Dice& dice) {
    const std::int64_t least = dice.least();
    const std::int64_t most = std::max<std::int64_t>(dice.bonus + (std::int64_t{dice.count} * dice.sides), 0);
    return least == most ? std::to_string(least) : fmt::format("{}-{}", least, most);
}

} // namespace tumblewick::cards
