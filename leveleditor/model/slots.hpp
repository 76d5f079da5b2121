#pragma once

#include "model/item.hpp"

namespace tumblewick::editor {

/// One text of an object that can name others: a property of its own, of a watch or a button, or of a part
/// or a card of a table.
struct Slot {
    const Property* property = nullptr;
    std::optional<std::size_t> entry;
    Item::Inner inner;
    std::string spelling; ///< Of the name, if a card has its own way to write it.

    std::string textIn(const Item& object) const;
    Item with(const Item& object, const std::string& text) const;
};

std::vector<Slot> slotsOf(const Item& object);

/// For a card's attribute or a spreadsheet's heading, in any spelling. Null unless its cells can name others.
const Property* namingColumnOf(std::string_view heading);

} // namespace tumblewick::editor
