#pragma once

#include "model/document.hpp"

// Finds and changes the ids and the cells that a level's texts name, and leaves the rest as it was typed.
namespace tumblewick::editor {

using Renaming = std::map<std::string, std::string>;

/// One text of an object that can name others: a property of its own, or of a watch or a button.
struct Slot {
    const Property* property = nullptr;
    std::optional<std::size_t> entry;

    std::string textIn(const Item& object) const;
    Item with(const Item& object, const std::string& text) const;
};

std::vector<Slot> slotsOf(const Item& object);

Item withIdsRenamed(const Item& object, const Renaming& names);

/// Also changes its uses. Throws Refusal if the id is taken, or is removed while it is in use.
void renameObject(Document& document, ObjectNumber number, const std::string& id);

/// Its id, after giving it one such as "door1" if it has none.
std::string idFor(Document& document, ObjectNumber number);

/// Moves the cells that teleports and travelpoints lead to, for when the whole map moves.
void shiftDestinations(Document& document, Cell shift);

} // namespace tumblewick::editor
