#pragma once

#include "base/grid.hpp"
#include "boards/cards/design.hpp"

#include <functional>

namespace tumblewick {

/// A property of a card that a deck's table can set.
struct CardColumn {
    std::string name;
    std::string wanted; ///< What a cell must be, for a message.

    /// False, and changes nothing, if the cell is not what is wanted.
    std::function<bool(cards::Design&, std::string_view)> set;
    bool isOfEffect = false;
    std::vector<std::string> choices; ///< If only these will do.

    /// Its name in a level.
    std::string attribute() const;
};

const std::vector<CardColumn>& cardColumns();

/// In any of its spellings. Null if there is none.
const CardColumn* cardColumnNamed(std::string_view heading);

/// A width and a height above 0, such as "1.6, 2.24".
std::optional<Spot> parseSize(std::string_view text);

/// What a card's `effect` can show where it lands.
enum class Flourish : std::uint8_t { Sparks, Fire, Frost, Stars, Leaves, Smoke, Hearts };
inline constexpr auto flourishNames =
    namesOf<Flourish>("sparks", "fire", "frost", "stars", "leaves", "smoke", "hearts");

/// In lower case, with no spaces, dashes or stops, so that "Gain Mana" and "gain_mana" are the same.
std::string bareWord(std::string_view text);

/// Also as a spreadsheet may write it: "3.0", "3,00", or with a true minus sign.
std::optional<std::int32_t> wholeNumberInCell(std::string_view cell, std::int32_t least, std::int32_t most);

} // namespace tumblewick
