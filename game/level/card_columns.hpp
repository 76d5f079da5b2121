#pragma once

#include "boards/cards/design.hpp"

#include <functional>

namespace tumblewick {

/// A property of a card that a deck's table can set.
struct CardColumn {
    std::string name;
    std::string wanted; ///< What a cell must be, for a message.

    /// False, and changes nothing, if the cell is not what is wanted.
    std::function<bool(cards::Design&, std::string_view)> set;
};

const std::vector<CardColumn>& cardColumns();

/// In lower case, with no spaces, dashes or stops, so that "Gain Mana" and "gain_mana" are the same.
std::string bareWord(std::string_view text);

/// Also as a spreadsheet may write it: "3.0", "3,00", or with a true minus sign.
std::optional<std::int32_t> wholeNumberInCell(std::string_view cell, std::int32_t least, std::int32_t most);

} // namespace tumblewick
