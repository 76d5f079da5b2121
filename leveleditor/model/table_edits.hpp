#pragma once

#include "level/felt.hpp"
#include "model/fields.hpp"

// The decks, hands and zones of a card table. A `part` is its number among them all.

namespace tumblewick::editor {

/// 0 for anything but a card table.
std::size_t partCountOf(const Item& table);
const Piece& partOf(const Item& table, std::size_t part);
Item::Inner pathOfPart(const Item& table, std::size_t part);
/// Its id, or else such as "Hand 2".
std::string labelOfPart(const Item& table, std::size_t part);
std::vector<Field> fieldsOfPart(const Item& table, std::size_t part);

/// Throws Refusal if the text is not a value of the property.
void setFieldOfPart(Document& document, ObjectNumber table, std::size_t part, const Property& property,
                    const std::string& text);

/// Throws Refusal past the limit on parts.
Item withNewPart(const Item& table, const PieceType& type);
Item withoutPart(const Item& table, std::size_t part);

/// Something that can be dragged about the felt.
struct FeltHandle {
    std::optional<std::size_t> part; ///< Nothing for the table's own button.
    std::string prefix;              ///< Of the names of its x and y.
    Patch patch;
    std::string label;
};

/// The largest first, so that the last under a point is the one that is meant.
std::vector<FeltHandle> handlesOf(const Item& table);
/// To the nearest tenth of a unit, and on the felt.
Item withHandleMoved(const Item& table, const FeltHandle& handle, Spot to);

/// With twenty numbered cards, a hand, a zone and a discard pile, which can be played at once.
Item withFirstGame(const Item& table);

/// Replaces all that is on the table with the first stock duel. Throws InputError if that is missing.
void setUpDuel(Document& document, ObjectNumber table);

} // namespace tumblewick::editor
