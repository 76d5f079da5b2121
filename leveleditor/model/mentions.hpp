#pragma once

#include "model/document.hpp"

// Finds and changes the ids and the cells that a level's texts name, and leaves the rest as it was typed.
namespace tumblewick::editor {

using Renaming = std::map<std::string, std::string>;

/// Of its objects and of their parts.
std::set<std::string> idsIn(const Contents& level);

Item withIdsRenamed(const Item& object, const Renaming& names);

/// For a text of actions, ids or a phrase.
std::string textWithIdsRenamed(const std::string& text, ValueType type, const Renaming& names);

/// New ids for those of the objects, and of their parts, that the level has already.
Renaming freeIdsFor(const std::vector<Item>& objects, const Contents& level);

/// With its own id and those of its parts changed, as well as its uses of them.
Item renamedCopy(const Item& object, const Renaming& names);

/// Like renameObject(), for a deck, a hand or a zone.
void renamePart(Document& document, ObjectNumber table, std::size_t part, const std::string& id);

/// Also changes its uses. Throws Refusal if the id is taken, or is removed while it is in use.
void renameObject(Document& document, ObjectNumber number, const std::string& id);

/// Its id, after giving it one such as "door1" if it has none.
std::string idFor(Document& document, ObjectNumber number);

/// Moves the cells that teleports and travelpoints lead to, for when the whole map moves.
void shiftDestinations(Document& document, Cell shift);

} // namespace tumblewick::editor
